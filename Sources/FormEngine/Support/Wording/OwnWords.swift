/// The built-in words that a form's `wording` can replace.
package enum OwnWords {
  /// Each by its key, with the names of the values that it may insert.
  package static let all: [(key: String, message: Message, values: [String])] = [
    ("yes", .yes, []), ("no", .no, []), ("start", .start, []), ("continue", .continueForm, []), ("back", .back, []),
    ("change", .change, []), ("remove", .remove, []), ("submit", .submit, []), ("finish", .finish, []),
    ("review", .review, []), ("done", .done, []), ("optional", .optional, []), ("error", .errorPrefix, []),
    ("step", .stepOf, ["number", "total"]), ("addFirst", .addFirst, ["noun"]), ("addAnother", .addAnother, ["noun"]),
    ("addItem", .addItem, ["noun"]), ("removeItem", .removeItem, ["item"]),
    ("confirmRemoval", .confirmRemoval, ["item"]),
    ("required", .required, ["label"]), ("notYesOrNo", .notBoolean, ["label"]), ("notNumber", .notNumber, ["label"]),
    ("notWhole", .notWhole, ["label"]), ("notDate", .notDate, ["label"]), ("notEmail", .notEmail, ["label"]),
    ("notAChoice", .notAChoice, ["label", "choices"]), ("tooSmall", .atLeast, ["label", "bound"]),
    ("tooLarge", .atMost, ["label", "bound"]), ("tooShort", .tooShort, ["label", "bound"]),
    ("tooLong", .tooLong, ["label", "bound"]),
  ]
}

extension Language {
  /// The language with some of its messages replaced. A yes or a no of the form's own is also read as an answer.
  func replacing(_ own: [Message: String]) -> Language {
    let yes = own[.yes].map { [$0.caseless] } ?? []
    let no = own[.no].map { [$0.caseless] } ?? []
    return Language(
      tag: tag, name: name, listSeparator: listSeparator,
      yesWords: yes + yesWords.filter { !no.contains($0) }, noWords: no + noWords.filter { !yes.contains($0) }
    ) { [message] in own[$0] ?? message($0) }
  }
}
