import FormEngine

/// Texts as a form file has them: a string, or strings by language.
enum Texts {
  /// How far the brace that ends a name is looked for.
  private static let longestName = 200

  /// Joins texts language by language.
  static func joined(_ texts: [FormValue?], separator: String, language: String) -> FormValue? {
    let texts = texts.compactMap { $0 }
    guard texts.count > 1 else { return texts.first }
    return combining(texts, language: language) { $0.joined(separator: separator) }
  }

  /// The first text whose condition holds, or else the last.
  static func choosing(_ cases: [(condition: Fragment, text: FormValue)], language: String) -> FormValue {
    guard cases.contains(where: { $0.text != cases[0].text }) else { return cases[0].text }
    return combining(cases.map(\.text), language: language) { words in
      let results = zip(cases, words).map { (condition: $0.condition, result: Fragment.text($1)) }
      return "{{ \(Fragment.choosing(results.dropLast(), otherwise: results[results.count - 1].result).code) }}"
    }
  }

  /// One text made from several, in each language that any of them has.
  private static func combining(_ texts: [FormValue], language: String, by combine: ([String]) -> String) -> FormValue {
    func combined(in tag: String) -> FormValue {
      FormValue(
        combine(texts.map { $0.string ?? $0[tag].string ?? $0[language].string ?? $0.values?.first?.string ?? "" }))
    }
    let tags = texts.flatMap { $0.keys ?? [] }.uniqued()
    guard !tags.isEmpty else { return combined(in: language) }
    return FormValue(.object(tags.map { .init($0, combined(in: $0)) }))
  }

  /// A text with `{{ }}` in place of the source's own way to insert a value.
  ///
  /// - Parameters:
  ///   - opening: What stands before a name, which `}` ends.
  ///   - expressions: What to insert for a name, or `nil` if it is no name.
  static func template(from text: String, opening: String, expressions: (String) -> [String]?) -> String {
    guard text.utf8.contains(UInt8(ascii: "{")) else { return text }
    let pieces = text.split(separator: opening, omittingEmptySubsequences: false)
    var template = ""
    var words = String(pieces[0])
    for piece in pieces.dropFirst() {
      guard let end = piece.prefix(longestName).firstIndex(of: "}"), let inserted = expressions(String(piece[..<end]))
      else {
        words += opening + piece
        continue
      }
      if !inserted.isEmpty {
        template += literal(words, isBeforeValue: true) + inserted.map { "{{ \($0) }}" }.joined(separator: " ")
        words = ""
      }
      words += piece[end...].dropFirst()
    }
    return template + literal(words, isBeforeValue: false)
  }

  /// Two braces in a row would begin an expression.
  static func literal(_ words: String, isBeforeValue: Bool = false) -> String {
    guard words.utf8.contains(UInt8(ascii: "{")) else { return words }
    let scalars = Array(words.unicodeScalars)
    return scalars.indices.map { index in
      let isBeforeBrace = index + 1 < scalars.count ? scalars[index + 1] == "{" : isBeforeValue
      guard scalars[index] == "{", isBeforeBrace else { return String(scalars[index]) }
      return "{{ '{' }}"
    }.joined()
  }
}

extension String {
  var words: [String] { unicodeScalars.split(whereSeparator: \.isSpace).map(String.init) }
}

extension Unicode.Scalar {
  /// Most text is ASCII, which needs no look-up of properties.
  var isSpace: Bool { isASCII ? UInt8(value).isSpace : properties.isWhitespace }
}
