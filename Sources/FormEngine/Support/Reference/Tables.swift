/// Reference data, which `make tables` writes to `Generated` as texts. None is read until it is needed.
enum Tables {
  /// A line such as `FR=France|French Republic`.
  typealias Row = (key: String, values: [String])

  // These go by bytes, which is many times quicker than by characters.

  static func rows(of table: String) -> [Row] {
    Array(table.utf8).split(separator: UInt8(ascii: "\n")).map { line in
      let key = line.prefix { $0 != UInt8(ascii: "=") }
      return (String(decoding: key, as: UTF8.self), columns(of: line.dropFirst(key.count + 1)))
    }
  }

  static func words(of table: String) -> [String] {
    Array(table.utf8).split(whereSeparator: \.isSpace).map { String(decoding: $0, as: UTF8.self) }
  }

  /// The columns of the word that starts with a key, in a table of words such as `EUR|2|€`.
  static func columns(after key: String, in table: String) -> [String]? {
    let start = Array((key + "|").utf8)
    let word = Array(table.utf8).split(whereSeparator: \.isSpace).first { $0.starts(with: start) }
    return word.map { columns(of: $0.dropFirst(start.count)) }
  }

  private static func columns(of bytes: ArraySlice<UInt8>) -> [String] {
    bytes.split(separator: UInt8(ascii: "|"), omittingEmptySubsequences: false).map {
      String(decoding: $0, as: UTF8.self)
    }
  }
}
