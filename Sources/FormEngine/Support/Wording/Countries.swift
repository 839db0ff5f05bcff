import Synchronization

/// The ISO 3166 countries, by code and by name.
package enum Countries {
  /// A language's countries in its alphabetical order, and the codes by every name that is accepted.
  final class Names: Sendable {
    private static let bar = UInt8(ascii: "|")

    let all: [(code: String, name: String)]
    private let rows: [ArraySlice<UInt8>]
    /// Made on first use, since folding every name would delay the first prompt.
    private let codes = AtomicLazyReference<Index>()

    private final class Index: Sendable {
      let codes: [String: String]

      init(_ lines: [ArraySlice<UInt8>]) {
        let rows = lines.map { $0.split(separator: Names.bar).map { String(decoding: $0, as: UTF8.self) } }
        codes = Dictionary(rows.flatMap { row in row.dropFirst().map { (Countries.key(for: $0), row[0]) } }) {
          first, _ in first
        }
      }
    }

    /// - Parameter table: A line for each country: its code, its name and any other names, between bars.
    init(_ table: String) {
      rows = Array(table.utf8).split(separator: 10)
      all = rows.map {
        (
          String(decoding: $0.prefix(2), as: UTF8.self),
          String(decoding: $0.dropFirst(3).prefix { $0 != Self.bar }, as: UTF8.self)
        )
      }
    }

    subscript(key: String) -> String? { (codes.load() ?? codes.storeIfNil(Index(rows))).codes[key] }
  }

  package static let codes = Set(
    Array(Tables.countryCodes.utf8).split { $0 == 10 || $0 == 32 }.map { String(decoding: $0, as: UTF8.self) })

  package static func all(in language: Language) -> [(code: String, name: String)] {
    Tables.countries(in: language.tag).all
  }

  static func name(of code: String, in language: Language) -> String? {
    all(in: language).first { $0.code == code }?.name
  }

  static func code(named text: String, in language: Language) -> String? {
    guard text.utf8.count <= 200 else { return nil }
    let code = text.narrowed.uppercased()
    if codes.contains(code) { return code }
    let key = key(for: text)
    return Tables.countries(in: language.tag)[key] ?? Tables.countries(in: "en")[key]
  }

  private static func key(for name: String) -> String {
    let words = name.split { $0 == " " || $0 == "-" }.map { String($0).folded }
    return words.filter { $0 != "and" && $0 != "the" }.map { $0 == "st" ? "saint" : $0 }.joined()
  }
}
