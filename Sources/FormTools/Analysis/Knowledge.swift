import FormEngine

/// What holds for every answer that a tried value stands for. Proofs rest on this, never on the value alone.
enum Certainty: Equatable {
  /// All give this very value.
  case fixed
  /// All are present, and lie in the span.
  case within(Span)
  /// All are present, and agree with it on the literals that the form compares the field with.
  case alike
  case loose

  /// The span that holds all the answers that a value stands for, if one is known.
  func span(around value: Value) -> Span? {
    switch self {
    case .fixed: value.coordinate.map(Span.init)
    case .within(let span): span
    case .alike, .loose: nil
    }
  }
}

/// Why something came out as it did.
struct Explanation {
  /// The slots whose values decided it.
  var slots: Set<Int> = []
  /// Whether it comes out so for every answer that those values stand for.
  var isExact = true

  static func + (a: Explanation, b: Explanation) -> Explanation {
    Explanation(slots: a.slots.union(b.slots), isExact: a.isExact && b.isExact)
  }

  var inexact: Explanation { Explanation(slots: slots, isExact: false) }
}

/// A scope, with the certainty of each slot, and interval arithmetic over it.
struct Knowledge {
  struct Finding {
    var certainty: Certainty
    var slots: Set<Int>

    var explanation: Explanation { Explanation(slots: slots, isExact: certainty == .fixed) }
  }

  let model: FormModel
  var scope: Scope

  var certainties: [Certainty]
  /// Slots below this are taken as given, and so is today's date.
  var firstFreeSlot: Int?

  init(_ scope: Scope, of model: FormModel) {
    self.model = model
    self.scope = scope
    certainties = Array(repeating: .loose, count: scope.form.slotCount)
  }

  func explain(_ terms: [Term]) -> Explanation { terms.reduce(Explanation()) { $0 + examine($1).explanation } }

  func examine(_ term: Term) -> Finding {
    switch term {
    case .constant: return Finding(certainty: .fixed, slots: [])
    case .today: return Finding(certainty: firstFreeSlot == nil ? .within(.everything) : .fixed, slots: [])
    case .slot(let slot):
      if slot < firstFreeSlot ?? 0 { return Finding(certainty: .fixed, slots: []) }
      return Finding(certainty: certainties[slot] == .alike ? .loose : certainties[slot], slots: [slot])
    case .shared(let inner, _): return examine(inner)
    case .exists(let list, .constant) where isAlike(list): return Finding(certainty: .fixed, slots: Set(list.slots))
    case .call(.size, let operands) where isAlike(operands[0]):
      return Finding(certainty: .within(Span(low: ExactDecimal(1), high: nil)), slots: Set(operands[0].slots))
    case .filter(let list, _), .exists(let list, _), .label(let list, _, _), .column(let list, _):
      let finding = examine(list)
      if finding.certainty == .fixed, scope.evaluate(list).isAbsent { return finding }
      let free = Set(model.slots(decidingOn: term).filter { $0 >= firstFreeSlot ?? 0 })
      let isGiven = firstFreeSlot != nil && free.isEmpty
      return Finding(certainty: isGiven ? .fixed : .loose, slots: free)
    case .all(let terms): return junction(terms, decisive: false)
    case .any(let terms): return junction(terms, decisive: true)
    case .choose(let cases, let otherwise):
      guard let index = cases.firstIndex(where: { scope.truth(of: $0.condition).isTrue }) else {
        return select(otherwise, after: cases.map(\.condition))
      }
      return select(cases[index].result, after: cases[...index].map(\.condition))
    case .coalesce(let terms):
      let index = terms.firstIndex { !scope.evaluate($0).isAbsent } ?? terms.count - 1
      return select(terms[index], after: Array(terms[..<index]))
    default: return examineOperands(of: term)
    }
  }

  private func examineOperands(of term: Term) -> Finding {
    let parts = term.operands.map(examine)
    var finding = Finding(certainty: .fixed, slots: parts.reduce(into: []) { $0.formUnion($1.slots) })
    if parts.allSatisfy({ $0.certainty == .fixed }) { return finding }
    let values = term.operands.map(scope.evaluate)
    if case .list = term {
      finding.certainty = .loose
    } else if let absent = parts.indices.first(where: { parts[$0].certainty == .fixed && values[$0].isAbsent }) {
      return parts[absent]
    } else {
      let spans = zip(parts, values).map { part, value in part.certainty.span(around: value) }
      finding.certainty = isSettledByLiterals(term) ? .fixed : combine(spans, in: term, values: values)
    }
    return finding
  }

  private func junction(_ terms: [Term], decisive: Bool) -> Finding {
    let deciding = terms.filter { scope.truth(of: $0) == .boolean(decisive) }.map(examine)
    if let finding = deciding.first(where: { $0.certainty == .fixed }) ?? deciding.first { return finding }
    let explanation = explain(terms)
    return Finding(certainty: explanation.isExact ? .fixed : .loose, slots: explanation.slots)
  }

  private func select(_ chosen: Term, after passed: [Term]) -> Finding {
    let way = explain(passed)
    let finding = examine(chosen)
    return Finding(certainty: way.isExact ? finding.certainty : .loose, slots: way.slots.union(finding.slots))
  }

  private func isAlike(_ term: Term) -> Bool {
    if case .slot(let slot) = term { slot >= firstFreeSlot ?? 0 && certainties[slot] == .alike } else { false }
  }

  private func isSettledByLiterals(_ term: Term) -> Bool {
    if case .call(.has, let operands) = term { return isAlike(operands[0]) }
    return term.literalTest.map { certainties[$0.slot] == .alike && $0.isEquality } ?? false
  }

  private func combine(_ spans: [Span?], in term: Term, values: [Value]) -> Certainty {
    guard let first = spans[0] else { return .loose }
    if case .compare(.within, _, .constant(let list)) = term {
      return list.elements.compactMap(\.coordinate).contains(where: first.contains) ? .loose : .fixed
    }
    let known = spans.compactMap { $0 }
    guard known.count == spans.count, let last = known.last else { return .loose }
    var span: Span?
    switch term {
    case .compare(let comparison, _, _):
      let isApart = first.isBelow(last) || last.isBelow(first)
      // Spans that share only an end still settle a comparison for which that end is on the same side.
      let touchesFromBelow = [.atMost, .greater].contains(comparison) && first.isAtMost(last)
      let touchesFromAbove = [.atLeast, .less].contains(comparison) && last.isAtMost(first)
      return isApart || touchesFromBelow || touchesFromAbove ? .fixed : .loose
    case .call(.has, _): return .fixed
    case .arithmetic(_, let rest):
      span = zip(rest, known.dropFirst()).reduce(first as Span?) { $0?.applying($1.0.0, $1.1) }
    case .call(.daysBetween, _): span = last.applying(.subtract, first)
    case .call(.abs, _): span = first.low?.isNegative == false ? first : Span(low: .zero, high: nil)
    case .call(.min, _):
      span = Span(
        low: known.allSatisfy { $0.low != nil } ? known.compactMap(\.low).min() : nil,
        high: known.compactMap(\.high).min())
    case .call(.max, _):
      span = Span(
        low: known.compactMap(\.low).max(),
        high: known.allSatisfy { $0.high != nil } ? known.compactMap(\.high).max() : nil)
    case .call(let function, _)
    where [.addDays, .addMonths, .endOfMonth, .round].contains(function) && (known.count == 1 || last.isPoint):
      span = first.map { end in
        Value(end, as: function == .round ? .number : .date).flatMap {
          scope.evaluate(.call(function, ([$0] + values.dropFirst()).map(Term.constant))).coordinate
        }
      }
    default: break
    }
    return span.map(Certainty.within) ?? .loose
  }
}
