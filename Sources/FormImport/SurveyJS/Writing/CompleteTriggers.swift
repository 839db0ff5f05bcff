import FormEngine

/// The triggers that end a survey early.
enum CompleteTriggers {
  /// The triggers that run on leaving each page. SurveyJS runs one on every page with a question that it reads.
  static func byPage(of survey: FormValue, context: ImportContext) -> [[FormValue]] {
    let pages = survey["pages"].list ?? []
    let triggers = (survey["triggers"].list ?? []).filter { $0.elementType.hasPrefix("complete") }
    var found = [[FormValue]](repeating: [], count: pages.count)
    guard let first = triggers.first, !pages.isEmpty else { return found }
    if let mode = survey["questionsOnPageMode"].string, mode != "standard" {
      context.warn(subject(first), "runs at the end of its page, whatever 'questionsOnPageMode' says")
    }
    var pagesByName: [String: [Int]] = [:]
    for (index, page) in pages.enumerated() {
      for name in page.definedNames { pagesByName[name, default: []].append(index) }
    }
    let dependencies = Dependencies(in: survey)
    for trigger in triggers {
      let roots = dependencies.roots(of: SurveyParser.roots(in: trigger["expression"]))
      let readsOnlyInputs = roots.isDisjoint(with: context.declared)
      let places = readsOnlyInputs ? [0] : Set(roots.flatMap { pagesByName[$0] ?? [] })
      for index in places { found[index].append(trigger) }
    }
    return found
  }

  /// When any of these triggers fires, on the answers so far.
  static func condition(of triggers: [FormValue], context: ImportContext) -> Fragment {
    let conditions = triggers.compactMap {
      context.expression("expression", of: $0, owner: subject($0), later: .isEmptyAnyway, otherwise: "it is left out")
    }
    return .any(conditions.map(\.truth))
  }

  private static func subject(_ trigger: FormValue) -> Subject { Subject("a complete trigger", at: trigger.offset) }
}
