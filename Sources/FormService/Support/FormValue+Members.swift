import FormEngine

extension FormValue {
  init(_ texts: [String]) { self.init(texts.map { FormValue($0) }) }

  var texts: [String] { list?.compactMap(\.string) ?? [] }

  /// The member with this key. Unlike the subscript, it tells `null` from a key that is left out.
  func member(_ key: String) -> FormValue? { keys?.contains(key) == true ? self[key] : nil }

  /// Replaces a member deep inside.
  mutating func set(_ path: ArraySlice<String>, to value: FormValue) {
    guard let key = path.first else { return self = value }
    var inner = self[key]
    inner.set(path.dropFirst(), to: value)
    set(key, to: inner)
  }
}
