import FormEngine

extension FormValue {
  func at(_ origin: Origin) -> FormValue { origin < 0 ? self : FormValue(content, offset: origin) }

  /// Its own origin, or else that of the value around it.
  func origin(or outer: Origin) -> Origin { offset < 0 ? outer : offset }

  func with(_ changes: FormValue) -> FormValue {
    (changes.members ?? []).reduce(into: self) { $0.set($1.key, to: $1.value) }
  }

  mutating func append(_ element: FormValue, to key: String) {
    set(key, to: FormValue((self[key].list ?? []) + [element]))
  }

  /// For the value printed with one part on each line. A part with no origin has that of the part around it.
  var originOfEachLine: [Origin] {
    var origins: [Origin] = []
    func visit(_ value: FormValue, within outer: Origin) {
      let origin = value.origin(or: outer)
      origins.append(origin)
      guard let children = value.values ?? value.list, !children.isEmpty else { return }
      for child in children { visit(child, within: origin) }
      origins.append(origin)
    }
    visit(self, within: .unknown)
    return origins
  }
}
