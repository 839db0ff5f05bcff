import FormEngine

extension Pattern {
  /// A shortest text of an allowed length that matches, found by walking the automaton breadth first.
  func sample(lengths: ClosedRange<Int>, variant: Int) -> String? {
    let preferred = Array("abc123ABC-_.@/ é中".unicodeScalars)
    var frontier: [(counter: Int, text: String)] = [(0, "")]
    for length in 0...min(lengths.upperBound, lengths.lowerBound + 1000, 2000) where !frontier.isEmpty {
      var next = [(counter: Int, text: String)]()
      var visited = Set<Int>()
      while let (counter, text) = frontier.popLast() {
        guard visited.insert(counter).inserted else { continue }
        guard counter < program.count else {
          if lengths.contains(length), text == text.trimmed, matches(text) { return text }
          continue
        }
        switch program[counter] {
        case .split(let first, let second): frontier += [(counter + second, text), (counter + first, text)]
        case .jump(let offset): frontier.append((counter + offset, text))
        case .require: frontier.append((counter + 1, text))
        case .consume(let set):
          let members = (preferred + set.ranges.map(\.lowerBound) + ["!"]).filter(set.contains)
          if !members.isEmpty { next.append((counter + 1, text + String(members[variant % members.count]))) }
        }
      }
      frontier = next.reversed()
    }
    return nil
  }
}
