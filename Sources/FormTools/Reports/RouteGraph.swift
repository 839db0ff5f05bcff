import FormEngine

/// `wizard graph`: the steps, and the conditions under which one follows another.
package struct RouteGraph {
  private enum Shape { case step, stop, junction }

  private var nodes: [(id: String, label: String, shape: Shape)] = []
  private var edges: [(from: String, to: String, label: String?)] = []
  /// The nodes that an edge already leaves, so that a further one with no condition reads "otherwise".
  private var branching: Set<String> = []

  /// After this many conditional steps in a row the routes meet at a point, or edges would grow as their square.
  private static let longestFan = 8

  /// A node that the next step may follow, with what must have held since.
  private typealias Source = (id: String, since: [Term])

  private let wording: Wording
  private var explorer: Explorer

  package init(_ definition: FormDefinition, language: String?, today: CalendarDate) {
    let form = definition.compiled
    wording = form.wording(in: language)
    explorer = Explorer(form, today: today)
    nodes = [("start", wording.say(.start), .stop)]
    let open = draw(form.topSteps, after: [("start", [])])
    if !open.isEmpty { nodes.append(("done", "completed", .stop)) }
    for source in open { link(source.id, to: "done", label: "") }
  }

  /// Returns the nodes that whatever comes next may follow.
  private mutating func draw(_ steps: [Step], after sources: [Source]) -> [Source] {
    var open = sources
    for step in steps where !open.isEmpty {
      let id = "step_" + step.id
      let condition = Self.condition(of: step)
      let title = step.outcome ?? step.title?.render(for: wording) { _ in "…" } ?? step.id
      nodes.append((id, title, step.outcome == nil ? .step : .stop))
      for source in open where condition.isEmpty || isPossible(source.since + [step.condition], at: step) {
        link(source.id, to: id, label: condition)
      }
      let skipping = condition.isEmpty ? [] : open.map { ($0.id, $0.since + [.not(step.condition)]) }
      open = skipping.filter { isPossible($0.1, at: step) }
      if step.outcome == nil { open += drawContents(of: step, from: (id, [step.condition])) }
      guard open.count > Self.longestFan else { continue }
      nodes.append(("after_" + step.id, " ", .junction))
      for source in open { link(source.id, to: "after_" + step.id, label: "") }
      open = [("after_" + step.id, [])]
    }
    return open
  }

  /// A repeat's steps lead back to it, and the route goes on from the repeat itself.
  private mutating func drawContents(of step: Step, from node: Source) -> [Source] {
    guard let repetition = step.repetition else { return draw(step.children, after: [node]) }
    let template = repetition.noun ?? explorer.model.form.owner(of: step).repetition?.noun
    let noun = template?.render(for: wording) { _ in "…" }
    let again = (repetition.isEach ? "↻ " : "+ ") + (noun ?? wording.say(.item))
    for last in draw(step.children, after: [node]) { edges.append((last.id, node.id, again)) }
    branching.remove(node.id)
    return [node]
  }

  private static func condition(of step: Step) -> String {
    let hasItems = step.repetition?.count.map { "\($0.source) > 0" } ?? step.repetition?.join?.hasItems.source
    return [step.when?.source, hasItems].compactMap { $0 }.joined(separator: " && ")
  }

  private mutating func isPossible(_ terms: [Term], at step: Step) -> Bool {
    explorer.decide(Goal(at: explorer.model.gates[step.index], .before, where: .all(terms))) != .impossible
  }

  private mutating func link(_ source: String, to target: String, label: String) {
    let fallback = branching.contains(source) ? "otherwise" : nil
    edges.append((source, target, label.isEmpty ? fallback : label))
    branching.insert(source)
  }

  package var mermaid: String {
    func escaped(_ scalar: Unicode.Scalar) -> String {
      "\"#&<>`|".unicodeScalars.contains(scalar) ? "#\(scalar.value);" : String(scalar)
    }
    func quoted(_ text: String) -> String { "\"" + Self.tidy(text).unicodeScalars.map(escaped).joined() + "\"" }
    let declarations = nodes.map { id, label, shape in
      switch shape {
      case .step: "  \(id)[\(quoted(label))]"
      case .stop: "  \(id)([\(quoted(label))])"
      case .junction: "  \(id)((\(quoted(label))))"
      }
    }
    let arrows = edges.map { source, target, label in
      let caption = label.map { "|\(quoted($0))|" } ?? ""
      return "  \(source) -->\(caption) \(target)"
    }
    return (["flowchart TD"] + declarations + arrows).joined(separator: "\n")
  }

  package var dot: String {
    func escaped(_ scalar: Unicode.Scalar) -> String {
      switch scalar {
      case "\"", "\\": "\\\(scalar)"
      case "&": "&amp;"
      default: String(scalar)
      }
    }
    func quoted(_ text: String) -> String { "\"" + Self.tidy(text).unicodeScalars.map(escaped).joined() + "\"" }
    let declarations = nodes.map { id, label, shape in
      let outline =
        switch shape {
        case .step: "box"
        case .stop: "oval"
        case .junction: "point"
        }
      return "  \(id) [label=\(quoted(label)), shape=\(outline)];"
    }
    let arrows = edges.map { source, target, label in
      let caption = label.map { " [label=\(quoted($0))]" } ?? ""
      return "  \(source) -> \(target)\(caption);"
    }
    return (["digraph form {"] + declarations + arrows + ["}"]).joined(separator: "\n")
  }

  private static func tidy(_ text: String) -> String {
    text.split(whereSeparator: \.isNewline).joined(separator: " ").printable.clipped(to: 200)
  }
}
