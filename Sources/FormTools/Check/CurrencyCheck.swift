import FormEngine

/// Finds amounts of different currencies that are added or compared with no rate between them.
struct CurrencyCheck {
  let model: FormModel

  var findings: [Finding] {
    model.statements.flatMap { statement -> [Finding] in
      let formulas = model.formulas(of: statement)
      let mixed = formulas.compactMap { formula in mixture(in: formula.term).map { (formula, $0) } }
      return (mixed + mixedBounds(of: statement)).map { formula, description in
        var finding = Finding(
          FormProblem.Code(rawValue: "mixed_currencies"), "this adds or compares " + description, at: formula.location,
          suggestion: "multiply by a rate first")
        finding.severity = .warning
        return finding
      }
    }
  }

  private func mixedBounds(of statement: Instruction) -> [(Formula, String)] {
    guard case .field(let field) = statement else { return [] }
    return [field.rules.minFrom, field.rules.maxFrom].compactMap { bound in
      bound.flatMap { bound in mixture(among: [.slot(field.slot), bound.term], testing: nil).map { (bound, $0) } }
    }
  }

  private func mixture(in term: Term, testing tested: Term? = nil) -> String? {
    switch term {
    case .filter(let list, let condition), .exists(let list, let condition):
      return mixture(in: list, testing: tested) ?? mixture(in: condition, testing: list)
    case .call(.sum, let operands) where variesByItem(operands[0]):
      return "amounts whose currency differs from item to item"
    default:
      let inner = term.operands.lazy.compactMap { mixture(in: $0, testing: tested) }.first
      return inner ?? mixture(among: weighedOperands(of: term), testing: tested)
    }
  }

  private func mixture(among terms: [Term], testing tested: Term?) -> String? {
    let codes = terms.compactMap { currency(of: $0, testing: tested) }.uniqued()
    return codes.count > 1 ? "amounts in " + codes.joined(separator: " and ") : nil
  }

  /// The operands that must all be in one currency.
  private func weighedOperands(of term: Term) -> [Term] {
    switch term {
    case .compare, .call(.min, _), .call(.max, _), .list: term.operands
    case .arithmetic(_, let rest) where rest.allSatisfy { $0.0 == .add || $0.0 == .subtract }: term.operands
    default: []
    }
  }

  /// A product has none, since either factor may be a rate.
  private func currency(of term: Term, testing tested: Term?) -> String? {
    if let slot = model.slot(readBy: term, testing: tested) { return model.fields[slot]?.shape.currency?.code }
    let carriers: [Term] =
      switch term {
      case .compare: []
      case .shared(let inner, _): [inner]
      case .coalesce(let terms): terms
      case .call(let function, let terms) where [.sum, .abs, .round, .floor, .ceil, .trunc].contains(function):
        [terms[0]]
      default: weighedOperands(of: term)
      }
    return carriers.lazy.compactMap { currency(of: $0, testing: tested) }.first
  }

  /// A `filter` is taken to pick out one currency.
  private func variesByItem(_ list: Term) -> Bool {
    guard !list.subterms.contains(where: { if case .filter = $0 { true } else { false } }),
      let field = model.slot(readBy: list).flatMap({ model.fields[$0] })
    else { return false }
    return field.rules.currencyFrom?.reads.contains { model.fields[$0]?.owner == field.owner } == true
  }
}
