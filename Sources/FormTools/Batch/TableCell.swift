import FormEngine

/// What one cell of a table holds. In CSV it is always text.
enum TableCell: Equatable, Sendable {
  case text(String)
  case boolean(Bool)
  /// With what the cell shows, if its format adds zeros or letters.
  case number(ExactDecimal, shown: String? = nil)
  case amount(ExactDecimal, sign: String)
  /// 15 for 15%.
  case percentage(ExactDecimal)
  /// A date, a time or both, as the cell shows it, and then with all that it holds.
  case moment(shown: String, whole: String)
  /// What the cell has in place of a value.
  case fault(String)

  var isEmpty: Bool { if case .text(let text) = self { text.trimmed.isEmpty } else { false } }

  var title: String {
    switch self {
    case .text(let text), .moment(let text, _): text
    case .number(let number, let shown): shown ?? number.text()
    case .amount, .boolean, .percentage, .fault: ""
    }
  }
}
