import FormEngine

/// Calculations and defaults.
extension Reading {
  /// The value of a question that is never asked.
  func computedValue(of node: SurveyNode) -> XPathValue {
    let value = calculation(of: node) ?? dynamicDefault(of: node) ?? XPathValue(.text(node.row["default"]?.text ?? ""))
    let declared = node.row["data_type"].flatMap { QuestionType.read([$0.text])?.type } ?? node.type
    switch declared {
    case .integer: return value.truncated
    case .decimal: return value.number
    case .date:
      if value.isNumber {
        warn(
          node.subject(in: "calculation"),
          "is a date worked out as a number; ODK keeps the number, unless date() is around it")
      }
      return XPathValue(value.date)
    default:
      guard value.kind == .list || value.kind == .choice else { return value }
      return XPathValue(value.text)
    }
  }

  /// With a `trigger`, it has a value only once that question has.
  func calculation(of node: SurveyNode) -> XPathValue? {
    guard node.row["calculation"] != nil else { return nil }
    var source: SurveyNode?
    let trigger = translate("trigger", of: node, otherwise: "it is always worked out") { translator, syntax in
      if case .path(let start, let steps) = syntax { source = try translator.nodes(from: start, steps)?.target }
      return try translator.value(of: syntax).fragment.isPresent
    }
    var value =
      translate("calculation", of: node, otherwise: "it is blank") { translator, syntax in
        try translator.value(of: node.row["calculation"]?.flag.map { .call(String($0), []) } ?? syntax)
      } ?? .blank
    if let source, source.row["default"] != nil || latestRead > source.row.origin {
      warn(
        node.subject(in: "trigger"),
        "is worked out in ODK only when its trigger is changed; here it follows all that it reads")
    }
    guard let trigger, !value.isBlank else { return value }
    value.fragment = value.fragment.only(if: trigger)
    value.day = value.day?.only(if: trigger)
    return value
  }

  /// It is `nil` if the default is missing, or is a plain answer.
  func dynamicDefault(of node: SurveyNode) -> XPathValue? {
    guard let text = node.row["default"]?.text, let syntax = try? XPathParser.parse(text), syntax.isMoreThanAnswer(text)
    else { return nil }
    return translate("default", of: node, otherwise: "there is no default") { translator, syntax in
      translator.isAtOpening = node.repeats.isEmpty
      return try translator.value(of: syntax)
    } ?? .blank
  }
}

extension XPath {
  /// `2026-01-31`, `-5` and `north-east` can be read as expressions, but are not meant so.
  fileprivate func isMoreThanAnswer(_ text: String) -> Bool {
    // A call has no space before its parenthesis, as the words `Head (male)` do.
    let hasCall = zip(text.utf8, text.utf8.dropFirst()).contains { $0.isNameCharacter && $1 == UInt8(ascii: "(") }
    if text.includes("${") || hasCall { return true }
    if case .path(.root, _) = self { return text.hasPrefix("/data/") }
    if case .path = self { return text.hasPrefix("../") }
    guard case .chain(.number, let rest) = self else { return false }
    return rest.contains { $0.symbol != "-" }
  }
}
