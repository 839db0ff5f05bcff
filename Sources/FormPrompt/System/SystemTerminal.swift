import FoundationEssentials
import Glibc

/// The terminal on standard input and standard error, with GNU readline as its line editor.
///
/// It is in raw mode until it is closed, so that nothing typed ahead is ever echoed.
public final class SystemTerminal: Terminal {
  /// The colours and characters that the environment promises.
  public let theme: Theme
  /// The environment from before readline's needs changed the locale in it.
  private let environment = ProcessInfo.processInfo.environment
  private let bracketsPaste: Bool
  private var original = termios()
  private var signals: Int32 = -1
  private var secret: SecretEditor?
  private var queued: [TerminalEvent] = []

  /// Takes over the terminal. With `bracketsPaste`, it asks the terminal to mark what is pasted.
  public init(bracketsPaste: Bool) {
    self.bracketsPaste = bracketsPaste
    theme = Theme(environment: environment)
    tcgetattr(STDIN_FILENO, &original)
    LineEditor.initialise()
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
  public var size: TerminalSize { .ofStandardError }

  /// Writes to standard error.
  public func send(_ text: String) {
    var rest = Array(text.utf8)[...]
    while !rest.isEmpty {
      let count = rest.withUnsafeBytes { write(STDERR_FILENO, $0.baseAddress, $0.count) }
      guard count >= 0 || errno == EINTR else { return }
      rest = rest.dropFirst(max(0, count))
    }
  }

  /// Hands the line to readline, unless it is a secret.
  public func beginLine(_ text: String, isSecret: Bool) {
    secret = isSecret ? SecretEditor() : nil
    queued = []
    if !isSecret { LineEditor.begin(with: text) }
  }

  /// The line being edited.
  public var line: EditedLine {
    if let secret { return EditedLine(text: secret.text, textBeforeCursor: secret.text) }
    return LineEditor.line
  }

  /// Replaces readline's line.
  public func replaceLine(with text: String) { LineEditor.replace(with: text) }

  /// Moves readline's cursor.
  public func moveCursor(toByte offset: Int) { LineEditor.moveCursor(toByte: offset) }

  /// Takes the line back from readline, or forgets the secret.
  public func endLine() {
    if secret == nil { LineEditor.end() }
    secret = nil
  }

  /// Adds a line to readline's history.
  public func remember(_ text: String) { LineEditor.remember(text) }

  /// Moves through readline's history.
  public func recall(older: Bool) { LineEditor.recall(older: older) }

  /// Whether standard input holds more.
  public var hasTypeahead: Bool {
    var input = pollfd(fd: STDIN_FILENO, events: Int16(POLLIN), revents: 0)
    return !queued.isEmpty || poll(&input, 1, 0) > 0
  }

  /// Waits on standard input and on signals at once.
  public func nextEvent(animates: Bool, reportsSpace: Bool) -> TerminalEvent {
    if !queued.isEmpty { return queued.removeFirst() }
    var waiting = [signals, STDIN_FILENO].map { pollfd(fd: $0, events: Int16(POLLIN), revents: 0) }
    let ready = poll(&waiting, 2, animates ? 16 : -1)
    if let number = Signals.next() { return event(forSignal: number) }
    guard ready > 0, waiting[1].revents != 0 else { return .tick }
    guard waiting[1].revents == POLLIN else { return .signal(SIGHUP) }
    guard secret != nil else {
      queued = LineEditor.feed(reportingSpace: reportsSpace).map(TerminalEvent.key)
      return .edit
    }
    var byte: UInt8 = 0
    guard read(STDIN_FILENO, &byte, 1) == 1 else { return .signal(SIGHUP) }
    return secret?.feed(byte).map(TerminalEvent.key) ?? .edit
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
  public func suspend() {
    release()
    Signals.suspend()
    acquire()
  }

  /// Gives the terminal to `$VISUAL` or `$EDITOR` for a while.
  public func editExternally(_ text: String) -> String? {
    release()
    defer { acquire() }
    return ExternalEditor(environment: environment).edit(text)
  }

  /// Restores the terminal's modes and the process's signal handlers.
  public func close() {
    release()
    Signals.restore()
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
