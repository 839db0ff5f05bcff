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

  static func rewriting(_ survey: FormValue) -> FormValue {
    var spellings = OldSpellings()
    var triggers = [FormValue]()
    for trigger in survey["triggers"].list ?? [] {
      let comparison = trigger["operator"].string ?? "equal"
      let source =
        trigger["expression"].string ?? "{\(trigger["name"].spelling ?? "")} \(comparison) "
        + (comparison.hasSuffix("empty") ? "" : Fragment.literal(trigger["value"]))
      guard trigger["type"].string?.lowercased().hasPrefix("visible") == true else {
        triggers.append(trigger.with(["expression": FormValue(source)]))
        continue
      }
      for name in ["questions", "pages"].flatMap({ trigger[$0].list ?? [] }).compactMap(\.spelling) {
        spellings.conditions[name] = source
      }
    }
    return spellings.rewriting(element: survey).with(["triggers": FormValue(triggers)])
  }

  private func rewriting(element source: FormValue) -> FormValue {
    guard let members = source.members else { return source }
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
    if let text = member.value.string {
      if member.key == "name" { member.value = FormValue(text.trimmed) }
      if Self.flags.contains(member.key), let flag = Bool(text.caseless) { member.value = FormValue(flag) }
      if text.hasPrefix("="), let key = Self.expressions[member.key] {
        member = FormValue.Member(key, FormValue(String(text.dropFirst())))
      }
    } else if SurveyProperties.containers.contains(member.key), let children = member.value.list {
      member.value = FormValue(children.map(rewriting(element:)))
    }
    return member
  }
}
