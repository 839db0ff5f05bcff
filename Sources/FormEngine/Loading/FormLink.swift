/// Lets a term reach its form, which is made only once all its terms are.
final class FormLink: @unchecked Sendable {
  /// Set once, before the form is handed to anyone.
  weak var form: CompiledForm?
}
