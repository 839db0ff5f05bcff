extension Theme {
  /// A cell by how many eighths of it are filled.
  private static let blocks = [" ", "▏", "▎", "▍", "▌", "▋", "▊", "▉", "█"]
  private static let plainBlocks = [" ", " ", " ", " ", "=", "=", "=", "=", "#"]

  /// A progress bar of so many cells, filled to a share from 0 to 1.
  public func bar(at share: Double, cells: Int) -> String {
    let hasTrack = depth == .palette || depth == .full
    let count = hasTrack ? cells : cells - 2
    let eighths = Int(share * Double(count * 8))
    let glyphs = (0..<count).map { cell in glyph(eighths: min(8, max(0, eighths - cell * 8))) }
    guard hasTrack else { return "[" + paint(glyphs.joined(), .accent) + "]" }
    let painted = glyphs.enumerated().map { cell, glyph in
      glyph == " " ? glyph : colour(at: Double(cell) / Double(count)) + glyph
    }
    return "\u{1B}[48;5;238m" + painted.joined() + "\u{1B}[0m"
  }

  private func glyph(eighths: Int) -> String {
    isUnicode ? Self.blocks[eighths] : Self.plainBlocks[eighths]
  }

  /// From violet to green along the bar.
  private func colour(at share: Double) -> String {
    let channels = [(124.0, 16.0), (92, 214), (255, 150)].map { $0 + ($1 - $0) * share }
    if depth == .full { return "\u{1B}[38;2;" + channels.map { String(Int($0)) }.joined(separator: ";") + "m" }
    return "\u{1B}[38;5;\(16 + channels.reduce(0) { $0 * 6 + Int(($1 / 51).rounded()) })m"
  }
}
