import FormEngine

/// Answers, inputs and a date, with what they must give.
package struct Scenario {
  /// What running a scenario gave.
  struct Observation {
    var outcome: String?
    var route: [String] = []
    var values: FormValue = [:]
    var errors: [AnswerError] = []
    var covered: Set<Coverage.Item> = []
  }

  package var source: FormValue

  package var name: String { source["name"].string ?? "" }
  var isGenerated: Bool { source["generated"].bool == true }

  /// A scenario that expects whatever these answers give now.
  init(name: String, inputs: FormValue, answers: FormValue, today: CalendarDate, isGenerated: Bool, form: CompiledForm)
  {
    source = FormValue(members: [
      "name": FormValue(name), "generated": isGenerated ? true : nil, "today": FormValue(today),
      "inputs": inputs == [:] ? nil : inputs, "answers": answers,
    ])
    var seen = observe(form, defaults: FormContext(today: today))
    // Such a question would give no error if it came to be asked by mistake, so its absence is expected.
    for field in form.steps.flatMap(\.fields) where field.hasDefault && field.when != nil && field.owner < 0 {
      let path = field.key.map(AnswerPath.Part.key)
      if field.isOutput, seen.values.value(at: path) == nil { seen.values.put(.blank, at: path[...]) }
    }
    let errors = FormValue(seen.errors.map { ["path": FormValue($0.path), "code": FormValue($0.code.rawValue)] })
    source.set(
      "expect",
      to: seen.outcome.map {
        ["outcome": FormValue($0), "route": FormValue(seen.route.map { FormValue($0) }), "values": seen.values]
      } ?? ["errors": errors])
  }

  init(source: FormValue) { self.source = source }

  func observe(_ form: CompiledForm, defaults: FormContext) -> Observation {
    var context = defaults
    context.today = source["today"].date ?? defaults.today
    for input in source["inputs"].members ?? [] { context.inputs[input.key] = input.value }
    var generator = SteadyGenerator()
    context.generateInputs(for: form, at: 12 * 60, using: &generator)
    let recorder = Coverage.Recorder()
    do {
      var scope = try Scope(form, context: context)
      scope.observer = recorder.record
      scope.hostRole = .assumed
      let run = AnswerRun(source.member("answers") ?? [:], in: scope, surveys: true)
      let result = try? run.result()
      let route = (run.survey?.route ?? []).map { form.steps[$0].id }
      return Observation(
        outcome: result?.outcome, route: route, values: result?.answers ?? [:], errors: run.errors,
        covered: recorder.items(after: run))
    } catch {
      return Observation(errors: error.errors)
    }
  }

  /// How what was observed differs from what is expected, a line for each difference.
  func differences(from seen: Observation, keys: KeyTree) -> [String] {
    let expect = source["expect"]
    let wanted = (expect["errors"].list ?? []).map { "\($0["path"].string ?? "") (\($0["code"].string ?? ""))" }
    let got = seen.errors.map { (name: "\($0.path) (\($0.code))", message: $0.message) }
    var lines = wanted.filter { !got.map(\.name).contains($0) }.map { "expected the error \($0), which did not come" }
    lines += got.filter { !wanted.contains($0.name) }.map { "unexpected error \($0.name): \($0.message)" }
    guard lines.isEmpty else { return lines }
    if let outcome = expect["outcome"].string, outcome != seen.outcome {
      lines.append("outcome: expected \(outcome), got \(seen.outcome ?? "errors")")
    }
    if let route = expect["route"].list?.compactMap(\.string), route != seen.route {
      lines += [
        "route: expected \(route.joined(separator: " > "))", "            got \(seen.route.joined(separator: " > "))",
      ]
    }
    for member in expect["values"].members ?? [] {
      lines += Self.differences(
        at: member.key, wanted: member.value,
        got: seen.values.value(at: AnswerPath(member.key, in: keys).parts) ?? .blank)
      if AnswerPath(member.key, in: keys).parts == [.key(member.key)], keys.index(of: member.key) == nil {
        lines.append("\(member.key): the form has no such key")
      }
    }
    return lines
  }

  private static func differences(at path: String, wanted: FormValue, got: FormValue) -> [String] {
    // An object whose members are all absent is itself absent.
    if let members = wanted.members, got.members != nil || got.isBlank && !members.isEmpty {
      return members.flatMap { differences(at: "\(path).\($0.key)", wanted: $0.value, got: got[$0.key]) }
    }
    if let list = wanted.list, list.count == got.list?.count {
      return list.indices.flatMap { differences(at: "\(path)[\($0)]", wanted: list[$0], got: got[$0]) }
    }
    func shown(_ value: FormValue) -> String {
      if value.isBlank { return "nothing" }
      return got.isSensitive ? .mask : value.description
    }
    return wanted == got ? [] : ["\(path): expected \(shown(wanted)), got \(shown(got))"]
  }
}

/// Fills inputs that have `from` alike on every run, so that a scenario need not name them. It is Knuth's MMIX generator.
private struct SteadyGenerator: RandomNumberGenerator {
  private var state: UInt64 = 1

  mutating func next() -> UInt64 {
    state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    return state
  }
}
