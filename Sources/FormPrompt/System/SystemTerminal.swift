internal import FormSystem
import FoundationEssentials
import Glibc

/// The terminal on standard input and standard error, with GNU readline as its line editor.
///
/// It is in raw mode until it is closed, so that nothing typed ahead is ever echoed.
final class SystemTerminal: Terminal {
  /// The colours and characters that the environment promises.
  let theme: Theme
  private let environment = ProcessInfo.processInfo.environment
  private let bracketsPaste: Bool
  private let restoreLocale: () -> Void
  private var original = termios()
  private var signals: Int32 = -1
  private var secret: SecretEditor?
  private var queued: [TerminalEvent] = []
  private var decoder = KeyDecoder()
  private var keystrokes: ArraySlice<Keystroke> = []
  private var lastInput = ContinuousClock.now

  /// Takes over the terminal. With `bracketsPaste`, it asks the terminal to mark what is pasted.
  init(bracketsPaste: Bool) {
    self.bracketsPaste = bracketsPaste
    theme = Theme(environment: environment)
    tcgetattr(STDIN_FILENO, &original)
    restoreLocale = LineEditor.open()
    acquire()
  }

  private func acquire() {
    signals = Signals.forward()
    var raw = original
    raw.c_lflag &= ~tcflag_t(ECHO | ICANON | IEXTEN)
    raw.c_iflag &= ~tcflag_t(ICRNL | INLCR | ISTRIP)
    withUnsafeMutableBytes(of: &raw.c_cc) {
      $0[Int(VMIN)] = 1
      $0[Int(VTIME)] = 0
    }
    tcsetattr(STDIN_FILENO, TCSADRAIN, &raw)
    if bracketsPaste { send("\u{1B}[?2004h") }
  }

  private func release() {
    if bracketsPaste { send("\u{1B}[?2004l") }
    tcsetattr(STDIN_FILENO, TCSADRAIN, &original)
  }

  /// The size of the terminal on standard error.
  var size: TerminalSize { .ofStandardError }

  /// Writes to standard error.
  func send(_ text: String) { Console.send(text) }

  /// Hands the line to readline, unless it is a secret.
  func beginLine(_ text: String, isSecret: Bool) {
    secret = isSecret ? SecretEditor() : nil
    queued = []
    if !isSecret { LineEditor.begin(with: text) }
  }

  /// The line being edited.
  var line: EditedLine {
    if let secret { return EditedLine(text: secret.text, textBeforeCursor: secret.text) }
    return LineEditor.line
  }

  /// Replaces readline's line.
  func replaceLine(with text: String) { LineEditor.replace(with: text) }

  /// Moves readline's cursor.
  func moveCursor(toByte offset: Int) { LineEditor.moveCursor(toByte: offset) }

  /// Takes the line back from readline, or forgets the secret.
  func endLine() {
    if secret == nil { LineEditor.end() }
    secret = nil
  }

  /// Adds a line to readline's history.
  func remember(_ text: String) { LineEditor.remember(text) }

  /// Moves through readline's history.
  func recall(older: Bool) { LineEditor.recall(older: older) }

  /// Whether standard input holds more.
  var hasTypeahead: Bool {
    var input = pollfd(fd: STDIN_FILENO, events: Int16(POLLIN), revents: 0)
    return !queued.isEmpty || !keystrokes.isEmpty || poll(&input, 1, 0) > 0
  }

  /// Waits on standard input and on signals at once.
  func nextEvent(animates: Bool, reportsSpace: Bool) -> TerminalEvent {
    if !queued.isEmpty { return queued.removeFirst() }
    if keystrokes.isEmpty, let event = wait(animating: animates) {
      // A paste that was never closed is part of what the draft must keep.
      if case .signal = event { for keystroke in decoder.flush() { _ = feed(keystroke, reportingSpace: false) } }
      return event
    }
    guard let keystroke = keystrokes.popFirst() else { return .tick }
    return feed(keystroke, reportingSpace: reportsSpace)
  }

  /// Leaves keys where they are, for the next prompt.
  func pendingSignal() -> TerminalEvent? { Signals.next().map(event) }

  /// Reads what comes into ``keystrokes``, unless a signal comes first.
  private func wait(animating: Bool) -> TerminalEvent? {
    var waiting = [signals, STDIN_FILENO].map { pollfd(fd: $0, events: Int16(POLLIN), revents: 0) }
    let ready = poll(&waiting, 2, animating || decoder.patience != nil ? 16 : -1)
    if let event = pendingSignal() { return event }
    guard ready > 0, waiting[1].revents != 0 else {
      if let patience = decoder.patience, lastInput.duration(to: .now) > patience { keystrokes += decoder.flush() }
      return nil
    }
    // Keys are read singly, so that those after the last question are left for the shell.
    var bytes = [UInt8](repeating: 0, count: decoder.isPasting ? 4096 : 1)
    let count = waiting[1].revents == POLLIN ? read(STDIN_FILENO, &bytes, bytes.count) : 0
    guard count > 0 else { return .signal(SIGHUP) }
    lastInput = .now
    for byte in bytes[..<count] { keystrokes += decoder.take(byte) }
    return nil
  }

  private func feed(_ keystroke: Keystroke, reportingSpace: Bool) -> TerminalEvent {
    guard secret == nil else { return secret?.feed(keystroke).map(TerminalEvent.key) ?? .edit }
    queued = LineEditor.feed(keystroke, reportingSpace: reportingSpace).map(TerminalEvent.key)
    return .edit
  }

  private func event(forSignal number: Int32) -> TerminalEvent {
    switch number {
    case SIGTSTP: return .stop
    case SIGCONT:
      acquire()
      return .key(.redraw)
    case SIGWINCH: return .key(.redraw)
    default: return .signal(number)
    }
  }

  /// Gives the terminal back for as long as the process is stopped.
  func suspend() {
    release()
    Signals.suspend()
    acquire()
  }

  /// Gives the terminal to `$VISUAL` or `$EDITOR` for a while.
  func editExternally(_ text: String) -> String? {
    release()
    defer { acquire() }
    return ExternalEditor(environment: environment).edit(text)
  }

  /// Restores the terminal's modes and the process's signal handlers.
  func close() {
    release()
    Signals.restore()
    restoreLocale()
  }
}

extension TerminalSize {
  /// The size of the terminal on standard error, or 80 by 24 if it does not say.
  public static var ofStandardError: TerminalSize {
    var size = winsize()
    _ = ioctl(STDERR_FILENO, UInt(TIOCGWINSZ), &size)
    return TerminalSize(columns: size.ws_col > 0 ? Int(size.ws_col) : 80, rows: size.ws_row > 0 ? Int(size.ws_row) : 24)
  }
}
