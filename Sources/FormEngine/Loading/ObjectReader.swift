/// Reads the keys of one object of a form, reporting each value that is not what its key takes.
struct ObjectReader {
  static let reservedWords = ["true", "false", "in", "index"]

  let names: Names
  private let members: [FormValue.Member]
  private let what: String
  private let location: Location
  /// A bit for each key, by its ``mark(of:)``. Most keys that are looked up are absent, and this tells so at once.
  private let marks: UInt64

  init?(_ source: FormValue, _ what: String, names: Names) {
    guard let members = source.members else {
      names.findings.add(.invalidValue, "expected \(what), in braces", at: Location(source))
      return nil
    }
    self.members = members
    self.what = what
    self.names = names
    location = Location(source)
    marks = members.indices.reduce(0) { $0 | Self.mark(of: members[$1].key) }
  }

  private static func mark(of key: String) -> UInt64 {
    let bytes = key.utf8
    guard !bytes.isEmpty else { return 1 }
    return 1 &<< UInt64(truncatingIfNeeded: bytes.count &* 11 &+ Int(bytes[bytes.startIndex]))
  }

  subscript(key: String) -> FormValue? {
    guard marks & Self.mark(of: key) != 0 else { return nil }
    for index in members.indices where members[index].key == key { return members[index].value }
    return nil
  }

  func has(_ key: String) -> Bool { self[key] != nil }
  func location(of key: String) -> Location { self[key].map(Location.init) ?? location }

  func fail(_ code: FormProblem.Code, _ key: String, _ message: String, suggestion: String? = nil) {
    names.findings.add(code, message, at: location(of: key), suggestion: suggestion)
  }

  func allow(_ keys: [String], _ more: [String] = []) {
    for member in members where !keys.contains(member.key) && !more.contains(member.key) {
      if ["$schema", "$comment", "meta"].contains(member.key) { continue }
      let owner = self["type"]?.string.flatMap(FieldKinds.named).map { "a field of type \($0.type)" } ?? what
      names.findings.add(
        .unknownKey, "\(owner) has no key '\(member.key.clipped())'", at: Location(member.offset),
        suggestion: names.findings.suggest(member.key, from: more + keys))
    }
  }

  func require(_ key: String) {
    if !has(key) { fail(.missingKey, key, "\(what) needs '\(key)'") }
  }

  func refuseBoth(_ first: String, _ second: String) {
    if has(first), has(second) {
      fail(.invalidValue, second, "'\(first)' and '\(second)' cannot go together", suggestion: "keep one")
    }
  }

  private func read<T>(_ key: String, _ expected: @autoclosure () -> String, _ convert: (FormValue) -> T?) -> T? {
    guard let source = self[key] else { return nil }
    if let value = convert(source) { return value }
    fail(.invalidValue, key, "'\(key)' must be \(expected())")
    return nil
  }

  func string(_ key: String) -> String? { read(key, "a text", \.string) }
  func flag(_ key: String) -> Bool? { read(key, "true or false", \.bool) }
  func list(_ key: String) -> [FormValue] { read(key, "a list", \.list) ?? [] }
  func members(_ key: String) -> [FormValue.Member] { read(key, "an object", \.members) ?? [] }
  func text(_ key: String) -> Template? { self[key].flatMap { TemplateParser(names: names).parse($0) } }

  /// A text that may hold Markdown, if the form says so.
  func prose(_ key: String) -> Template? {
    self[key].flatMap { TemplateParser(names: names, isMarkdown: names.usesMarkdown).parse($0) }
  }

  func count(_ key: String, from least: Int = 0, upTo limit: Int = Int(Int32.max)) -> Int? {
    let count = read(key, "a whole number, \(least) or more") { $0.int.flatMap { $0 >= least ? $0 : nil } }
    guard let count, count > limit else { return count }
    fail(.limit, key, "'\(key)' is past the limit of \(limit)")
    return nil
  }

  /// - Parameter item: The names of the item that the expression is a condition on.
  func formula(_ key: String, _ type: ValueType, testing item: ItemNames? = nil) -> Formula? {
    guard let source = read(key, "an expression, in quotes", \.spelling) else { return nil }
    let location = location(of: key)
    return ExpressionParser.compile(Array(source.utf8), expecting: type, testing: item, at: location, names: names)?
      .formula
      ?? Formula(.constant(.absent), source: source, location: location, shape: Shape(type: .unconstrained), reads: [])
  }

  func identifier(_ key: String = "id") -> String? {
    require(key)
    guard let id = string(key) else { return nil }
    if Self.reservedWords.contains(id) {
      fail(.invalidValue, key, "'\(id)' is a word of the expression language, and cannot be an id")
    } else if !id.isIdentifier {
      fail(
        .invalidValue, key, "'\(id.clipped())' cannot be an id",
        suggestion: "use letters, digits and _, starting with a letter; 'key' can give it any name in results")
    }
    return id
  }

  private static func strings(_ source: FormValue) -> [String]? {
    let parts = source.list ?? [source]
    return parts.allSatisfy { $0.string != nil } ? parts.compactMap(\.string) : nil
  }

  func identifiers(_ key: String) -> [String] { read(key, "a list of ids", Self.strings) ?? [] }

  func texts(_ key: String) -> [String] { read(key, "a list of texts", Self.strings) ?? [] }

  /// One of a few words.
  func word<Word: RawRepresentable<String>>(_ key: String, among words: [Word]) -> Word? {
    read(key, "one of: " + words.map { "\"\($0.rawValue)\"" }.joined(separator: ", ")) { source in
      words.first { $0.rawValue == source.string }
    }
  }

  func key() -> [String]? {
    read("key", "a text, or a path of 1 to 16 texts") {
      Self.strings($0).flatMap { (1...16).contains($0.count) ? $0 : nil }
    }
  }
}
