import FormEngine
import TestSupport
import Testing

/// Swift Testing runs these on the concurrency threads, so they also show that the deepest input fits those stacks.
struct LimitTests {
  private func many(_ text: String, _ count: Int) -> String { String(repeating: text, count: count) }

  private func expectLimit(
    at limit: Int, sourceLocation: SourceLocation = #_sourceLocation, _ load: (Int) throws -> Any
  ) throws {
    _ = try load(limit)
    let refusal = #expect(throws: FormProblems.self, sourceLocation: sourceLocation) { try load(limit + 1) }
    #expect(refusal?.problems.first?.message.includes("limit") == true, sourceLocation: sourceLocation)
  }

  @Test func jsonNesting() throws { try expectLimit(at: 64) { try json(many("[", $0) + many("]", $0)).json } }

  @Test(arguments: [("(", ")"), ("-", ""), ("abs(", ")"), ("true ? ", " : 0"), ("1 + (", ") * 2 ?? 0")])
  func expressionNesting(opener: String, closer: String) throws {
    try expectLimit(at: 64) {
      try form(fields: "{`id`: `x`, `type`: `number`, `value`: `\(many(opener, $0))1\(many(closer, $0))`}").validate(
        [:], context: context)
    }
  }

  @Test(arguments: [" || false", " && true", " ?? true"]) func aFlatChainIsNotNesting(link: String) throws {
    let form = try form(fields: "{`id`: `x`, `type`: `boolean`, `value`: `true\(many(link, 5_000))`}")
    #expect(try form.validate([:], context: context).answers == ["x": true])
  }

  @Test func patternCounts() throws {
    try expectLimit(at: 1000) { try form(fields: "{`id`: `x`, `type`: `text`, `pattern`: `a{\($0)}`}") }
  }

  @Test func declaredItems() throws {
    try expectLimit(at: 10_000) {
      try form(steps: "{`id`: `r`, `repeat`: {`max`: \($0)}, `fields`: [{`id`: `x`, `type`: `text`}]}")
    }
  }

  @Test func givenItems() throws {
    let form = try form(
      steps: "{`id`: `r`, `repeat`: {`max`: 10000, `flatten`: true}, `fields`: [{`id`: `x`, `type`: `boolean`}]}")
    #expect(
      [10_000, 10_001].map { form.errors(for: ["r": FormValue(Array(repeating: true, count: $0))]) } == [
        [], ["r too_large"],
      ])
  }

  @Test(arguments: [("number", 28), ("text", 10_000), ("multiline", 100_000)]) func lengths(type: String, limit: Int)
    throws
  {
    let form = try form(fields: "{`id`: `x`, `type`: `\(type)`}")
    #expect([limit, limit + 1].map { form.errors(for: ["x": FormValue(many("7", $0))]) } == [[], ["x too_large"]])
  }

  @Test(arguments: [("`text`, `maxLength`: 99999999", "'a'", "+", 21), ("`number`", "10", "*", 6)])
  func aValueThatKeepsDoublingIsStopped(type: String, seed: String, sign: String, failing: Int) throws {
    let fields = (0..<60).map {
      "{`id`: `f\($0)`, `type`: \(type), `value`: `\($0 == 0 ? seed : "f\($0 - 1) \(sign) f\($0 - 1)")`}"
    }
    #expect(try form(fields: fields.joined(separator: ",")).errors(for: [:]) == ["f\(failing) not_computable"])
  }

  @Test func aTemplateThatKeepsInsertingIsCutShort() throws {
    let form = try form(
      steps: "{`id`: `a`, `fields`: [{`id`: `x`, `type`: `text`}]}, {`id`: `b`, `text`: `\(many("{{x}}", 1000))`}")
    let text = try #require(form.session(after: ["x": FormValue(many("a", 10_000))]).screen.text)
    #expect(text.utf8.count < 1_100_000)
    #expect(text.hasSuffix("…"))
  }
}
