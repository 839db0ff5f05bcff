import FormEngine

/// What the controls of a question hold.
extension FormQuestion {
  /// What a browser would post if nobody touched the question.
  var controlValues: [String] {
    guard value != nil, type != .file, !(isTickBox && selected != [true]) else { return [] }
    guard allOptions.isEmpty else { return selected.compactMap(\.spelling) }
    return [entry.replacing("\n", with: "\r\n")]
  }

  /// Whether an empty box stands for a secret, given earlier or by default, that no page may show.
  var holdsSecret: Bool { isSecret && (hasOffer || followsAnswers) }

  /// Whether it is one box, which is no when it is left empty.
  var isTickBox: Bool { type == .boolean && appearance == .checkbox }

  var takesSeveral: Bool { type == .multichoice || type == .ranking }
}
