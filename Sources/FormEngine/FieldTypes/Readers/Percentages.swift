extension String {
  /// The figure in "15%", or in "%15" as Turkish writes it.
  var beforePercentSign: String? {
    guard utf8.first?.isDigit != true || utf8.last?.isDigit != true else { return nil }
    let text = narrowed
    if text.last?.isPercentSign == true { return String(text.dropLast()).trimmed }
    return text.first?.isPercentSign == true ? String(text.dropFirst()).trimmed : nil
  }
}

extension Character {
  fileprivate var isPercentSign: Bool { self == "%" || self == "٪" }
}

extension ExactDecimal {
  /// 0.15 for 15.
  package var asShare: ExactDecimal? { ExactDecimal(text() + "e-2") }
}

extension Field {
  private static let wordsForPercent = [
    "percent", "pourcent", "prozent", "porcent", "porciento", "百分", "مئوي", "بالمئه",
  ]

  /// Whether the question says that it is in percent, so that 15% is 15 to it.
  package func asksForPercent(in scope: Scope) -> Bool {
    let label = label.render(for: scope.wording) { _ in "0" }.narrowed
    let words = (id + label).folded
    // The sign after a figure, as in "Price before the 20% discount", is no unit.
    let characters = Array(label.filter { $0 != " " })
    let hasUnit = characters.indices.contains {
      characters[$0].isPercentSign && ($0 == 0 || !characters[$0 - 1].isNumber)
    }
    return hasUnit || Self.wordsForPercent.contains { words.includes($0.folded) }
  }
}
