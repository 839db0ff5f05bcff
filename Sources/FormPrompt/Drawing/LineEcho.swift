/// Echoes a line with nothing but characters and backspaces.
struct LineEcho {
  private var shown = ""
  private var cursor = 0

  mutating func update(to line: String, cursorAfter before: String, on terminal: any Terminal) {
    let line = line.printable
    let target = Cells.width(of: before.printable)
    // Half a character is not worth showing and taking back.
    guard line != shown || target != cursor, line.last != "\u{FFFD}" else { return }
    let kept = Cells.prefix(of: line.commonStart(with: shown), fitting: cursor)
    let end = max(Cells.width(of: line), Cells.width(of: shown))
    func back(_ cells: Int) -> String { String(repeating: "\u{8}", count: max(0, cells)) }
    terminal.send(
      back(cursor - Cells.width(of: kept)) + Cells.pad(line, to: end).dropFirst(kept.count) + back(end - target))
    shown = line
    cursor = target
  }
}
