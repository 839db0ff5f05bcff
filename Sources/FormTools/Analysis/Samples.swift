import FormEngine

/// Valid, obviously made-up answers for the types that have neither an order nor choices.
enum Samples {
  static func texts(for field: Field, avoiding taken: Set<String> = []) -> [String] {
    let samples = field.rules.countries?.sorted() ?? field.kind.samples(avoiding: taken) ?? freeTexts(for: field)
    return samples.uniqued().filter { !taken.contains($0) && $0 == $0.trimmed }
  }

  /// Files or locations.
  static func records(for field: Field) -> [Value] {
    guard field.type == .file else {
      return [(51, 0), (-33, 151)].map {
        .record([Value.Part("latitude", Value($0)), Value.Part("longitude", Value($1))])
      }
    }
    let endings = field.rules.extensions.isEmpty ? ["pdf", "jpg", "png"] : field.rules.extensions
    let files = endings.flatMap { ending in [1, field.rules.maxBytes].uniqued().map { (ending, $0) } }
    return files.map { ending, size in
      .record([
        Value.Part("name", .text("example." + ending)), Value.Part("size", Value(size)),
        Value.Part("type", .text(FileSignature.type(forExtension: ending) ?? "application/octet-stream")),
        Value.Part("sha256", .text(String(repeating: "0", count: 64))),
      ])
    }
  }

  /// Texts made to fit the field's lengths, its patterns and what its checks say it must contain.
  private static func freeTexts(for field: Field) -> [String] {
    let least = max(1, field.rules.minLength)
    let most = field.rules.maxLength
    guard least <= min(most, Limits.multilineLength) else { return [] }
    var texts = ["example", "sample", "x", "a-longer-example-text"].map {
      String(($0 + String(repeating: "x", count: max(0, least - $0.count))).prefix(most))
    }
    for pattern in patterns(of: field) {
      texts = texts.filter(pattern.matches) + (0..<3).compactMap { pattern.sample(lengths: least...most, variant: $0) }
    }
    for case .call(.contains, let terms) in field.checks.flatMap(\.assertion.term.subterms) {
      if case .constant(.text(let part)) = terms[1] { texts.append((texts.first ?? "") + part + "x") }
    }
    return texts
  }

  private static func patterns(of field: Field) -> [Pattern] {
    field.checks.compactMap {
      if case .matches(.slot(field.slot), let pattern) = $0.assertion.term { pattern } else { nil }
    }
      + (field.rules.pattern.map { [$0] } ?? [])
  }
}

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
