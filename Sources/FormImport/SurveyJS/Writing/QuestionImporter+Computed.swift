import FormEngine

extension QuestionImporter {
  /// A value that is worked out and never asked. One that is never shown is read by others, and not kept.
  func computed(from source: Fragment?) -> [FormValue] {
    guard let value = source.flatMap(storable) else {
      context.scope.define(key, as: Fragment(constant: .blank))
      return []
    }
    let isKept = element["clearIfInvisible"] == "none"
    let isSeen =
      shown.constant != false && !isCalculatedValue && !context.asksNothing && !(isKept && shown.constant == nil)
    let precision = value.kind == .number ? element["precision"].int.map { max(0, min(20, $0)) } : nil
    var field = start(type: "text", when: shown.constant == false || isKept ? .flag(true) : shown, isSeen: isSeen)
    field = field.with(Self.holder(of: value))
    field.set("value", to: field["value"].at(element["expression"].offset))
    if let precision { field.set("decimals", to: FormValue(precision)) }
    field.set("output", to: shown.constant == false && !isKept ? false : nil)
    field.set("show", to: isSeen ? true : nil)
    var own = Fragment(field["id"].string ?? "", value.kind, mayBeAbsent: true)
    own.domain = value.kind == .list ? value.domain : nil
    // In SurveyJS it has its value even while it is hidden, which a field does not, so others read its expression.
    let isReadable = field["when"].isBlank && context.enclosing.constant == true && value.kind != .list
    let rounded = precision.map(value.rounded) ?? value
    context.scope.define(key, as: isReadable || context.isInRepeat || value.code.utf8.count > 2000 ? own : rounded)
    if type == "expression", !context.asksNothing {
      for validator in element["validators"].list ?? [] { add(validator, to: &field, value: own) }
    }
    return [field]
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
