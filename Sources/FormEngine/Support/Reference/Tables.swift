/// Reference data, which `make tables` writes to `Generated` as texts. None is read until it is needed.
enum Tables {
  /// A line such as `FR=France|French Republic`.
  typealias Row = (key: String, values: [String])

  static func rows(of table: String) -> [Row] {
    var rows: [Row] = []
    var isAtKey = true
    func isEnd(_ byte: UInt8) -> Bool { byte == UInt8(ascii: "=") || byte == UInt8(ascii: "|") || byte == 10 }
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

  /// The columns of the word that starts with a key, in a table of words such as `GB|44|00`.
  static func columns(after key: String, in table: String) -> [String]? {
    let start = key + "|"
    return words(of: table).first { $0.utf8.starts(with: start.utf8) }.map {
      Array($0.pieces(between: "|").dropFirst())
    }
  }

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
