import FormEngine

/// A trigger that ends the survey early.
struct CompleteTrigger {
  private let source: FormValue
  /// The names that it reads, itself or through calculated values.
  private var roots: Set<String> = []

  /// The survey's complete triggers. Each trigger of another kind gets a warning.
  static func all(in survey: FormValue, context: ImportContext) -> [CompleteTrigger] {
    let calculated = Dictionary(
      (survey["calculatedValues"].list ?? []).map { ($0["name"].spelling?.caseless ?? "", SurveyParser.roots(of: $0)) }
    ) { $1 }
    return (survey["triggers"].list ?? []).compactMap { source in
      let type = source["type"].string?.lowercased() ?? ""
      guard type.hasPrefix("complete") else {
        let target = source["setToName"].string ?? source["gotoName"].string ?? source["name"].string ?? ""
        context.warn(
          "question '\(target)'",
          "is the target of a '\(type.clipped())' trigger, which has no counterpart here; the trigger is left out")
        return nil
      }
      if let mode = survey["questionsOnPageMode"].string, mode != "standard" {
        context.warn("a complete trigger", "runs at the end of its page, whatever 'questionsOnPageMode' says")
      }
      var trigger = CompleteTrigger(source: source)
      var open = SurveyParser.roots(of: source)
      while let name = open.popLast() {
        if trigger.roots.insert(name).inserted { open += calculated[name] ?? [] }
      }
      trigger.roots.subtract(calculated.keys)
      return trigger
    }
  }

  /// When it fires on leaving a page, if it can. SurveyJS runs it on a page with a question that it reads.
  func condition(onPageWith names: Set<String>, isFirst: Bool, context: ImportContext) -> Fragment? {
    guard !roots.isDisjoint(with: names) || isFirst && roots.isDisjoint(with: context.declared) else { return nil }
    let when = context.expression("expression", of: source, owner: "a complete trigger", otherwise: "it is left out")
    return when?.truth.constant == false ? nil : when?.truth
  }
}
