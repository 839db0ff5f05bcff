import Glibc

/// The terminal's input, in raw mode for as long as the form runs, so that nothing typed ahead is ever echoed.
final class Keyboard {
  enum Event: Equatable {
    case key(Key)
    /// The line or its cursor may have changed.
    case edit
    case tick
    /// Ctrl-Z. The stage tidies up and calls `suspend`.
    case stop
    case signal(Int32)
  }

  /// Chosen before readline's needs change the locale in the environment.
  let theme = Theme()
  private let bracketsPaste: Bool
  private var original = termios()
  private var signals: Int32 = -1
  private var secret: SecretEditor?
  private var queued: [Event] = []

  init(bracketsPaste: Bool) {
    self.bracketsPaste = bracketsPaste
    tcgetattr(STDIN_FILENO, &original)
    LineEditor.initialise()
    acquire()
  }

  func acquire() {
    signals = Signals.forward()
    var raw = original
    raw.c_lflag &= ~tcflag_t(ECHO | ICANON | IEXTEN)
    raw.c_iflag &= ~tcflag_t(ICRNL | INLCR | ISTRIP)
    withUnsafeMutableBytes(of: &raw.c_cc) {
      $0[Int(VMIN)] = 1
      $0[Int(VTIME)] = 0
    }
    tcsetattr(STDIN_FILENO, TCSADRAIN, &raw)
    if bracketsPaste { Console.send("\u{1B}[?2004h") }
  }

  func release() {
    if bracketsPaste { Console.send("\u{1B}[?2004l") }
    tcsetattr(STDIN_FILENO, TCSADRAIN, &original)
  }

  func suspend() {
    release()
    Signals.suspend()
    acquire()
  }

  func beginLine(_ text: String, isSecret: Bool) {
    secret = isSecret ? SecretEditor() : nil
    queued = []
    if !isSecret { LineEditor.begin(with: text) }
  }

  func endLine() {
    if secret == nil { LineEditor.end() }
    secret = nil
  }

  var text: String { secret?.text ?? LineEditor.text }

  /// Whether more keys are waiting, so that drawing can wait too.
  var hasTypeahead: Bool {
    !queued.isEmpty || Files.hasInput(STDIN_FILENO)
  }

  /// Waits for a key or a signal, but only for one frame if `animates` is set.
  func next(animates: Bool = false) -> Event {
    if !queued.isEmpty { return queued.removeFirst() }
    var waiting = [signals, STDIN_FILENO].map { pollfd(fd: $0, events: Int16(POLLIN), revents: 0) }
    let ready = poll(&waiting, 2, animates ? 16 : -1)
    switch Signals.next() {
    case SIGTSTP: return .stop
    case SIGCONT:
      acquire()
      return .key(.redraw)
    case SIGWINCH: return .key(.redraw)
    case let number?: return .signal(number)
    case nil: break
    }
    guard ready > 0, waiting[1].revents != 0 else { return .tick }
    guard waiting[1].revents == POLLIN else { return .signal(SIGHUP) }
    guard secret != nil else {
      queued = LineEditor.feed().map(Event.key)
      return .edit
    }
    var byte: UInt8 = 0
    guard read(STDIN_FILENO, &byte, 1) == 1 else { return .signal(SIGHUP) }
    return secret?.feed(byte).map(Event.key) ?? .edit
  }
}
