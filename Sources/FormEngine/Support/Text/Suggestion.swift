extension String {
  /// The candidate that this is most likely a slip for, if any is close.
  package func nearest(in candidates: some Sequence<String>) -> String? {
    guard utf8.count <= 100 else { return nil }
    let typed = Array(lowercased().unicodeScalars)
    var best: (text: String?, distance: Int) = (nil, Swift.max(1, (typed.count + 1) / 3) + 1)
    for candidate in candidates where abs(candidate.unicodeScalars.count - typed.count) < best.distance {
      let distance = Self.editDistance(typed, Array(candidate.lowercased().unicodeScalars))
      if distance < best.distance, distance < typed.count { best = (candidate, distance) }
    }
    return best.text
  }

  func isOneSlip(from other: String) -> Bool {
    abs(length - other.length) <= 1 && Self.editDistance(Array(unicodeScalars), Array(other.unicodeScalars)) == 1
  }

  /// Counts insertions, deletions, replacements and swaps of neighbours.
  private static func editDistance(_ a: [Unicode.Scalar], _ b: [Unicode.Scalar]) -> Int {
    var older = [Int]()
    var previous = Array(0...b.count)
    for i in a.indices {
      var row = [i + 1]
      for j in b.indices {
        var cost = Swift.min(previous[j + 1] + 1, row[j] + 1, previous[j] + (a[i] == b[j] ? 0 : 1))
        if i > 0, j > 0, a[i] == b[j - 1], a[i - 1] == b[j] { cost = Swift.min(cost, older[j - 1] + 1) }
        row.append(cost)
      }
      older = previous
      previous = row
    }
    return previous[b.count]
  }
}
