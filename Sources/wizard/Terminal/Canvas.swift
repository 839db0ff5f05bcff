import Glibc

/// The terminal as rows. Only the rows that differ from the last frame are sent.
struct Canvas {
  private var rows: [String] = []
  private var isOnScreen = false

  static var size: (columns: Int, rows: Int) {
    var size = winsize()
    _ = ioctl(STDERR_FILENO, UInt(TIOCGWINSZ), &size)
    return (size.ws_col > 0 ? Int(size.ws_col) : 80, size.ws_row > 0 ? Int(size.ws_row) : 24)
  }

  mutating func invalidate() { rows = [] }

  /// - Parameter cursor: Its row, and that row's text up to it. Printing the text again puts the cursor where the
  ///   terminal itself thinks it belongs, however wide it takes an emoji to be.
  mutating func draw(_ frame: [String], cursor: (row: Int, before: String)) {
    // What was on the screen moves into the scrollback, and is not erased.
    var output = isOnScreen ? "" : String(repeating: "\n", count: Self.size.rows - 1)
    output += "\u{1B}[?25l\u{1B}[?7l"
    for (index, row) in frame.enumerated() where index >= rows.count || rows[index] != row {
      output += "\u{1B}[\(index + 1);1H\u{1B}[2K" + row
    }
    if rows.isEmpty || rows.count > frame.count, frame.count < Self.size.rows {
      output += "\u{1B}[\(frame.count + 1);1H\u{1B}[J"
    }
    Console.send(output + "\u{1B}[\(cursor.row + 1);1H" + cursor.before + "\u{1B}[?7h\u{1B}[?25h")
    rows = frame
    isOnScreen = true
  }

  /// Leaves the last frame where it is, with the cursor under it.
  mutating func leave() {
    if isOnScreen { Console.send("\u{1B}[\(max(1, rows.count));1H\n") }
    rows = []
    isOnScreen = false
  }
}
