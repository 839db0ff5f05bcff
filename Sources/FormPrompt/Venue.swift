import FormEngine

/// Where an interview takes place.
enum Venue {
  /// The whole of a terminal, under a progress bar.
  case screen(any Terminal)
  /// The lines under the cursor, with all that has been answered left above them.
  case inline(any Terminal)
  /// A terminal that only ever gets more lines, as a screen reader needs.
  case plain(any Terminal)
  /// Lines from a script. Nobody is there to correct a mistake, so one ends the interview.
  case piped(any LinePipe)

  func stage(saying words: FormWords, manner: Manner) -> any Stage {
    switch self {
    case .screen(let terminal): ScreenStage(words: words, terminal: terminal, manner: manner)
    case .inline(let terminal): InlineStage(words: words, terminal: terminal, manner: manner)
    case .plain(let terminal): PlainStage(words: words, device: .terminal(terminal), manner: manner)
    case .piped(let pipe): PlainStage(words: words, device: .pipe(pipe), manner: manner)
    }
  }
}

/// Answers that come a line at a time, and a place to print the questions.
protocol LinePipe: AnyObject {
  /// Whether a whole line has come and not been read.
  var isLineWaiting: Bool { get }
  /// The next line without its ending, or `nil` once there are no more.
  func nextLine() throws -> String?
  /// The number of the first line that is not blank, among those that have arrived and not been read.
  func firstUnusedLine() throws -> Int?
  /// Prints text as it is.
  func send(_ text: String)
}
