/// Where answers come from, which decides how a spelling such as `1,250` is read.
public struct AnswerStyle: Hashable, Sendable {
  private enum Source { case file, eitherMark, decimalComma, page, prompt }

  private let source: Source

  /// Written by a program or in a file: the decimal mark is `.` in every language.
  public static let data = AnswerStyle(source: .file)
  /// Typed by a person: the session's language gives the decimal mark.
  public static let typed = AnswerStyle(source: .page)
  /// As ``typed``, and a choice may be given by its number or by its first letters.
  public static let prompt = AnswerStyle(source: .prompt)
  /// Where neither mark can be trusted to be the decimal one, as in a CSV file with semicolons.
  package static let eitherMark = AnswerStyle(source: .eitherMark)
  /// In a table that has a decimal comma somewhere.
  package static let decimalComma = AnswerStyle(source: .decimalComma)

  var isTyped: Bool { source == .page || source == .prompt }
}
