extension Value {
  package mutating func apply(_ sign: Term.Operator, _ operand: Value) {
    switch (self, operand) {
    case (.number(let a), .number(let b)):
      switch sign {
      case .add: self = Value(computed: a.adding(b))
      case .subtract: self = Value(computed: a.adding(b.negated))
      case .multiply: self = Value(computed: a.multiplied(by: b))
      case .divide: self = Value(computed: a.divided(by: b))
      case .remainder: self = Value(computed: a.remainder(dividingBy: b))
      }
    case (.text(let a), .text(let b)): self = Value(computed: a + b)
    case (.failed, _), (_, .failed): self = .failed
    case (.absent, _), (_, .absent): self = .absent
    default: self = alsoWaiting(for: operand)
    }
  }

  /// `self && other` for verdicts, which may be unknown or failed.
  package func and(_ other: @autoclosure () -> Value) -> Value {
    if isTrue { return other() }
    guard isUnknown else { return self }
    let other = other()
    return other.isFalse ? other : alsoWaiting(for: other)
  }

  package var isFalse: Bool { if case .boolean(false) = self { true } else { false } }
}
