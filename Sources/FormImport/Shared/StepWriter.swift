import FormEngine

/// Turns outlines into steps. The questions between two groups make a page, or several if they are many.
struct StepWriter {
  private static let questionsOnPage = 10
  /// Fewer questions than this are not worth a further page.
  private static let fewestOnLastPage = 3

  var ids: Identifiers

  /// - Parameter level: How many groups are around the steps.
  mutating func contents(of outline: Outline, level: Int = 0) -> [FormValue] {
    var steps: [FormValue] = []
    var fields: [FormValue] = []
    func endPages() {
      steps += Self.pages(of: fields, isOneScreen: outline.isOneScreen).map {
        FormValue(members: ["fields": FormValue($0)])
      }
      fields = []
    }
    for entry in outline.entries {
      switch entry {
      case .fields(let run): fields += run.fields
      case .outline(let inner):
        endPages()
        steps += self.steps(for: inner, level: level)
      case .step(let step):
        endPages()
        steps.append(step)
      case .check(let check):
        endPages()
        add(check, after: &steps)
      }
    }
    endPages()
    return steps
  }

  /// The checks of a step that is off the route are not run, so after such a step a check gets one of its own.
  private mutating func add(_ check: FormValue, after steps: inout [FormValue]) {
    if let last = steps.last, ["when", "repeat", "end"].allSatisfy({ last[$0].isBlank }) {
      return steps[steps.count - 1].append(check, to: "checks")
    }
    let id = FormValue(ids.make(from: "answers_fit"))
    let verdict: FormValue = ["id": id, "type": "boolean", "value": check["assert"], "output": false]
    steps.append(["fields": [verdict.at(check.offset)], "checks": [check.with(["assert": id])]])
  }

  /// Gives each page an id, after its first field.
  mutating func named(_ steps: [FormValue]) -> FormValue {
    FormValue(
      steps.map { step in
        guard step["id"].isBlank else { return step }
        let first = step["fields"][0]
        let id = ids.make(from: (first["id"].string ?? "item") + "_page")
        return FormValue(members: ["id": FormValue(id)]).with(step).at(first.offset)
      })
  }

  private mutating func steps(for outline: Outline, level: Int) -> [FormValue] {
    guard outline.isRepeat || level + Self.repeatDepth(in: outline) < Limits.groupDepth - 2 else {
      return introduced(contents(of: outline, level: level), by: outline.step).map {
        Self.step($0, inPlaceOf: outline.step)
      }
    }
    var inner = contents(of: outline, level: level + 1)
    if let when = outline.itemCondition { inner = inner.map { Self.step($0, inPlaceOf: ["when": when]) } }
    if inner.count == 1, Self.canMerge(inner[0], into: outline) { return [outline.step.with(inner[0])] }
    var step = outline.step
    if !outline.isRepeat {
      inner = introduced(inner, by: step)
      step.set("text", to: nil)
    }
    return [step.with(["steps": named(inner)])]
  }

  /// Whether a group's only step is a bare page. A repeat's own checks would run after its last item only.
  private static func canMerge(_ step: FormValue, into outline: Outline) -> Bool {
    if step.keys == ["fields"] { return true }
    return step.keys == ["fields", "checks"] && !outline.isRepeat
  }

  /// A plain group has no text of its own, so its first page takes it.
  private mutating func introduced(_ steps: [FormValue], by group: FormValue) -> [FormValue] {
    guard let text = group.member("text") else { return steps }
    guard let first = steps.first, first["id"].isBlank else {
      return [["id": FormValue(ids.make(from: (group["id"].string ?? "") + "_text")), "text": text]] + steps
    }
    return [FormValue(members: ["text": text]).with(first)] + steps.dropFirst()
  }

  /// Groups can be only so deep, so the steps of a deeper one take over its title and its condition.
  private static func step(_ step: FormValue, inPlaceOf group: FormValue) -> FormValue {
    let conditions = [group, step].compactMap { $0["when"].string }.map { Fragment($0, .boolean, .choice) }
    var step = step
    step.set("title", to: step.member("title") ?? group.member("title"))
    step.set("when", to: Fragment.all(conditions).written?.at(group["when"].offset))
    return step
  }

  private static func repeatDepth(in outline: Outline) -> Int {
    let inner = outline.entries.map { if case .outline(let inner) = $0 { repeatDepth(in: inner) } else { 0 } }
    return (inner.max() ?? 0) + (outline.isRepeat ? 1 : 0)
  }

  private static func pages(of fields: [FormValue], isOneScreen: Bool) -> [[FormValue]] {
    var left = fields.count(where: \.isAsked)
    var pages: [[FormValue]] = []
    var asked = 0
    for field in fields {
      let isFull = !isOneScreen && asked >= questionsOnPage
      let startsPage = isFull && left >= fewestOnLastPage && !staysWithPrevious(field, after: asked)
      if pages.isEmpty || startsPage {
        pages.append([])
        asked = 0
      }
      pages[pages.count - 1].append(field)
      if field.isAsked {
        asked += 1
        left -= 1
      }
    }
    return pages
  }

  /// A follow-up, or a further row of a grid, stays with the question before it.
  private static func staysWithPrevious(_ field: FormValue, after asked: Int) -> Bool {
    let isComputed = !field["value"].isBlank
    let isFollowUp = !field["when"].isBlank
    return isComputed || field["appearance"] == "grid" || isFollowUp && asked < 2 * questionsOnPage
  }
}
