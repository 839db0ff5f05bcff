/// A terminal with a line editor. ``SystemTerminal`` is the real one, and a test passes its own.
protocol Terminal: AnyObject {
  /// The colours and characters that it can show.
  var theme: Theme { get }
  /// Its size just now.
  var size: TerminalSize { get }
  /// Sends text as it is, escape sequences included.
  func send(_ text: String)

  /// Starts to edit a line. A secret one is kept out of the history and the kill ring.
  func beginLine(_ text: String, isSecret: Bool)
  /// The line being edited.
  var line: EditedLine { get }
  /// Replaces the line, and puts the cursor at its end.
  func replaceLine(with text: String)
  /// Moves the cursor to an offset in the line's UTF-8.
  func moveCursor(toByte offset: Int)
  /// Stops editing the line.
  func endLine()
  /// Adds a line to the history.
  func remember(_ text: String)
  /// Replaces the line with its neighbour in the history.
  func recall(older: Bool)

  /// Whether more keys are waiting, so that drawing can wait too.
  var hasTypeahead: Bool { get }
  /// Waits for a key or a signal.
  ///
  /// - Parameters:
  ///   - animates: Whether to give up after one frame, with ``TerminalEvent/tick``.
  ///   - reportsSpace: Whether Space is a ``Key`` and not text.
  func nextEvent(animates: Bool, reportsSpace: Bool) -> TerminalEvent
  /// What a signal that has come means. It neither waits nor takes a key.
  func pendingSignal() -> TerminalEvent?

  /// Stops the process as Ctrl-Z does, and returns once it is continued.
  func suspend()
  /// Lets the person edit a text in their own editor. It gives `nil` if the editor fails.
  func editExternally(_ text: String) -> String?
  /// Puts the terminal back as it was found.
  func close()
}

/// A terminal's size, in cells.
@_spi(Wizard) public struct TerminalSize {
  /// The width.
  public let columns: Int
  /// The height.
  let rows: Int
}

/// The line being edited.
struct EditedLine {
  var text = ""
  var textBeforeCursor = ""
  /// The editor's own prompt, during a search of the history.
  var modePrompt = ""
}

/// A key that means something to the prompt, and not to the line being edited.
enum Key: Equatable {
  case enter, back, up, down, left, right, pageUp, pageDown, tab, space, redraw, endOfInput
}

/// What happened at a terminal.
enum TerminalEvent: Equatable {
  case key(Key)
  /// The line or its cursor may have changed.
  case edit
  /// A frame has passed.
  case tick
  /// Ctrl-Z. The stage tidies up and calls ``Terminal/suspend()``.
  case stop
  /// A signal that ends the run.
  case signal(Int32)
}
