import FormEngine

/// A trigger that ends the survey early.
struct CompleteTrigger {
  private let source: FormValue
  /// The names that it reads, itself or through calculated values.
  private let roots: Set<String>

  private var owner: Subject { Subject("a complete trigger", at: source.offset) }

  static func all(in survey: FormValue, context: ImportContext) -> [CompleteTrigger] {
    let dependencies = Dependencies(in: survey)
    let triggers = (survey["triggers"].list ?? []).filter { $0.elementType.hasPrefix("complete") }.map {
      CompleteTrigger(source: $0, roots: dependencies.roots(of: SurveyParser.roots(in: $0["expression"])))
    }
    if let mode = survey["questionsOnPageMode"].string, mode != "standard", let first = triggers.first {
      context.warn(first.owner, "runs at the end of its page, whatever 'questionsOnPageMode' says")
    }
    return triggers
  }

  /// When it fires on leaving a page, if it can. SurveyJS runs it on a page with a question that it reads.
  func condition(onPageWith names: Set<String>, isFirst: Bool, context: ImportContext) -> Fragment? {
    guard !roots.isDisjoint(with: names) || isFirst && roots.isDisjoint(with: context.declared) else { return nil }
    let when = context.expression(
      "expression", of: source, owner: owner, later: .isEmptyAnyway, otherwise: "it is left out")
    return when?.truth.constant == false ? nil : when?.truth
  }
}
