import CReadline

/// Measures and lays out text by the cells that it takes on a terminal.
@_spi(Wizard) public enum Cells {
  static func width(of text: some StringProtocol) -> Int {
    text.utf8.allSatisfy { $0 < 128 } ? text.utf8.count : text.reduce(0) { $0 + width(of: $1) }
  }

  static func width(of character: Character) -> Int {
    let scalars = character.unicodeScalars
    // However many scalars spell an emoji, as two do ❤️ and seven a family, it is drawn as one wide picture.
    if scalars.count > 1, let first = scalars.first, first.properties.isEmoji,
      first.properties.isEmojiPresentation
        || scalars.contains(where: { $0 == "\u{FE0F}" || $0.properties.isEmojiModifier })
    {
      return 2
    }
    return scalars.reduce(0) { total, scalar in
      let cells = scalar.isASCII ? 1 : Int(wcwidth(wchar_t(scalar.value)))
      return total + (cells < 0 ? 2 : cells)
    }
  }

  /// The text, with spaces after it up to so many cells.
  public static func pad(_ text: String, to cells: Int) -> String {
    text + String(repeating: " ", count: max(0, cells - width(of: text)))
  }

  static func prefix(of text: some StringProtocol, fitting cells: Int) -> String {
    var used = 0
    return String(
      text.prefix {
        used += width(of: $0)
        return used <= cells
      })
  }

  /// One line of at most so many cells.
  static func clip(_ text: String, to cells: Int) -> String {
    let line = String(text.prefix(max(0, cells) * 4 + 4).map { $0.isNewline ? " " : $0 })
    if width(of: line) <= cells { return line }
    return cells > 0 ? prefix(of: line, fitting: cells - 1) + "…" : ""
  }

  /// Breaks at spaces and between wide characters, or anywhere if it must.
  public static func wrap(_ text: String, to cells: Int) -> [String] {
    text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).flatMap { paragraph in
      if width(of: paragraph) <= cells { return [String(paragraph)] }
      var lines = [String]()
      var rest = paragraph
      repeat {
        let fitting = rest.prefix(max(1, prefix(of: rest, fitting: cells).count))
        var end = fitting.endIndex
        func canBreak(before index: String.Index) -> Bool {
          rest[index] == " " || width(of: rest[index]) > 1 && !rest[index].isPunctuation
        }
        if end < rest.endIndex, !canBreak(before: end) {
          end = fitting.indices.dropFirst().last(where: canBreak) ?? end
        }
        lines.append(String(rest[..<end]))
        rest = rest[end...].drop { $0 == " " }
      } while !rest.isEmpty
      return lines
    }
  }
}
