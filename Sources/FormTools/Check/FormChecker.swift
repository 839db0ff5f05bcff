import FormEngine

/// `wizard check`: faults in a form that loads. A warning rests on a proof, or on answers that show the fault.
package struct FormChecker {
  let form: CompiledForm
  var explorer: Explorer
  var findings: [Finding] = []

  var model: FormModel { explorer.model }

  package static func problems(in definition: FormDefinition, today: CalendarDate, progress: ShareReport = { _ in })
    -> [FormProblem]
  {
    let form = definition.compiled
    var checker = FormChecker(form: form, explorer: Explorer(form, today: today))
    checker.checkRoutes(progress: progress)
    checker.checkDefaults()
    checker.checkTranslations()
    checker.checkRenames()
    checker.checkBlocks()
    checker.findings += CurrencyCheck(model: checker.model).findings
    return form.source.text.problems(from: checker.findings).uniqued()
  }

  mutating func report(
    _ code: String, _ message: String, at location: Location, suggestion: String? = nil,
    severity: FormProblem.Severity = .warning
  ) {
    var finding = Finding(FormProblem.Code(rawValue: code), message, at: location, suggestion: suggestion)
    finding.severity = severity
    findings.append(finding)
  }

  private mutating func checkDefaults() {
    // With every other answer unknown, and in two eras, a refusal cannot be anyone's fault but the form's.
    var scopes = [1000, 9000].compactMap { CalendarDate(year: $0, month: 1, day: 1) }.map {
      Scope(unknown: form, today: $0)
    }
    for field in form.inputs + form.steps.flatMap(\.fields) where field.role == .question && !field.hasEmptyChoiceList {
      guard let location = field.defaultFrom?.location ?? field.defaultValue.map(Location.init) else { continue }
      let errors = scopes.indices.compactMap { index -> AnswerError? in
        defer { scopes[index][field.slot] = .undecided }
        do throws(AnswerError) { try AnswerReader.fill(field, given: nil, style: .data, in: &scopes[index]) } catch {
          return error
        }
        return nil
      }
      if errors.count == 2, errors[0] == errors[1], errors[0].code != .required {
        report("invalid_default", "the default of '\(field.id)' is refused: \(errors[0].message)", at: location)
      }
    }
  }

  private mutating func checkRenames() {
    let byItem = Dictionary(grouping: form.steps.flatMap(\.fields), by: \.owner)
    for fields in byItem.values {
      let ids = Set(fields.map(\.id))
      for field in fields {
        guard let earlier = field.renamedFrom.first(where: { $0 != field.id && ids.contains($0) }) else { continue }
        report(
          "ignored_rename", "'\(earlier)' is still a field, so its saved answers do not go to '\(field.id)'",
          at: field.location, suggestion: "give that field a new id; 'key' keeps its name in results")
      }
    }
  }

  private mutating func checkBlocks() {
    for block in form.source.unusedBlocks {
      report(
        "unused_block", "no step uses the block '\(block.key.clipped())', so its fields have not been checked",
        at: Location(block.value))
    }
  }

  private mutating func checkTranslations() {
    let languages = form.languages.map(Wording.base).uniqued()
    var seen: Set<Location> = []
    for text in form.translations where seen.insert(text.location).inserted {
      let missing = languages.filter { !text.tags.map(Wording.base).contains($0) }
      if !missing.isEmpty {
        report(
          "missing_translation", "this text has no translation into \(missing.joined(separator: ", "))",
          at: text.location)
      }
    }
  }
}
