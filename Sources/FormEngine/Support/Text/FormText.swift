/// Makes a form's texts and people's answers safe to show, and compares them as the engine does.
public enum FormText {
  /// The text with control characters shown as symbols, so that a terminal cannot take them as commands.
  public static func printable(_ text: String) -> String { text.printable }

  /// The text as HTML or XML, safe in content and in quoted attributes.
  public static func markupEscaped(_ text: String) -> String { text.markupEscaped }

  /// The text trimmed, in lower case, with nothing unseen, and with ASCII for full-width forms and all digits.
  ///
  /// ```swift
  /// FormText.caseless(" Ｙｅｓ ")  // "yes"
  /// ```
  public static func caseless(_ text: String) -> String { text.caseless }

  /// Only the letters and digits, in lower case and without accents, for narrowing a list by what is typed.
  ///
  /// ```swift
  /// FormText.searchKey("Côte d’Ivoire")  // "cotedivoire"
  /// ```
  public static func searchKey(_ text: String) -> String { text.folded }
}
