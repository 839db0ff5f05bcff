/// Pairs up runs of `*` and `_`, as CommonMark's rules of emphasis say.
struct EmphasisMatcher {
  private struct Run {
    let mark: Unicode.Scalar
    let piece: Int
    let length: Int
    let canOpen: Bool
    let canClose: Bool
    var unused: Int

    /// Runs that are alike in this can close the same openers.
    var kind: Int { (mark == "*" ? 6 : 0) + (canOpen ? 3 : 0) + length % 3 }

    func isClosed(by closer: Run) -> Bool {
      let goesBothWays = canClose || closer.canOpen
      let isAmbiguous = goesBothWays && (length + closer.length) % 3 == 0 && length % 3 != 0
      return mark == closer.mark && !isAmbiguous
    }
  }

  private var runs: [Run] = []

  /// The ends of the text count as spaces.
  mutating func add(
    _ mark: Unicode.Scalar, length: Int, at piece: Int, between before: Unicode.Scalar?, and after: Unicode.Scalar?
  ) {
    let before = before ?? " "
    let after = after ?? " "
    let leansRight = Self.leans(toward: after, from: before)
    let leansLeft = Self.leans(toward: before, from: after)
    // An underscore inside a word is part of it.
    let canOpen = leansRight && (mark == "*" || !leansLeft || before.isMarkdownPunctuation)
    let canClose = leansLeft && (mark == "*" || !leansRight || after.isMarkdownPunctuation)
    runs.append(Run(mark: mark, piece: piece, length: length, canOpen: canOpen, canClose: canClose, unused: length))
  }

  private static func leans(toward near: Unicode.Scalar, from far: Unicode.Scalar) -> Bool {
    guard !near.properties.isWhitespace else { return false }
    return !near.isMarkdownPunctuation || far.properties.isWhitespace || far.isMarkdownPunctuation
  }

  /// Settles the runs that come after a piece, which then match no others.
  mutating func match(after first: Int, in pieces: inout [InlineParser.Piece]) {
    let start = runs.partitionIndex { $0.piece > first }
    var openers: [Run] = []
    // For each kind of closer, the piece up to which no opener has suited it.
    var searched = [Int](repeating: -1, count: 12)
    for var run in runs[start...] {
      while run.canClose, run.unused > 0 {
        let candidates = openers[openers.partitionIndex { $0.piece > searched[run.kind] }...]
        guard let index = candidates.lastIndex(where: { $0.isClosed(by: run) }) else {
          searched[run.kind] = run.piece - 1
          break
        }
        let used = min(2, openers[index].unused, run.unused)
        pieces[openers[index].piece].opens[used - 1] += 1
        pieces[run.piece].closes[used - 1] += 1
        for piece in [openers[index].piece, run.piece] { pieces[piece].text.unicodeScalars.removeLast(used) }
        openers[index].unused -= used
        run.unused -= used
        openers.removeSubrange((openers[index].unused > 0 ? index + 1 : index)...)
      }
      if run.canOpen, run.unused > 0 { openers.append(run) }
    }
    runs.removeSubrange(start...)
  }
}

extension Unicode.Scalar {
  var isMarkdownPunctuation: Bool {
    switch properties.generalCategory {
    case .connectorPunctuation, .dashPunctuation, .openPunctuation, .closePunctuation, .initialPunctuation,
      .finalPunctuation, .otherPunctuation, .mathSymbol, .currencySymbol, .modifierSymbol, .otherSymbol:
      true
    default: false
    }
  }
}
