import FormEngine

extension QuestionImporter {
  /// A value that is worked out and never asked. One that is never shown is read by others, and not kept.
  func computed(from source: Fragment?) -> [FormValue] {
    guard let value = source.flatMap(storable) else {
      context.define(key, as: Fragment(constant: .blank))
      return []
    }
    let isKept = element["clearIfInvisible"].string == "none"
    let isMixed = value.kind == .choice && value.domain?.allSatisfy { $0.string != nil } != true
    let precision = value.kind == .number ? element["precision"].int.map { max(0, min(20, $0)) } : nil
    var field = start(
      type: [.choice: "text", .list: "multichoice"][value.kind] ?? value.kind.rawValue,
      when: shown.constant == false || isKept ? .flag(true) : shown)
    field.set("choices", to: value.kind == .list ? value.constant : nil)
    field.set("value", to: FormValue(isMixed ? "text(\(value.code))" : value.code))
    field.set(
      "decimals", to: precision.map { FormValue($0) } ?? (value.kind == .number && value.code.contains("/") ? 15 : nil))
    field.set("output", to: shown.constant == false && !isKept ? false : nil)
    let own = Fragment(field["id"].string ?? "", value.kind == .choice ? .text : value.kind, mayBeAbsent: true)
    // In SurveyJS it has its value even while it is hidden, which a field does not, so others read its expression.
    let isReadable = field["when"].isBlank && context.pageShown.constant == true && value.kind != .list
    let rounded = precision.map { value.call("round", .number, String($0)) } ?? value
    context.define(key, as: isReadable || context.isInRepeat || value.code.utf8.count > 2000 ? own : rounded)
    if type == "expression", !context.asksNothing {
      for validator in element["validators"].list ?? [] { add(validator, to: &field, value: own) }
    }
    return [field]
  }

  /// The value as a field can hold it, unless it is empty or no field can.
  private func storable(_ value: Fragment) -> Fragment? {
    if let constant = value.constant { return constant.isEmptyAnswer ? nil : value }
    guard value.kind != .whole, value.kind != .list else {
      context.warn(owner, "computes a list or a group, which a field cannot hold; it is left out")
      return nil
    }
    // SurveyJS reads a choice such as "1" as a number.
    guard value.kind == .choice, value.domain?.allSatisfy({ $0.looseNumber != nil }) == true else { return value }
    return try? SurveyTranslator(context: context, owner: owner).number(value)
  }
}
