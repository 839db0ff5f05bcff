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
    case .decimal where value.exactness > .exact, .range where value.exactness > .exact:
      value.fragment.rounded(to: Fragment.decimalsOfQuotients)
    case .decimal, .range: value.number.fragment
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
    let isSingle = node.type == .selectOne
    let wanted = isSingle ? [text] : text.words
    let offered = wanted.flatMap { name in
      (choices.names?.values(of: [name]) ?? []).map { (value: $0, condition: choices.conditions[name]) }
    }
    guard !offered.isEmpty else { return nil }
    guard offered.contains(where: { $0.condition != nil }) else {
      return ["default": isSingle ? offered[0].value : FormValue(offered.map(\.value))]
    }
    let values = offered.map { Fragment(constant: $0.value).only(if: $0.condition ?? .flag(true)) }
    let value = isSingle ? values[0] : .list(values)
    return ["defaultFrom": FormValue(value.code)]
  }

  private func answer(_ text: String) -> FormValue? {
    switch node.type {
    case .text, .geopoint: FormValue(text)
    case .integer: XPathValue.number(in: text).flatMap { $0.decimals == 0 ? Value.number($0).written : nil }
    case .decimal, .range: XPathValue.number(in: text).map { Value.number($0).written }
    case .date: CalendarDate(String(text.prefix(ISOLength.date))).map { FormValue($0) }
    case .time where text.contains(":"): FormValue(String(text.prefix(ISOLength.time)))
    case .datetime where text.contains(":"): FormValue(String(text.prefix(ISOLength.datetime)))
    case .acknowledge where text == "OK": true
    default: nil
    }
  }
}
