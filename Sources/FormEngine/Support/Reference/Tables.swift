/// Reference data, which `make tables` writes to `Generated` as texts. None is read until it is needed.
enum Tables {
  /// A line such as `FR=France|French Republic`.
  typealias Row = (key: String, values: [String])

  static func rows(of table: String) -> [Row] {
    var rows: [Row] = []
    var isAtKey = true
    func isEnd(_ byte: UInt8) -> Bool { byte == UInt8(ascii: "=") || isBar(byte) || byte == 10 }
    forEachPiece(of: table, endingAt: isEnd) { piece, endsLine in
      if isAtKey {
        rows.append((piece, []))
      } else {
        rows[rows.count - 1].values.append(piece)
      }
      isAtKey = endsLine
    }
    return rows
  }

  static func words(of table: String) -> [String] {
    var words: [String] = []
    forEachPiece(of: table, endingAt: \.isSpace) { word, _ in words.append(word) }
    return words
  }

  /// The words of a table such as `EUR|2|€ GBP|2|£`, by their first columns.
  static func wordsByKey(of table: String) -> [String: String] {
    let keyed = words(of: table).map { (String(decoding: $0.utf8.prefix { !isBar($0) }, as: UTF8.self), $0) }
    return Dictionary(uniqueKeysWithValues: keyed)
  }

  static func columns(of word: String) -> [String] {
    var columns: [String] = []
    forEachPiece(of: word, endingAt: isBar) { column, _ in columns.append(column) }
    return columns
  }

  private static func isBar(_ byte: UInt8) -> Bool { byte == UInt8(ascii: "|") }

  /// One pass over the bytes, since some tables are read before the first prompt.
  @inline(__always)
  private static func forEachPiece(
    of table: String, endingAt isEnd: (UInt8) -> Bool, take: (String, _ endsLine: Bool) -> Void
  ) {
    var table = table
    table.withUTF8 { bytes in
      var start = 0
      for end in 0...bytes.count where end == bytes.count || isEnd(bytes[end]) {
        let piece = String(decoding: UnsafeBufferPointer(rebasing: bytes[start..<end]), as: UTF8.self)
        take(piece, end == bytes.count || bytes[end] == 10)
        start = end + 1
      }
    }
  }
}
