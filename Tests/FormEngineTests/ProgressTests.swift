import FormEngine
import TestSupport
import Testing

struct ProgressTests {
  private func payout(required: Bool) throws -> FormDefinition {
    let branches = ["a", "b", "c"].map { "{`id`: `\($0)`, `when`: `how == '\($0)'`, `text`: `…`}" }.joined(
      separator: ",")
    return try form(
      steps:
        "{`id`: `ask`, `fields`: [{`id`: `how`, `type`: `choice`, `choices`: [`a`, `b`, `c`], `required`: \(required)}]}, \(branches)"
    )
  }

  @Test func branchesOfOneChoiceAreOneStep() throws {
    #expect(try payout(required: true).session().status == .tracking(done: 0, left: 2...2))
    #expect(try payout(required: false).session().status == .tracking(done: 0, left: 1...2))
  }

  @Test func endsAndStepsThatOnlyComputeNeverCount() throws {
    let form = try form(
      steps: """
        {`id`: `a`, `fields`: [{`id`: `x`, `type`: `boolean`}]}, {`id`: `stop`, `when`: `x`, `end`: `early`},
        {`id`: `sums`, `fields`: [{`id`: `y`, `type`: `integer`, `value`: `1`}]}, {`id`: `b`, `when`: `y == 1`, `text`: `…`}
        """)
    #expect(try form.session().status == .tracking(done: 0, left: 2...2))
    #expect(try form.session(after: ["x": true]).progress.ratio == 1)
  }

  struct Opinionated: FormStep {
    let declaration: StepDeclaration
    let share: Double
    func ratio(at position: StackPosition) -> Double { share }
  }

  @Test func aStepsOwnRatioIsClamped() throws {
    let form = try FormDefinition(id: "f") {
      for (index, share) in [-1, 0.6, 0.2, .nan, 7].enumerated() {
        Opinionated(declaration: StepDeclaration("s\(index)"), share: share)
      }
    }
    let session = try form.session(after: [:], [:], [:], [:])
    #expect(session.stack.entries.map(\.progress.ratio) == [0, 0.6, 0.6, 0.6, 1])
    #expect(session.progress.percent == 99)
  }

  @Test func aPresenterFollowsFourPlainSteps() throws {
    struct Log: ProgressPresenter {
      var lines: [String] = []
      mutating func update(_ progress: FormProgress, title: String?) {
        lines.append("\(title ?? "review") \(progress.percent)")
      }
      mutating func complete() { lines.append("done") }
    }
    let form = try FormDefinition(id: "f") {
      for id in ["a", "b", "c", "d"] { StepDeclaration(id, title: FormValue(id)) }
    }
    var session = try form.session()
    var log = Log()
    for turn in 0..<6 {
      session.present(on: &log)
      if turn < 4 { try session.submit([:]) } else { try session.finish() }
    }
    #expect(log.lines == ["a 0", "b 25", "c 50", "d 75", "review 100", "done"])
  }
}
