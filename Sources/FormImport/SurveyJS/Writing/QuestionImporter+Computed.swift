import FormEngine

extension QuestionImporter {
  private static let mostDecimals = 20
  /// Past this many bytes, others read a value's field and not its expression.
  private static let longestInlined = 2000

  /// A value that is worked out and never asked. One that is never shown is read by others, and not kept.
  func computed(from source: Fragment?) -> [FormValue] {
    guard let value = source.flatMap(storable) else {
      context.scope.define(key, as: Fragment(constant: .blank))
      return []
    }
    let staysWhenHidden = element["clearIfInvisible"] == "none"
    let isNeverShown = shown.constant == false
    let outlastsItsCondition = staysWhenHidden && shown.constant == nil
    let isSeen = !isNeverShown && !isCalculatedValue && !context.asksNothing && !outlastsItsCondition
    let when = isNeverShown || staysWhenHidden ? .flag(true) : shown
    let precision = precision(of: value)
    var field = baseField(type: "text", when: when, isSeen: isSeen).with(Self.holder(of: value))
    field.set("value", to: field["value"].at(element["expression"].offset))
    if let precision { field.set("decimals", to: FormValue(precision)) }
    if isNeverShown, !staysWhenHidden { field.set("output", to: false) }
    if isSeen { field.set("show", to: true) }
    var own = Fragment(field["id"].string ?? "", value.kind, mayBeAbsent: true)
    if value.kind == .list { own.domain = value.domain }
    // In SurveyJS it has its value even while it is hidden, which a field does not, so others read its expression.
    let isReadable = field["when"].isBlank && context.enclosing.constant == true && value.kind != .list
    if isReadable || context.isInRepeat || value.code.utf8.count > Self.longestInlined {
      context.scope.define(key, as: own)
    } else {
      context.scope.define(key, as: precision.map(value.rounded) ?? value)
    }
    if type == "expression", !context.asksNothing {
      for validator in element["validators"].list ?? [] { add(validator, to: &field, value: own) }
    }
    return [field]
  }

  private func precision(of value: Fragment) -> Int? {
    guard value.kind == .number, let places = element["precision"].int else { return nil }
    return max(0, min(Self.mostDecimals, places))
  }

  /// The type and the expression of a field that holds a value. A choice may be of any kind, so it is its own list.
  static func holder(of value: Fragment) -> FormValue {
    let code = FormValue(value.code)
    switch value.kind {
    case .list: return ["type": "multichoice", "choicesFrom": code, "value": code]
    case .choice where value.domain?.allSatisfy({ $0.string != nil }) == true: return ["type": "text", "value": code]
    case .choice: return ["type": "choice", "choicesFrom": FormValue(Fragment.list([value]).code), "value": code]
    case .number where value.code.contains("/"):
      return ["type": "number", "value": code, "decimals": FormValue(Fragment.decimalsOfQuotients)]
    default: return ["type": FormValue(value.kind.rawValue), "value": code]
    }
  }

  /// The value as a field can hold it, unless it is empty or no field can.
  private func storable(_ value: Fragment) -> Fragment? {
    if let constant = value.constant { return constant.isEmptyAnswer ? nil : value }
    guard value.kind != .whole else {
      context.warn(owner, "computes a whole group of answers, which a field cannot hold; it is left out")
      return nil
    }
    // SurveyJS reads a choice such as "1" as a number.
    guard value.kind == .choice, value.domain?.allSatisfy({ $0.looseNumber != nil }) == true else { return value }
    return try? SurveyTranslator(context: context, owner: owner).number(value)
  }
}
