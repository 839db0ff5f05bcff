/// The lengths, pattern, bounds and checks that a field's value must keep to.
extension Field {
  /// - Precondition: The value is present, and already in the field's slot, where its checks read it.
  func enforceRules(on value: Value, in scope: Scope) throws(Objection) {
    if !hasChoices, case .text(let text) = value {
      try enforceTextRules(on: text)
    } else if selection != .one {
      try enforceBounds(on: selection == .several ? Value(value.elements.count) : value, in: scope)
    }
    if let wanted = rules.mustBe, value != .boolean(wanted) {
      throw Objection(.check, .mustBe, scope.wording.say(wanted ? .yes : .no))
    }
    for check in checks {
      let verdict = scope.test(check.assertion)
      if case .failed = verdict { throw .notComputable }
      if verdict.isFalse { throw Objection(.check, saying: check.message) }
    }
  }

  /// Refuses, without the cost of reading it, a text that no cleaning could bring within the field's length.
  func refuseIfFarTooLong(_ text: String) throws(Objection) {
    let mostBytesForScalar = 16
    if text.trimmed.utf8.count / mostBytesForScalar > max(rules.maxLength, Limits.textLength) {
      throw tooLong
    }
  }

  private var tooLong: Objection {
    Objection(.tooLarge, rules.maxLength == 1 ? .tooLongForOne : .tooLong, bound: rules.maxLength)
  }

  private func enforceTextRules(on text: String) throws(Objection) {
    let length = text.length
    if length < rules.minLength {
      throw Objection(.tooSmall, .tooShort, bound: rules.minLength)
    }
    if length > rules.maxLength { throw tooLong }
    guard let pattern = rules.pattern, !pattern.matches(text) else { return }
    if let message = rules.patternMessage { throw Objection(.pattern, saying: message) }
    throw Objection(.pattern, .pattern, pattern.source)
  }

  private func enforceBounds(on size: Value, in scope: Scope) throws(Objection) {
    if let least = rules.min, size.precedes(least) { throw objection(.tooSmall, bound: least, in: scope) }
    if let formula = rules.minFrom {
      let least = try bound(from: formula, isUpper: false, in: scope)
      if size.precedes(least) { throw objection(.tooSmall, bound: least, secrecy: formula.shape.secrecy, in: scope) }
    }
    if let most = rules.max, most.precedes(size) { throw objection(.tooLarge, bound: most, in: scope) }
    if let formula = rules.maxFrom {
      let most = try bound(from: formula, isUpper: true, in: scope)
      if most.precedes(size) { throw objection(.tooLarge, bound: most, secrecy: formula.shape.secrecy, in: scope) }
    }
  }

  func bound(from formula: Formula, isUpper: Bool, in scope: Scope) throws(Objection) -> Value {
    let bound = scope.evaluate(formula.term)
    if case .failed = bound { throw .notComputable }
    return kind.bounds.widened(bound, isUpper: isUpper)
  }

  private func objection(_ code: AnswerError.Code, bound: Value, secrecy: Secrecy = .none, in scope: Scope) -> Objection
  {
    var shape = boundShape(in: scope)
    shape.secrecy = secrecy
    let message = code == .tooSmall ? kind.bounds.tooSmall : kind.bounds.tooLarge
    let written = secrecy == .none ? shape.written(bound) : nil
    return Objection(code, message, bound: written, shownAs: scope.formatter.display(bound, as: shape))
  }
}
