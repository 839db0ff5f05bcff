/// The names of the controls that a question has. No field's id can make one clash with the page's own.
enum Control: String {
  case answer = "q-"
  /// What the question showed of a default that follows from other answers.
  case shownDefault = "d-"
  /// Removes a secret or a file that was given earlier.
  case clear = "c-"
  /// The label of a text box, to quote its text under if that cannot be saved. A secret has none.
  case label = "l-"
  /// Stands for the choices that the host had supplied when the question was shown.
  case shownChoices = "o-"

  func name(for id: String) -> String { rawValue + id }
}
