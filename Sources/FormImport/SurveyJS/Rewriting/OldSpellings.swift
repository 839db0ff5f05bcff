import FormEngine

/// Rewrites what SurveyJS still accepts from its early versions, so that the import meets each thing in one spelling.
struct OldSpellings {
  private static let flags: Set = [
    "visible", "isRequired", "readOnly", "hasOther", "hasNone", "hasComment", "showOtherItem", "showNoneItem",
    "showCommentArea", "isAllRowRequired", "storeOthersAsComment", "includeIntoResult",
  ]
  private static let expressions = [
    "defaultValue": "defaultValueExpression", "min": "minValueExpression", "max": "maxValueExpression",
  ]

  /// The conditions of `visible` triggers, by the name of each question or page that they show.
  private var conditions: [String: String] = [:]

  private let types: FormValue

  /// - Parameter types: A standard meaning for each custom type of question.
  static func rewriting(_ survey: FormValue, types: FormValue) -> FormValue {
    var spellings = OldSpellings(types: types)
    var triggers = [FormValue]()
    for trigger in survey["triggers"].list ?? [] {
      let source = condition(of: trigger)
      guard trigger["type"].string?.lowercased().hasPrefix("visible") == true else {
        triggers.append(trigger.with(["expression": FormValue(source).at(trigger["expression"].offset)]))
        continue
      }
      for name in ["questions", "pages"].flatMap({ trigger[$0].list ?? [] }).compactMap(\.spelling) {
        spellings.conditions[name] = source
      }
    }
    var result = spellings.rewriting(element: survey).with(["triggers": FormValue(triggers)])
    if result["pages"].list == nil { result.set("pages", to: [["elements": result["elements"]]]) }
    result.set("elements", to: nil)
    let pages = (result["pages"].list ?? []).map { page in
      guard page["elements"].list == nil else { return page }
      return page.with(["elements": []])
    }
    result.set("pages", to: FormValue(pages))
    return result
  }

  /// An early trigger has a name, an operator and a value in place of an expression.
  private static func condition(of trigger: FormValue) -> String {
    if let expression = trigger["expression"].string { return expression }
    guard let name = trigger["name"].spelling else { return "" }
    let comparison = trigger["operator"].string ?? "equal"
    let value = comparison.hasSuffix("empty") ? "" : trigger["value"].surveyLiteral
    return "{\(name)} \(comparison) \(value)"
  }

  private func rewriting(element source: FormValue) -> FormValue {
    let custom = source["type"].string.flatMap { name in
      types.members?.first { $0.key.caseless == name.caseless }?.value.unplaced
    }
    guard let members = (custom.map { $0.with(source).with(["type": $0["type"]]) } ?? source).members else {
      return source
    }
    var element = FormValue(.object(members.map(rewriting)), offset: source.offset)
    if element["visibleIf"].isBlank, let condition = element["name"].spelling.flatMap({ conditions[$0] }) {
      element.set("visibleIf", to: FormValue(condition))
    }
    if element["type"].string?.lowercased() == "boolean", let given = element["defaultValue"].spelling?.caseless {
      if given == "indeterminate" { element.set("defaultValue", to: nil) }
      if let flag = Bool(given) {
        element.set("defaultValue", to: element.member(flag ? "valueTrue" : "valueFalse") ?? FormValue(flag))
      }
    }
    return element
  }

  private func rewriting(_ member: FormValue.Member) -> FormValue.Member {
    var member = member
    if member.key == "questions" { member.key = "elements" }
    if let text = member.value.string {
      if member.key == "name" { member.value = FormValue(text.trimmed) }
      if Self.flags.contains(member.key), let flag = Bool(text.caseless) { member.value = FormValue(flag) }
      if text.hasPrefix("="), let key = Self.expressions[member.key] {
        member = FormValue.Member(key, FormValue(String(text.dropFirst())))
      }
    } else if SurveyProperties.containers.contains(member.key) || member.key == "choices",
      let children = member.value.list
    {
      member.value = FormValue(children.map(rewriting(element:)))
    }
    return member
  }
}
