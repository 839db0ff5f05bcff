import FormEngine

/// The answers on the current screen, by their questions' ids. Each subscript suits the binding of one kind of control.
extension ObservableSession {
  /// The text in a box, which is read as the person's language writes numbers and dates.
  public subscript(text id: String) -> String {
    get { entries[id]?.string ?? question(id)?.entry ?? "" }
    set { if newValue != self[text: id] { enter(FormValue(newValue), for: id) } }
  }

  /// A yes or no. It reads as no while there is no answer.
  public subscript(flag id: String) -> Bool {
    get { self[choice: id] == true }
    set { self[choice: id] = FormValue(newValue) }
  }

  /// The value of the chosen one of a question's `allOptions`.
  public subscript(choice id: String) -> FormValue? {
    get { (screen.kind == .another ? entries[id] : nil) ?? self[choices: id].first }
    set { enter(newValue ?? .blank, for: id) }
  }

  /// The values of a multiple choice, or of a ranking in their order.
  public subscript(choices id: String) -> [FormValue] {
    get { question(id)?.selected ?? [] }
    set { enter(FormValue(newValue), for: id) }
  }

  /// An answer as a result spells it, such as a date from a picker or what `FileDigest` makes of a file.
  public subscript(value id: String) -> FormValue {
    get { question(id)?.value ?? .blank }
    set { enter(newValue, for: id) }
  }
}
