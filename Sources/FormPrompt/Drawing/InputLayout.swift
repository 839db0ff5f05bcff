/// Lays out the line being edited.
struct InputLayout {
  let theme: Theme
  let columns: Int

  /// The line, wrapped, and cut down to the rows around the cursor.
  func frame(for line: EditedLine, in state: PromptState, height: Int) -> Frame {
    var shown = line.modePrompt + line.text
    var beforeCursor = line.modePrompt + line.textBeforeCursor
    if state.prompt.kind == .secret {
      shown = String(repeating: "•", count: line.text.count)
      beforeCursor = shown
    }
    let tone: Theme.Tone = state.isSuggestion ? .accent : .normal
    let all = rows(of: shown)
    let upToCursor = rows(of: beforeCursor)
    let cursorRow = min(all.count, upToCursor.count) - 1
    let first = max(0, cursorRow + 1 - height)
    return Frame(
      rows: all.indices.dropFirst(first).prefix(height).map { paint(all[$0], at: $0, tone: tone) },
      cursorRow: cursorRow - first, beforeCursor: paint(upToCursor[cursorRow], at: cursorRow, tone: tone))
  }

  private func rows(of text: String) -> [String] {
    var rows = [""]
    var used = 0
    for character in text.printable {
      let cells = Cells.width(of: character)
      if character == "\n" || used > 0 && used + cells > columns - 3 {
        rows.append("")
        used = 0
      }
      guard character != "\n" else { continue }
      rows[rows.count - 1].append(character)
      used += cells
    }
    return rows
  }

  private func paint(_ row: String, at index: Int, tone: Theme.Tone) -> String {
    guard columns >= 5 else { return theme.paint(row, tone) }
    return theme.paint(index == 0 ? "› " : "  ", .heading) + theme.paint(row, tone)
  }
}
