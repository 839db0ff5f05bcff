import FormEngine

/// Writes a question's default. A calculation on a question that is asked is its default too.
struct DefaultWriter {
  let node: SurveyNode
  let reading: Reading
  let choices: ChoiceWriter.Source?

  var settings: FormValue {
    let subject = node.subject(in: node.row["calculation"] == nil ? "default" : "calculation")
    if let value = reading.calculation(of: node) ?? reading.dynamicDefault(of: node) {
      guard !value.isBlank else { return [:] }
      if node.row["calculation"] != nil {
        reading.warn(
          subject, "is asked, and has a calculation; here that is its default, and never replaces a typed answer")
      }
      if let fragment = fitted(value) { return ["defaultFrom": FormValue(fragment.code).at(subject.origin)] }
    } else if let text = node.row["default"]?.text.withStraightQuotes {
      if let settings = choices.map({ chosen(text, from: $0) }) ?? answer(text).map({ ["default": $0] }) {
        return FormValue(.object((settings.members ?? []).map { .init($0.key, $0.value.at(subject.origin)) }))
      }
    } else {
      return [:]
    }
    reading.warn(subject, "has a default that is no answer to it; that is left out")
    return [:]
  }

  private func fitted(_ value: XPathValue) -> Fragment? {
    switch node.type {
    case .text: value.text
    case .integer: value.truncated.fragment
    case .decimal, .range:
      value.exactness > .exact ? value.fragment.rounded(to: Fragment.decimalsOfQuotients) : value.number.fragment
    case .date: value.date
    case .time where value.kind == .time, .datetime where value.kind == .datetime,
      .geopoint where value.kind == .location:
      value.fragment
    case .selectOne where value.kind != .boolean: offered(value)
    case .selectMultiple where value.kind != .boolean, .rank where value.kind != .boolean:
      value.kind == .list ? value.fragment : value.text.call("split", .list, .text(" "))
    default: nil
    }
  }

  /// ODK clears a default that is not on offer.
  private func offered(_ value: XPathValue) -> Fragment {
    guard let names = choices?.names else { return value.text }
    let fitted = names.areNumbers ? value.number.fragment : value.text
    if choices?.conditions.isEmpty == false {
      reading.warn(
        node.subject, "has a default and a filter; a default that the filter holds back is refused, and not cleared")
    }
    return fitted.only(if: fitted.compared("in", Fragment.text(names.listID).call("list", .list)))
  }

  private func chosen(_ text: String, from choices: ChoiceWriter.Source) -> FormValue? {
    let wanted = node.type == .selectOne ? [text] : text.words
    let offered = wanted.flatMap { name in
      (choices.names?.values(of: [name]) ?? []).map { (value: $0, condition: choices.conditions[name]) }
    }
    guard !offered.isEmpty else { return nil }
    guard offered.contains(where: { $0.condition != nil }) else {
      return ["default": node.type == .selectOne ? offered[0].value : FormValue(offered.map(\.value))]
    }
    let values = offered.map { Fragment(constant: $0.value).only(if: $0.condition ?? .flag(true)) }
    return ["defaultFrom": FormValue((node.type == .selectOne ? values[0] : .list(values)).code)]
  }

  private func answer(_ text: String) -> FormValue? {
    switch node.type {
    case .text, .geopoint: FormValue(text)
    case .integer: XPathValue.number(in: text).flatMap { $0.decimals == 0 ? Value.number($0).written : nil }
    case .decimal, .range: XPathValue.number(in: text).map { Value.number($0).written }
    case .date: CalendarDate(String(text.prefix(10))).map { FormValue($0) }
    case .time: text.contains(":") ? FormValue(String(text.prefix(5))) : nil
    case .datetime: text.contains(":") ? FormValue(String(text.prefix(16))) : nil
    case .acknowledge: text == "OK" ? true : nil
    default: nil
    }
  }
}
