import FormEngine
import Glibc

/// The process's environment variables.
public enum Environment {
  /// It is `nil` if the variable is not set.
  public static subscript(name: String) -> String? { getenv(name).map { String(cString: $0) } }

  /// The first of these variables that is set and not empty.
  public static func setting(_ names: String...) -> String? { names.lazy.compactMap { self[$0] }.first { !$0.isEmpty } }

  /// The locale's language, if the form has it.
  public static func language(for form: FormDefinition) -> String? {
    let locale = (setting("LC_ALL", "LC_MESSAGES", "LANG") ?? "C").prefix { $0 != "." && $0 != "@" }
    return form.language(preferring: [String(locale)])
  }
}
