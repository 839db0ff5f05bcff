import FormEngine
import TestSupport
import Testing

struct NestedPropertyTests {
  @Test func inAnyWalkAnswersStayWithTheirItemsAndEndAsAScriptDoes() throws {
    var finished = 0
    var removals: [Int: Int] = [:]
    for seed in 0..<60 {
      let random = NestedForm(seed: seed)
      var walk = try NestedWalk(random, seed: seed)
      for count in 0..<200 where count < 60 || walk.session.status != .reviewing {
        try walk.move(wanders: count < 60)
        expectRatioWithinItsShare(walk.session.progress, seed: seed)
        if count % 4 == seed % 4 { try expectToResume(walk, seed: seed) }
      }
      removals.merge(walk.removals, uniquingKeysWith: +)
      guard walk.session.status == .reviewing else { continue }
      finished += 1
      let result = try walk.session.finish()
      Audit(choices: walk.choices, seed: seed).expect(result.answers, toFollow: random.steps)
      let scripted = AnswerRun(result.answers, in: try Scope(walk.form.compiled, context: context), traces: true)
      #expect(try scripted.result().answers == result.answers, "seed \(seed)")
      #expect(try scripted.result().trace == walk.session.stack.trace, "seed \(seed)")
    }
    #expect(finished > 40)
    #expect((0..<3).allSatisfy { removals[$0] != nil }, "items are removed at every depth")
  }

  private func expectRatioWithinItsShare(_ progress: FormProgress, seed: Int) {
    guard progress.most > 0 else { return }
    let end = Double(progress.position + 1) / Double(progress.position + progress.most)
    #expect(progress.ratio < end, "seed \(seed)")
  }

  private func expectToResume(_ walk: NestedWalk, seed: Int) throws {
    var replay = walk.session
    let askedAgain = try replay.restore(walk.session.draft()).askAgain
    #expect(Set(askedAgain).isSubset(of: walk.session.invalidPaths), "seed \(seed)")
    let resumed = try FormSession(walk.form, context: context, draft: FormDraft(json: walk.session.draft().json))
    #expect(resumed.screen.id == walk.session.screen.id, "seed \(seed)")
    #expect(resumed.review == walk.session.review, "seed \(seed)")
  }
}

/// Reads a result beside the model of its form, with none of the engine's rules.
private struct Audit {
  let choices: [[String]: String]
  let seed: Int
  /// The objects in sight, the outermost first.
  var objects: [FormValue] = []
  var name = "form"

  func expect(_ answers: FormValue, toFollow steps: [NestedForm.Step]) {
    var audit = self
    audit.objects = [answers]
    for step in steps { audit.check(step, isOnRoute: true) }
  }

  private func value(_ id: String) -> FormValue? { objects.compactMap { $0.member(id) }.last }
  private func isOpen(_ gate: String?) -> Bool { gate.map { value($0) == true } ?? true }

  private func check(_ step: NestedForm.Step, isOnRoute: Bool) {
    let applies = isOnRoute && isOpen(step.gate)
    switch step.kind {
    case .plain:
      checkContents(of: step, isOnRoute: applies)
    case .list(let field):
      let items = value(step.id)?.list ?? []
      #expect(applies || items.isEmpty, "seed \(seed): \(step.id) is off the route")
      for item in items { entering(item, namedBy: field).checkContents(of: step, isOnRoute: true) }
    case .join(let list, let field, let gate):
      for item in value(list)?.list ?? [] {
        let inside = entering(item, namedBy: field)
        inside.checkContents(of: step, isOnRoute: applies && inside.isOpen(gate))
      }
    }
  }

  private func entering(_ item: FormValue, namedBy field: String) -> Audit {
    let own = item[field].string ?? ""
    var inside = self
    inside.objects.append(item)
    inside.name = field.hasPrefix("value") ? name + "/" + own : own
    #expect(inside.name.hasPrefix(name + "/"), "seed \(seed): an item moved")
    return inside
  }

  private func checkContents(of step: NestedForm.Step, isOnRoute: Bool) {
    for child in step.children { check(child, isOnRoute: isOnRoute) }
    for field in step.fields {
      let answer = value(field.id)
      guard isOnRoute, isOpen(field.gate) else {
        #expect(answer == nil, "seed \(seed): \(field.id) is off the route")
        continue
      }
      switch field.role {
      case .tracer: #expect(answer?.string == name, "seed \(seed): \(field.id)")
      case .block: #expect(answer?["inner"].string == name, "seed \(seed): \(field.id)")
      case .chooser(let list, let gate): checkChoice(of: field, among: list, where: gate)
      case .tag, .other: #expect(answer != nil, "seed \(seed): \(field.id)")
      }
    }
  }

  private func checkChoice(of field: NestedForm.Field, among list: String, where gate: String?) {
    // With nothing on offer, the question is skipped.
    let offered = (value(list)?.list ?? []).filter { item in gate.map { item[$0] == true } ?? true }
    let meant = offered.isEmpty ? nil : choices[[name, field.id]]
    let chosen = value(field.id + "_tag")?.string
    #expect(chosen == meant, "seed \(seed): \(field.id)")
  }
}
