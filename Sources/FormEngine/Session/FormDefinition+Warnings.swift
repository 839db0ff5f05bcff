extension FormDefinition {
  /// Slips in the form's Swift that do not stop it from loading. Expect none in a test.
  ///
  /// They are `options` that are no object, a ``FieldDeclaration/computed()`` field that no code computes, and a name
  /// that a step reads but does not declare in `reads`. To find the last two, this calls each step's methods with
  /// every answer blank, so it misses a name that is read only when another has a value.
  public var warnings: [FormProblem] {
    // Any day will do, since what the methods return is not used.
    guard let day = CalendarDate(year: 2000, month: 1, day: 1) else { preconditionFailure("that day exists") }
    let blank = Scope(compiled, today: day, language: nil)
    var findings = compiled.source.ownersOfUnreadableOptions.map(Finding.unreadableOptions)
    for step in compiled.steps where step.isFromSwift {
      for var finding in step.slips(in: blank) {
        finding.message = "step '\(step.id)': " + finding.message
        findings.append(finding)
      }
    }
    return SourceText(bytes: []).problems(from: findings)
  }
}

extension Step {
  fileprivate func slips(in blank: Scope) -> [Finding] {
    var findings = host.declaration.ownersOfUnreadableOptions.map(Finding.unreadableOptions)
    var undeclared = StepAnswers.watch(self, in: blank) { _ = $0.applies($1) }.undeclared
    for field in fields where field.role == .computed && field.formula == nil {
      let watch = StepAnswers.watch(self, in: blank) { _ = $0.compute(field.id, from: $1) }
      undeclared += watch.undeclared
      if watch.foundNoCode { findings.append(.noCode(for: field)) }
    }
    undeclared += StepAnswers.watch(self, in: blank) { _ = $0.check($1) }.undeclared
    return findings + undeclared.uniqued().map(Finding.undeclaredRead)
  }
}

extension Finding {
  fileprivate static func unreadableOptions(of owner: String) -> Finding {
    warning(
      .invalidValue, "the options of \(owner) are not an object, so they are ignored",
      suggestion: #"write them with colons, as in ["sensitive": true]"#)
  }

  fileprivate static func noCode(for field: Field) -> Finding {
    warning(
      .missingKey, "'\(field.id)' is computed, but no code computes it, so it is always blank",
      suggestion: "declare it in a type of your own that implements compute(_:from:), or give it a 'value'")
  }

  fileprivate static func undeclaredRead(of name: String) -> Finding {
    warning(
      .unknownName, "its code reads '\(name.clipped())', which is not in 'reads', so it is always blank",
      suggestion: "add it to 'reads'")
  }

  private static func warning(_ code: FormProblem.Code, _ message: String, suggestion: String) -> Finding {
    var finding = Finding(code, message, at: .nowhere, suggestion: suggestion)
    finding.severity = .warning
    return finding
  }
}
