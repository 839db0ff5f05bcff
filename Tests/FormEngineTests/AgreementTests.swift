import FormEngine
import TestSupport
import Testing

/// A session and a script drive the same walker, and must give the same verdict on the same answers.
struct AgreementTests {
  @Test func aDocumentFaresInASessionAsItDoesInAScript() throws {
    var verdicts = (accepted: 0, refused: 0)
    for seed in 0..<600 {
      let random = RandomForm(seed: seed)
      let form = try FormDefinition(json: random.source)
      var dice = Dice(seed: seed)
      for _ in 0..<4 {
        let document = random.document(&dice)
        let scripted = Result { () throws(AnswerErrors) in try form.validate(document, context: random.context) }
        let walked = Result { () throws(AnswerErrors) in try walk(document, through: form, of: random) }
        switch (scripted, walked) {
        case (.success(let expected), .success(let result)):
          verdicts.accepted += 1
          #expect(result.json == expected.json, "seed \(seed)")
        case (.failure(let expected), .failure(let found)):
          verdicts.refused += 1
          #expect(!Set(expected.errors.map(\.path)).isDisjoint(with: found.errors.map(\.path)), "seed \(seed)")
        default:
          Issue.record("seed \(seed), \(document.json): the script gave \(scripted), and the session \(walked)")
        }
      }
    }
    #expect(verdicts.accepted > 200)
    #expect(verdicts.refused > 200)
  }

  /// Prefills a session and adds nothing: each screen takes what is on offer.
  private func walk(_ document: FormValue, through form: FormDefinition, of random: RandomForm) throws(AnswerErrors)
    -> FormResult
  {
    var session = try FormSession(form, context: random.context, prefill: document)
    while session.status != .reviewing {
      let screen = session.screen
      guard screen.errors.isEmpty else { throw AnswerErrors(screen.errors) }
      let listKey = random.steps.first { $0.id == screen.step }?.listKey
      if let listKey, let place = screen.item, place >= listKey.reduce(document, { $0[$1] }).list?.count ?? 0 {
        let isCounted = form.compiled.steps.first { $0.id == screen.step }?.repetition?.count != nil
        if screen.kind == .questions || !isCounted {
          throw AnswerErrors([AnswerError(path: listKey.joined(separator: "."), message: "An item is missing")])
        }
      }
      try session.submit([:])
    }
    return try session.finish()
  }

  @Test func anyWalkEndsAsItsAnswersDoInAScript() throws {
    var finished = 0
    for seed in 0..<400 {
      let random = RandomForm(seed: seed)
      let form = try FormDefinition(json: random.source)
      guard var session = try? FormSession(form, context: random.context) else { continue }
      var dice = Dice(seed: seed)
      for count in 0..<80 where count < 25 || session.status != .reviewing {
        try make(RandomMove(in: session, of: random, &dice), in: &session, seed: seed)
        let resumed = try FormSession(form, context: random.context, draft: session.draft(includingSecrets: true))
        #expect(resumed.screen.id == session.screen.id, "seed \(seed)")
        #expect(resumed.review == session.review, "seed \(seed)")
      }
      guard session.status == .reviewing else { continue }
      finished += 1
      let result = try session.finish()
      let inputs = try Scope(form.compiled, context: random.context)
      let replayed = try AnswerRun(session.sheet, in: inputs, traces: true).result()
      #expect(replayed.answers.json == result.answers.json, "seed \(seed)")
      #expect(replayed.trace == session.stack.trace, "seed \(seed)")
    }
    #expect(finished > 200)
  }

  /// A refused move changes nothing, and the bar does not fall on one that goes on.
  private func make(_ move: RandomMove, in session: inout FormSession, seed: Int) throws {
    let before = session
    do {
      try move.apply(to: &session)
    } catch {
      #expect(session.draft() == before.draft(), "seed \(seed)")
      #expect(session.screen == before.screen, "seed \(seed)")
    }
    guard case .submit = move, session.screen.errors.isEmpty else { return }
    #expect(session.progress.ratio >= before.progress.ratio, "seed \(seed)")
  }
}
