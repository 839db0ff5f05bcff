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

  /// Its inputs and answers.
  var given: String { source["inputs"].json + source["answers"].json }

  /// A scenario that expects whatever some answers give now, and what that is.
  static func observed(
    name: String, _ example: Explorer.Example, today: CalendarDate, isGenerated: Bool, form: CompiledForm
  )
    -> (scenario: Scenario, seen: Observation)
  {
    var scenario = Scenario(
      source: FormValue(members: [
        "name": FormValue(name), "generated": isGenerated ? true : nil, "today": FormValue(today),
        "inputs": example.inputs == [:] ? nil : example.inputs, "answers": example.answers,
      ]))
    let seen = scenario.observe(form, defaults: FormContext(today: today))
    scenario.source.set("expect", to: expectation(of: seen, in: form))
    return (scenario, seen)
  }

  private static func expectation(of seen: Observation, in form: CompiledForm) -> FormValue {
    guard let outcome = seen.outcome else {
      return [
        "errors": FormValue(seen.errors.map { ["path": FormValue($0.path), "code": FormValue($0.code.rawValue)] })
      ]
    }
    var values = DocumentBuilder(seen.values)
    // Such a question would give no error if it came to be asked by mistake, so its absence is expected.
    for field in form.steps.flatMap(\.fields) where field.hasDefault && field.when != nil && field.owner < 0 {
      let path = field.key.map(AnswerPath.Part.key)
      if field.isOutput { values.put(.blank, at: path[...], replaces: false) }
    }
    let route = FormValue(seen.route.map { FormValue($0) })
    return ["outcome": FormValue(outcome), "route": route, "values": values.document]
  }

  func observe(_ form: CompiledForm, defaults: FormContext) -> Observation {
    var context = defaults
    context.today = source["today"].date ?? defaults.today
    for input in source["inputs"].members ?? [] { context.inputs[input.key] = input.value }
    // Inputs that have `from` are alike on every run, so that a scenario need not name them.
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
    let wantedNames = Set(wanted)
    let gotNames = Set(got.map(\.name))
    var lines = wanted.filter { !gotNames.contains($0) }.map { "expected the error \($0), which did not come" }
    lines += got.filter { !wantedNames.contains($0.name) }.map { "unexpected error \($0.name): \($0.message)" }
    guard lines.isEmpty else { return lines }
    if let outcome = expect["outcome"].string, outcome != seen.outcome {
      lines.append("outcome: expected \(outcome), got \(seen.outcome ?? "errors")")
    }
    if let route = expect["route"].list?.compactMap(\.string), route != seen.route {
      lines += [
        "route: expected \(route.joined(separator: " > "))", "            got \(seen.route.joined(separator: " > "))",
      ]
    }
    let values = Dictionary((seen.values.members ?? []).map { ($0.key, $0.value) }) { $1 }
    for member in expect["values"].members ?? [] {
      let path = AnswerPath(member.key, in: keys).parts
      let isKey = path == [.key(member.key)]
      let value = isKey ? values[member.key] : seen.values.value(at: path)
      lines += Self.differences(at: member.key, wanted: member.value, got: value ?? .blank)
      if isKey, keys.index(of: member.key) == nil {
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
