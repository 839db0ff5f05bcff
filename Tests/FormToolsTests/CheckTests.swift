import FormEngine
import FormTools
import TestSupport
import Testing

struct CheckTests {
  private func warnings(_ form: FormDefinition) -> [FormProblem] {
    FormChecker.problems(in: form, today: today).filter { $0.severity == .warning }
  }

  @Test func aChoiceThatIsNotOnOfferDoesNotStandForWhatTheOthersWouldPass() throws {
    let form = try form(
      fields: """
        {`id`: `k`, `type`: `boolean`},
        {`id`: `c`, `type`: `choice`, `checks`: [{`assert`: `c != 'y'`, `message`: `m`}],
         `choices`: [`x`, {`value`: `y`, `when`: `!k`}, {`value`: `z`, `when`: `!k`, `data`: {`p`: 9}}]},
        {`id`: `n`, `type`: `note`, `when`: `c.p > 5`}
        """)
    #expect(warnings(form) == [])
  }

  @Test func aListWithNothingToShowMayBeEmpty() throws {
    let form = try form(
      steps: """
        {`id`: `a`, `fields`: [{`id`: `k`, `type`: `boolean`}]},
        {`id`: `rows`, `repeat`: {}, `fields`: [{`id`: `t`, `type`: `text`, `when`: `k`}]}, {`id`: `none`, `when`: `!has(rows)`}
        """)
    #expect(warnings(form) == [])
  }

  @Test(arguments: [("total > 19", []), ("total == 13", []), ("total > 27", ["warning"])])
  func aSumOfManyChoicesIsSettled(condition: String, severities: [String]) throws {
    let ids = (1...9).map { "q\($0)" }
    let questions = ids.map { "{`id`: `\($0)`, `type`: `choice`, `choices`: [0, 1, 2, 3]}, " }.joined()
    let form = try form(
      fields: questions + "{`id`: `total`, `type`: `integer`, `value`: `\(ids.joined(separator: " + "))`}, "
        + "{`id`: `n`, `type`: `note`, `when`: `\(condition)`}")
    #expect(FormChecker.problems(in: form, today: today).map(\.severity.rawValue) == severities)
  }

  @Test(
    arguments: [
      ("{`id`: `x`, `type`: `text`, `when`: `n > 5 && n < 6`}", "unreachable_question"),
      (
        "{`id`: `x`, `type`: `text`, `when`: `day > date('2026-01-01') && day < date('2026-01-02')`}",
        "unreachable_question"
      ),
      (
        "{`id`: `m`, `type`: `integer`, `value`: `n * 2`}, {`id`: `x`, `type`: `text`, `when`: `m > 200`}",
        "unreachable_question"
      ),
      ("{`id`: `x`, `type`: `choice`, `choices`: [`a`, {`value`: `b`, `when`: `!has(n)`}]}", "unreachable_choice"),
      ("{`id`: `x`, `type`: `integer`, `min`: 5, `max`: 4}", "impossible_check"),
      ("{`id`: `x`, `type`: `integer`, `max`: 4, `checks`: [{`assert`: `x > 4`, `message`: `m`}]}", "impossible_check"),
      ("{`id`: `x`, `type`: `integer`, `max`: 50, `minFrom`: `n`}", "dead_end"),
      ("{`id`: `x`, `type`: `number`, `value`: `1 / (n - 37)`}", "division_by_zero"),
      ("{`id`: `x`, `type`: `choice`, `choices`: []}", "unreachable_question"),
      ("{`id`: `x`, `type`: `text`, `renamedFrom`: [`n`]}", "ignored_rename"),
      ("{`id`: `x`, `type`: `email`, `default`: `nobody`}", "invalid_default"),
      ("{`id`: `x`, `type`: `text`, `label`: {`en`: `a`}, `help`: {`en`: `a`, `fr`: `b`}}", "missing_translation"),
      ("{`id`: `x`, `type`: `number`, `value`: `n == 0 ? 0 : 1 / n`}", nil),
      ("{`id`: `x`, `type`: `text`, `when`: `n * n == 1369`}", nil),
      ("{`id`: `x`, `type`: `text`, `when`: `today() > date('2090-01-01')`}", nil),
    ] as [(String, String?)]) func finds(fields: String, code: String?) throws
  {
    let form = try form(
      fields: "{`id`: `n`, `type`: `integer`, `min`: 0, `max`: 100}, {`id`: `day`, `type`: `date`}, " + fields)
    #expect(warnings(form).map(\.code.rawValue) == [code].compactMap { $0 })
  }

  @Test func aDeadEndMayHangOnTheAnswersInsideAList() throws {
    let form = try form(
      steps: """
        {`id`: `rooms`, `repeat`: {`max`: 1}, `fields`: [{`id`: `beds`, `type`: `integer`, `min`: 1, `max`: 3}]},
        {`id`: `stay`, `fields`: [{`id`: `nights`, `type`: `integer`}],
         `checks`: [{`assert`: `sum(rooms.beds) != 3`, `message`: `m`}]}
        """)
    #expect(
      warnings(form).map(\.message) == [
        #"no answers pass the checks of the step 'stay' with the answers {"rooms":[{"beds":3}]}"#
      ])
  }

  @Test func aDivisionThatAnEarlierOneAlwaysHidesIsNotLeftUndecided() throws {
    let form = try form(
      fields: """
        {`id`: `n`, `type`: `integer`, `min`: 0, `max`: 3},
        {`id`: `first`, `type`: `number`, `value`: `1 / n`}, {`id`: `second`, `type`: `number`, `value`: `2 / n`}
        """)
    #expect(
      FormChecker.problems(in: form, today: today).map(\.message) == [#"this divides by zero with the answers {"n":0}"#]
    )
  }

  @Test func aCountThatIsNeverWholeLetsNobodyIn() throws {
    let form = try form(
      steps: """
        {`id`: `a`, `fields`: [{`id`: `n`, `type`: `choice`, `choices`: [1, 3]}]},
        {`id`: `pairs`, `repeat`: {`count`: `n / 2`}, `fields`: [{`id`: `name`, `type`: `text`}]}
        """)
    #expect(FormChecker.problems(in: form, today: today).map(\.message) == ["nobody can reach the question 'name'"])
  }

  @Test func aDeadEndMayHangOnAChoiceBeforeManyOtherAnswers() throws {
    let guests = (1...6).map { "{`id`: `n\($0)`, `type`: `integer`, `min`: 0, `max`: 9}" }
    let form = try form(
      steps: """
        {`id`: `room`, `fields`: [{`id`: `kind`, `type`: `choice`, `choices`: [`hall`, `cabin`]}]},
        {`id`: `guests`, `fields`: [\(guests.joined(separator: ", "))]},
        {`id`: `stay`, `fields`: [{`id`: `nights`, `type`: `integer`}],
         `checks`: [{`assert`: `kind == 'hall' && n1 + n2 + n3 + n4 + n5 + n6 >= 0`, `message`: `m`}]}
        """)
    #expect(warnings(form).map(\.code.rawValue) == ["dead_end"])
  }

  @Test func reasonsPastEndsAndPrintsTheAnswersThatShowAFault() throws {
    let form = try form(
      steps: """
        {`id`: `a`, `fields`: [{`id`: `age`, `type`: `integer`}]}, {`id`: `stop`, `when`: `age < 18`, `end`: `minor`},
        {`id`: `guardian`, `when`: `age < 16`, `text`: `…`}, \
        {`id`: `b`, `fields`: [{`id`: `x`, `type`: `number`, `value`: `1 / (age - 65)`}]}
        """)
    #expect(
      warnings(form).map(\.message) == [
        "nobody can reach the step 'guardian'", #"this divides by zero with the answers {"age":65}"#,
      ])
  }

  /// `docs/authoring.md` quotes what this prints.
  @Test func agreesWithBruteForce() throws {
    var real = 0
    var found = 0
    var missedElsewhere = 0
    for seed in 0..<2000 {
      let random = ModelledForm(seed: seed, checks: true)
      let (faults, consequences) = Self.faults(in: random)
      let reported = Set(
        warnings(try FormDefinition(json: random.source)).map { "\($0.code) \($0.message.split(separator: "'")[1])" })
      #expect(reported.isSubset(of: faults.union(consequences)), "seed \(seed)")
      real = real + faults.count
      found = found + faults.intersection(reported).count
      if !faults.contains(where: { $0.hasPrefix("impossible_check") }) {
        missedElsewhere += faults.subtracting(reported).count
      }
    }
    print("check found \(found) of \(real) faults; \(missedElsewhere) misses are in forms with no impossible check")
    #expect(found * 100 >= real * 90)
  }

  /// The faults, and apart from them those that only follow from an unreachable step or question.
  private static func faults(in random: ModelledForm) -> (Set<String>, Set<String>) {
    var reached = Set<String>()
    var passed = Set<String>()
    var offered = Set<String>()
    var stuck = Set<String>()
    random.explore { page, question, answers in
      reached.insert(question?.id ?? page.id)
      guard let question else { return }
      let options = question.options(after: answers)
      if options.contains(where: { !$0.isBlank }) { passed.insert(question.id) }
      if options.isEmpty { stuck.insert(question.id) }
      if question.lastWhen?.holds(answers) == true { offered.insert(question.id) }
    } finish: { _, _, _ in
    }
    var faults = Set<String>()
    var consequences = Set<String>()
    for page in random.pages {
      if !reached.contains(page.id) { faults.insert("unreachable_step " + page.id) }
      for question in page.questions {
        let id = question.id
        if !reached.contains(id) {
          if reached.contains(page.id) { faults.insert("unreachable_question " + id) }
          consequences.formUnion(["unreachable_question ", "unreachable_choice ", "impossible_check "].map { $0 + id })
          continue
        }
        if question.lastWhen != nil, !offered.contains(id) { faults.insert("unreachable_choice " + id) }
        if question.check != nil, !passed.contains(id) {
          faults.insert("impossible_check " + id)
        } else if stuck.contains(id) {
          faults.insert("dead_end " + id)
        }
      }
    }
    return (faults, consequences)
  }
}
