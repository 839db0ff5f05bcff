import FormEngine
import TestSupport
import Testing

struct BlockTests {
  private let blocks = """
    `blocks`: {
      `address`: [{`id`: `town`, `type`: `text`}, {`id`: `line`, `type`: `text`, `value`: `town + ', ' + land`}],
      `person`: [{`id`: `town`, `type`: `text`}, {`id`: `home`, `use`: `address`}]},
    """

  @Test func aNameInABlockMeansItsOwnFieldAndElseWhatIsInSight() throws {
    let form = try form(fields: "{`id`: `land`, `type`: `text`}, {`id`: `me`, `use`: `person`}", and: blocks)
    let answers: FormValue = ["land": "UK", "me": ["town": "Ely", "home": ["town": "Hull"]]]
    #expect(try form.validate(answers, context: context).answers["me"]["home"]["line"] == "Hull, UK")
    #expect(form.errors(for: ["land": "UK", "me": ["town": "Ely"]]) == ["me.home.town required"])
  }

  @Test func aUseThatIsOffTheRouteLeavesNothing() throws {
    let form = try form(
      fields: "{`id`: `land`, `type`: `text`}, {`id`: `home`, `use`: `address`, `when`: `land == 'UK'`}", and: blocks)
    #expect(try form.validate(["land": "FR", "home": ["town": "Ely"]], context: context).answers == ["land": "FR"])
  }

  @Test func aFaultPointsAtTheBlockAndNamesTheUse() {
    let refusal = #expect(throws: FormProblems.self) {
      try form(fields: "{`id`: `flat`, `use`: `address`}", and: blocks)
    }
    #expect(refusal?.problems.first?.line == 2)
    #expect(refusal?.description.contains("'flat'") == true)
  }

  @Test func aBlockCannotUseItself() {
    let loop = "`blocks`: {`a`: [{`id`: `x`, `use`: `b`}], `b`: [{`id`: `y`, `use`: `a`}]},"
    let refusal = #expect(throws: FormProblems.self) { try form(fields: "{`id`: `z`, `use`: `a`}", and: loop) }
    #expect(refusal?.description.contains("itself") == true)
  }

  @Test func blocksThatExpandPastTheLimitAreRefused() {
    let doubling = (1...40).map { "`b\($0)`: [{`id`: `x`, `use`: `b\($0 - 1)`}, {`id`: `y`, `use`: `b\($0 - 1)`}]" }
    let blocks = "`blocks`: {`b0`: [{`id`: `t`, `type`: `text`}], \(doubling.joined(separator: ", "))},"
    let refusal = #expect(throws: FormProblems.self) { try form(fields: "{`id`: `z`, `use`: `b40`}", and: blocks) }
    #expect(refusal?.description.contains("1000000") == true)
  }
}
