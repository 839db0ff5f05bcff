/// What to show on a canvas.
struct Frame {
  var rows: [String]
  var cursorRow = 0
  /// The cursor's row up to the cursor. Printing it again puts the cursor where the terminal itself thinks it
  /// belongs, however wide it takes an emoji to be.
  var beforeCursor = ""
}

/// The terminal as rows: all of it, or those from the cursor down. Only the rows that have changed are sent.
struct Canvas {
  private let terminal: any Terminal
  private let isInline: Bool
  private var rows: [String] = []
  private var cursorRow = 0
  private var isOnScreen = false
  /// Whether the cursor is known to have started on a line of its own.
  private var hasOwnLine = false

  init(_ terminal: any Terminal, isInline: Bool = false) {
    self.terminal = terminal
    self.isInline = isInline
  }

  mutating func invalidate() { rows = [] }

  mutating func draw(_ frame: Frame) {
    let size = terminal.size
    var output = (isOnScreen ? "" : makeRoom(on: size)) + "\u{1B}[?25l\u{1B}[?7l"
    for (index, row) in frame.rows.enumerated() where index >= rows.count || rows[index] != row {
      output += move(to: index) + "\u{1B}[2K" + row
    }
    if rows.isEmpty || rows.count > frame.rows.count, frame.rows.count < size.rows {
      output += move(to: frame.rows.count) + "\u{1B}[J"
    }
    terminal.send(output + move(to: frame.cursorRow) + frame.beforeCursor + "\u{1B}[?7h\u{1B}[?25h")
    rows = frame.rows
    isOnScreen = true
  }

  /// Puts the cursor under a frame that has the whole screen, or in place of an inline one.
  mutating func leave() {
    if isOnScreen { terminal.send(isInline ? move(to: 0) + "\u{1B}[J" : move(to: max(0, rows.count - 1)) + "\n") }
    rows = []
    isOnScreen = false
  }

  /// Prints lines that stay, in place of an inline frame.
  mutating func print(_ lines: [String]) {
    guard !lines.isEmpty else { return }
    leave()
    terminal.send(makeRoom(on: terminal.size) + lines.map { $0 + "\n" }.joined())
  }

  private mutating func makeRoom(on size: TerminalSize) -> String {
    // What was on the screen moves into the scrollback, and is not erased.
    guard isInline else { return String(repeating: "\n", count: size.rows - 1) }
    defer { hasOwnLine = true }
    // A row of spaces runs over into the next line only if this one was begun.
    return hasOwnLine ? "" : String(repeating: " ", count: size.columns) + "\r\u{1B}[K"
  }

  /// To the start of a row. Going down inline takes line feeds, since only those scroll.
  private mutating func move(to row: Int) -> String {
    guard isInline else { return "\u{1B}[\(row + 1);1H" }
    defer { cursorRow = row }
    return "\r" + (row < cursorRow ? "\u{1B}[\(cursorRow - row)A" : String(repeating: "\n", count: row - cursorRow))
  }
}
