import FormEngine

/// Something to ask.
struct Prompt {
  enum Kind { case line, multiline, secret, path }

  var label: String
  var kind = Kind.line
  var help: MarkedText?
  var hint: String?
  /// The value on offer, as text to edit.
  var offer = ""
  /// What was typed and refused, to be put right.
  var refused: String?
  var isSensitive = false
  /// Whether it only ends a page to read, so that the arrows scroll.
  var isPage = false
  var menu: Menu?
  var error: String?
}

/// What the person did at a prompt. The cases that leave it carry what was half-typed.
enum Reply {
  case text(String)
  case picked([Int])
  /// Enter, with the value on offer left as it was.
  case offer
  case back(typed: String?)
  case quit(typed: String?)
  case signal(Int32, typed: String?)
}

/// Something to read, above a prompt.
enum Passage {
  case heading(String)
  case text(String, Theme.Tone = .normal)
  /// A heading inside another, in the review or above the questions of a block.
  case subheading(String, depth: Int)
  /// The form's own words.
  case prose(MarkedText, Theme.Tone = .normal)
  case note(MarkedText)
  /// An answered question, on one line.
  case answer(label: String, value: String)
  /// A line of the review. One with a number can be picked.
  case row(number: Int?, label: String, value: String?, depth: Int = 0)
}

/// Where an interview takes place: a full screen, or append-only lines.
protocol Stage: AnyObject {
  /// Whether a person is there to read pages, correct mistakes and review.
  var isInteractive: Bool { get }
  /// Whether a piped line has come that ``ask(_:)`` would not have to wait for.
  var isReplyWaiting: Bool { get }

  /// Goes on in another language.
  func speak(_ words: FormWords)
  /// Shows where the session stands, before its question is asked.
  func show(_ screen: FormScreen, of session: FormSession)
  /// Shows a page that is not a step, such as the review.
  func show(page: [Passage], of session: FormSession)
  /// Follows each accepted reply. `answered` is `nil` after a page of text or "add another?", or if a check failed.
  func acknowledge(_ answered: AnsweredQuestion?, typed: String?)
  /// Says something once, with the next prompt.
  func tell(_ text: String, tone: Theme.Tone)
  func ask(_ prompt: Prompt) throws -> Reply
  /// Shows that the host is being waited for, again on each turn. Returns a signal that ends the run, if one has come.
  func showWaiting(turn: Int) -> Int32?
  func editExternally(_ text: String) -> String?
  /// The number of the first piped line that was not used, empty ones aside.
  func firstUnusedLine() throws -> Int?
  /// Gives the terminal back. `session` is finished, unless the person left.
  func close(_ session: FormSession)
  /// Adds passages under whatever has been printed since closing.
  func append(_ passages: [Passage])
}

extension Stage {
  var isReplyWaiting: Bool { false }
}
