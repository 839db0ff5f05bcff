import FormEngine

/// What the controls of a question hold.
extension FormQuestion {
  /// What a browser would post if nobody touched the question.
  var controlValues: [String] {
    guard value != nil, type != .file else { return [] }
    if isTickBox, selected != [true] { return [] }
    guard allOptions.isEmpty else { return selected.compactMap(\.spelling) }
    return [entry.replacing("\n", with: "\r\n")]
  }

  /// Whether an empty box stands for a secret, given earlier or by default, that no page may show.
  var holdsSecret: Bool { isSecret && (hasOffer || followsAnswers) }

  /// Stands for its options, whose values alone may be the same at another postcode.
  var choicesMark: String {
    String(SHA256.hex(of: FormValue(options.map { [$0.value, FormValue($0.label)] }).json).prefix(16))
  }

  /// Whether it is one box, which is no when it is left empty.
  var isTickBox: Bool { type == .boolean && appearance == .checkbox }

  var takesSeveral: Bool { type == .multichoice || type == .ranking }
}
