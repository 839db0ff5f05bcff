/// What to show on the whole screen.
struct Frame {
  var rows: [String]
  var cursorRow = 0
  /// The cursor's row up to the cursor. Printing it again puts the cursor where the terminal itself thinks it
  /// belongs, however wide it takes an emoji to be.
  var beforeCursor = ""
}

/// The terminal as rows. Only the rows that differ from the last frame are sent.
struct Canvas {
  private let terminal: any Terminal
  private var rows: [String] = []
  private var isOnScreen = false

  init(_ terminal: any Terminal) { self.terminal = terminal }

  mutating func invalidate() { rows = [] }

  mutating func draw(_ frame: Frame) {
    let height = terminal.size.rows
    // What was on the screen moves into the scrollback, and is not erased.
    var output = isOnScreen ? "" : String(repeating: "\n", count: height - 1)
    output += "\u{1B}[?25l\u{1B}[?7l"
    for (index, row) in frame.rows.enumerated() where index >= rows.count || rows[index] != row {
      output += "\u{1B}[\(index + 1);1H\u{1B}[2K" + row
    }
    if rows.isEmpty || rows.count > frame.rows.count, frame.rows.count < height {
      output += "\u{1B}[\(frame.rows.count + 1);1H\u{1B}[J"
    }
    terminal.send(output + "\u{1B}[\(frame.cursorRow + 1);1H" + frame.beforeCursor + "\u{1B}[?7h\u{1B}[?25h")
    rows = frame.rows
    isOnScreen = true
  }

  /// Leaves the last frame where it is, with the cursor under it.
  mutating func leave() {
    if isOnScreen { terminal.send("\u{1B}[\(max(1, rows.count));1H\n") }
    rows = []
    isOnScreen = false
  }
}
