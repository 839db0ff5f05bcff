/// A regular expression that matches a whole text in linear time, the same in every locale.
///
/// Swift's `Regex` backtracks without limit and libc's depends on the locale, hence this Thompson automaton.
package struct Pattern: Sendable {
  package enum Instruction: Sendable {
    case consume(ScalarSet)
    /// Goes on at both offsets, which count from this instruction.
    case split(Int, Int)
    case jump(Int)
    case require(Anchor)
  }

  package enum Anchor: Sendable { case start, end, boundary, notBoundary }

  package let source: String
  /// A text matches if some path consumes it all and runs off the end.
  package let program: [Instruction]

  package init(_ source: String) throws(PatternError) {
    var parser = PatternParser(source.composed)
    self.source = source
    program = try parser.program()
  }

  package func matches(_ text: String) -> Bool {
    var visitedAt = [Int](repeating: -1, count: program.count + 1)
    var pending = [0]
    var waiting = [Int]()
    var scalars = text.composed.unicodeScalars.makeIterator()
    var previous: Unicode.Scalar?
    for position in 0... {
      let next = scalars.next()
      while let counter = pending.popLast() {
        guard visitedAt[counter] != position else { continue }
        visitedAt[counter] = position
        guard counter < program.count else { continue }
        switch program[counter] {
        case .consume(let set): if let next, set.contains(next) { waiting.append(counter + 1) }
        case .split(let first, let second):
          pending.append(counter + first)
          pending.append(counter + second)
        case .jump(let offset): pending.append(counter + offset)
        case .require(let anchor): if Self.holds(anchor, between: previous, and: next) { pending.append(counter + 1) }
        }
      }
      if next == nil { return visitedAt[program.count] == position }
      if waiting.isEmpty { break }
      swap(&pending, &waiting)
      previous = next
    }
    return false
  }

  private static func holds(_ anchor: Anchor, between previous: Unicode.Scalar?, and next: Unicode.Scalar?) -> Bool {
    switch anchor {
    case .start: previous == nil
    case .end: next == nil
    case .boundary, .notBoundary:
      ((previous.map(ScalarSet.word.contains) ?? false) != (next.map(ScalarSet.word.contains) ?? false))
        == (anchor == .boundary)
    }
  }
}

package struct PatternError: Error {
  package let message: String
  /// The byte of the pattern at fault.
  let offset: Int
}
