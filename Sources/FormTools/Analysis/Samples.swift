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
    let checked = field.checks.compactMap { check -> Pattern? in
      guard case .matches(.slot(field.slot), let pattern) = check.assertion.term else { return nil }
      return pattern
    }
    guard let own = field.rules.pattern else { return checked }
    return checked + [own]
  }
}
