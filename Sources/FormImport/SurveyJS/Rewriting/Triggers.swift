import FormEngine

/// Rewrites the triggers that set, copy or skip as expressions on the questions that they affect.
struct Triggers {
  /// A trigger that sets a value, with its condition and that value in SurveyJS's language.
  private struct Setting {
    let trigger: FormValue
    let condition: String
    let value: String
  }

  /// A trigger that skips from the last question that it reads to a later page.
  private struct Jump {
    let condition: String
    let origin: Origin
    let from: (place: Int, page: Int)
    let toPage: Int
  }

  private static let mostJumpsOverPage = 8

  private var pages: [FormValue]
  private var calculatedValues: [FormValue]
  private var warnings: [ImportWarning] = []
  private let dependencies: Dependencies
  /// Each question by its value's name, with its place among all questions.
  private var questions: [String: (place: Int, page: Int, source: FormValue)] = [:]
  private var placesByName: [String: (place: Int, page: Int)] = [:]

  static func rewriting(_ survey: FormValue, warnings: inout [ImportWarning]) -> FormValue {
    var triggers = Triggers(survey)
    var setters: [FormValue] = []
    var skips: [FormValue] = []
    for trigger in survey["triggers"].list ?? [] {
      let type = trigger.elementType
      if trigger["expression"].isEmptyAnswer, !type.hasPrefix("copyvalue") {
        triggers.warn(trigger, "has no condition, so it never runs", as: .fault)
      } else if ["setvalue", "copyvalue", "runexpression"].contains(where: type.hasPrefix) {
        setters.append(trigger)
      } else if type.hasPrefix("skip") {
        skips.append(trigger)
      } else if !type.hasPrefix("complete") {
        triggers.warn(trigger, "has a type that is unknown; it is left out")
      }
    }
    triggers.set(by: setters.grouped { $0["setToName"].spelling?.caseless })
    for jumps in skips.compactMap({ triggers.jump(by: $0) }).grouped(by: \.toPage) { triggers.skipPages(by: jumps) }
    warnings += triggers.warnings
    return survey.with(["pages": FormValue(triggers.pages), "calculatedValues": FormValue(triggers.calculatedValues)])
  }

  private init(_ survey: FormValue) {
    pages = survey["pages"].list ?? []
    calculatedValues = survey["calculatedValues"].list ?? []
    dependencies = Dependencies(in: survey)
    let placed = pages.indices.flatMap { page in pages[page].questions.map { (page: page, source: $0) } }
    for (place, (page, source)) in placed.enumerated().reversed() {
      questions[source.valueName?.caseless ?? ""] = (place, page, source)
      placesByName[source["name"].spelling?.caseless ?? ""] = (place, page)
    }
  }

  private mutating func warn(_ trigger: FormValue, _ cause: String, as kind: ImportWarning.Kind = .change) {
    let target = trigger["setToName"].spelling ?? trigger["gotoName"].spelling ?? ""
    let subject = Subject(
      "the '\(trigger.elementType.clipped())' trigger for '\(target.clipped())'", at: trigger.offset)
    warnings.append(ImportWarning(kind: kind, subject: subject, cause: cause))
  }

  /// The last question that some expressions read.
  private func lastRead(by expressions: [String]) -> (place: Int, page: Int) {
    let read = dependencies.roots(of: expressions.flatMap { SurveyParser.roots(in: FormValue($0)) }).compactMap {
      questions[$0]
    }
    return read.max { $0.place < $1.place }.map { ($0.place, $0.page) } ?? (-1, 0)
  }

  /// A trigger runs when something that it reads changes, so not while all of that is still empty.
  private func condition(of trigger: FormValue) -> String {
    let source = trigger["expression"].isEmptyAnswer ? "true" : trigger["expression"].spelling ?? "true"
    guard let syntax = try? SurveyParser.parse(source), syntax.mayHoldWhenEmpty, !syntax.variables.isEmpty else {
      return source
    }
    return "(\(source)) and (" + syntax.variables.uniqued().map { "{\($0)} notempty" }.joined(separator: " or ") + ")"
  }

  private mutating func set(by groups: [[FormValue]]) {
    var presets: [String: FormValue] = [:]
    for triggers in groups {
      guard let name = triggers[0]["setToName"].spelling else { continue }
      let target = questions[name.caseless]
      let root = String(name.caseless.prefix { $0 != "." && $0 != "[" })
      let isPlainTarget = target?.source.isPlain ?? (questions[root] == nil)
      guard isPlainTarget, triggers.allSatisfy({ $0["setValue"].members == nil }) else {
        warn(triggers[0], "sets a matrix, a list or a part of one; it is left out")
        continue
      }
      let settings = triggers.map { Setting(trigger: $0, condition: condition(of: $0), value: Self.value(setBy: $0)) }
      var early: [Setting] = []
      var late: [Setting] = []
      for setting in settings {
        if let target, lastRead(by: [setting.condition, setting.value]).place < target.place {
          early.append(setting)
        } else {
          late.append(setting)
        }
      }
      if let target, !early.isEmpty {
        let usual = target.source["defaultValueExpression"].spelling ?? target.source["defaultValue"].surveyLiteral
        let expression = Self.choosing(among: early, otherwise: usual)
        presets[name.caseless] = FormValue(expression).at(early[0].trigger.offset)
      }
      if !late.isEmpty { addCalculatedValue(named: name, for: late, isVariable: triggers[0]["isVariable"] == true) }
    }
    pages = pages.map { page in
      page.mappingQuestions { question in
        presets[question.valueName?.caseless ?? ""].map { question.with(["setValueExpression": $0]) } ?? question
      }
    }
  }

  /// A trigger that reads its own target or a later question cannot be a default, so its value is calculated.
  private mutating func addCalculatedValue(named name: String, for late: [Setting], isVariable: Bool) {
    let target = questions[name.caseless]
    if target != nil {
      warn(
        late[0].trigger,
        "sets an earlier answer; here it can replace it but not clear it, and what hung on the old one stays")
    }
    let isAlwaysHidden = target?.source["visible"] == false && target?.source["visibleIf"].isBlank != false
    let isKept = !isVariable && !isAlwaysHidden
    let value = FormValue(members: [
      "name": FormValue(target?.source.valueName ?? name), "includeIntoResult": FormValue(isKept),
      "expression": FormValue(Self.choosing(among: late, otherwise: "null")),
      "visibleIf": target?.source.member("visibleIf"),
    ])
    calculatedValues.append(value.at(late[0].trigger.offset))
  }

  /// Of several that fire, the last has the last word.
  private static func choosing(among cases: [Setting], otherwise: String) -> String {
    cases.reversed().map { "iif(\($0.condition), \($0.value), " }.joined() + otherwise
      + String(repeating: ")", count: cases.count)
  }

  private static func value(setBy trigger: FormValue) -> String {
    if let expression = trigger["runExpression"].spelling { return "(\(expression))" }
    guard let from = trigger["fromName"].spelling else { return trigger["setValue"].surveyLiteral }
    guard trigger["copyDisplayValue"] == true else { return "{\(from)}" }
    return "displayValue(\(FormValue(from).surveyLiteral))"
  }

  private mutating func jump(by trigger: FormValue) -> Jump? {
    let condition = condition(of: trigger)
    let from = lastRead(by: [condition])
    guard let to = placesByName[trigger["gotoName"].spelling?.caseless ?? ""], to.page >= from.page else {
      warn(trigger, "goes back, or to no question; it is left out")
      return nil
    }
    return Jump(condition: condition, origin: trigger.offset, from: from, toPage: to.page)
  }

  /// Each page would have the conditions of all the jumps over it, so after every few a calculated value sums them up.
  private mutating func skipPages(by jumps: [Jump]) {
    var open: [Jump] = []
    for jump in jumps.sorted(by: { $0.from.place < $1.from.place }) {
      if open.count >= Self.mostJumpsOverPage, let last = open.last, last.from.page < jump.from.page {
        for earlier in open { skip(by: earlier, before: jump.from.page) }
        open = [summary(of: open, fromPage: jump.from.page)]
      }
      open.append(jump)
    }
    for jump in open { skip(by: jump, before: jump.toPage) }
  }

  private mutating func summary(of jumps: [Jump], fromPage page: Int) -> Jump {
    let name = "skips_from_page_\(page + 1)_to_\(jumps[0].toPage + 1)"
    let expression = jumps.map { "(\($0.condition))" }.joined(separator: " or ")
    let value: FormValue = ["name": FormValue(name), "expression": FormValue("iif(\(expression), true, false)")]
    calculatedValues.append(value.at(jumps[0].origin))
    return Jump(condition: "{\(name)} = true", origin: jumps[0].origin, from: (-1, page), toPage: jumps[0].toPage)
  }

  /// SurveyJS jumps as soon as the condition holds. A jump within a page leaves its questions to be answered.
  private mutating func skip(by jump: Jump, before end: Int) {
    let places = placesByName
    func skipping(_ element: FormValue) -> FormValue {
      let inside = element.questions.compactMap { places[$0["name"].spelling?.caseless ?? ""]?.place }
      if inside.allSatisfy({ $0 > jump.from.place }) {
        return Disabling.asking(element, onlyIf: FormValue("!(\(jump.condition))").at(jump.origin))
      }
      return element.elements.map { element.with(["elements": FormValue($0.map(skipping))]) } ?? element
    }
    for page in jump.from.page..<end { pages[page] = skipping(pages[page]) }
  }
}

extension FormValue {
  /// The value in SurveyJS's language.
  var surveyLiteral: String {
    if let list { return "[" + list.map(\.surveyLiteral).joined(separator: ", ") + "]" }
    guard let string, !string.isEmpty else {
      if isEmptyAnswer { return "null" }
      return spelling ?? "null"
    }
    return "'" + string.replacing("'", with: "\\'").replacing("\"", with: "\\\"") + "'"
  }

  fileprivate var isPlain: Bool {
    !isDynamic && !["matrix", "matrixdropdown", "multipletext", "file"].contains(elementType)
  }
}
