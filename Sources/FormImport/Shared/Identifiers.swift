import FormEngine

/// Makes ids that read like the source's names, and that differ from each other.
struct Identifiers {
  private static let longestStem = 60

  /// The last number that has been put after each id.
  private var taken = ["true": 1, "false": 1, "in": 1, "index": 1]

  mutating func make(from name: String) -> String {
    let words = name.split { !$0.isLetter && !$0.isNumber && $0 != "_" }.map { word in
      word.utf8.allSatisfy(\.isNameCharacter) ? String(word) : String(word).folded.filter(\.isASCII)
    }
    let joined = String(words.filter { !$0.isEmpty }.joined(separator: "_").prefix(Self.longestStem))
    let stem = joined.isIdentifier ? joined : "q" + joined
    var id = stem
    while taken[id] != nil {
      taken[stem, default: 1] += 1
      id = "\(stem)_\(taken[stem] ?? 0)"
    }
    taken[id] = 1
    return id
  }
}
