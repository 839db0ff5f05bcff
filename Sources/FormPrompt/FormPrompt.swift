import FormEngine

/// Runs a form at a GNU readline prompt, under a progress bar, with a draft and a review.
///
/// ```swift
/// struct Signup: TypedForm {
///   @Question("Your name") var name: String
/// }
/// let signup = await FormPrompt().runOrExit(Signup.self)
/// ```
///
/// It draws on standard error. If standard input is no terminal, it takes one line for each question.
/// A program that uses it links GNU readline, which is under the GPL.
public struct FormPrompt: Sendable {
  /// How much of the terminal a run takes.
  @nonexhaustive
  public enum Layout: Sendable {
    /// All of it, with the bar in the top row.
    case screen
    /// Only the lines under the cursor, so that what came before stays in view.
    case inline
    /// It only ever adds lines, as a screen reader needs. A terminal that can do no more always gets this.
    case plain
  }

  /// Where answers are saved as they are given, so that a run can be resumed.
  @nonexhaustive
  public enum Drafts: Equatable, Sendable {
    /// At a terminal, in the program's own folder under `$XDG_STATE_HOME`.
    case automatic
    /// In this file.
    case file(String)
    /// Nowhere.
    case never
  }

  /// How much of the terminal a run takes.
  public var layout: Layout
  /// Where answers are saved.
  public var drafts: Drafts
  /// Whether a person sees all the answers before they are submitted.
  public var reviews: Bool
  /// What is awaited, under a spinner, for verifications and choices.
  public var host: FormHost
  /// A language tag, in place of the locale's.
  public var language: String?
  /// What `today()` gives, in place of the local date.
  public var today: CalendarDate?
  /// The values of the form's inputs, by id.
  public var inputs: [String: FormValue] = [:]

  /// Creates a prompt.
  public init(layout: Layout = .screen, drafts: Drafts = .automatic, reviews: Bool = true, host: FormHost = FormHost())
  {
    self.layout = layout
    self.drafts = drafts
    self.reviews = reviews
    self.host = host
  }
}
