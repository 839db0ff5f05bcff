import FormEngine

/// Numbers, dates and places in a list, which fall into stretches between the values that the form names.
extension Candidates {
  /// Which item of a repeat to look at. Zero stands for a repeat with no items.
  func indices(of repetition: Repetition) -> [Candidate] {
    let most = repetition.count == nil ? repetition.max : Limits.items
    let cuts = (model.literals[repetition.indexSlot] ?? []).compactMap(\.coordinate) + [1, 2, 3].map(ExactDecimal.init)
    let sizes = (model.contests[repetition.listSlot] ?? []).flatMap { [$0.0, $0.1] }.flatMap(\.subterms).compactMap {
      term in
      if case .constant(let value) = term, let size = value.number?.integer, size <= 50 {
        ExactDecimal(size)
      } else {
        nil
      }
    }
    let cells = Self.cells(of: Span(low: ExactDecimal(1), high: ExactDecimal(most)), cutAt: cuts + sizes, decimals: 0)
    return cells.compactMap { cell in
      cell.low.map { Candidate(value: .number($0), certainty: cell.isPoint ? .fixed : .within(cell)) }
    }
      + (most > 8 ? [Candidate(value: Value(8), certainty: .loose, isSpare: true)] : [])
      + (repetition.count == nil && repetition.min == 0 ? [Candidate(value: Value(0), certainty: .fixed)] : [])
  }

  func ordered(for field: Field, within limit: Span) -> [Candidate] {
    let decimals = field.orderedDecimals
    let range = Span(low: field.rules.min?.coordinate, high: field.rules.max?.coordinate).intersection(limit)
      .intersection(Span(all: field.shape.type))
    var cuts = literals(of: field).compactMap(\.coordinate)
    if field.role == .question, looksForCrossings {
      cuts += (model.contests[field.slot] ?? []).flatMap {
        crossings(of: $0, by: field, in: range, decimals: decimals ?? 2)
      }
    }
    if decimals == 0, let low = range.low?.rounded(to: 0)?.integer, let high = range.high?.rounded(to: 0)?.integer,
      (0..<24).contains(high - low)
    {
      cuts += (low...high).map(ExactDecimal.init)
    }
    let today = scope.today.ordinal
    let usual =
      switch field.shape.type {
      case .date: [0, -10, 10, -150, 150, -400, 400, -3650, -11_000, -29_000].map { today + $0 }
      case .time: [570, 0, 1439]
      case .datetime: [0, -10, 10, -400, 400].map { (today + $0) * DateTime.minutesInDay + 570 }
      default: [10, 1, 0, 2, 100, 1000, 1_000_000, -1, -1000]
      }
    let offered = AnswerReader.defaultValue(of: field, in: scope)?.coordinate
    let favourites = (offered.map { [$0] } ?? []) + usual.map(ExactDecimal.init)
    let cells = Self.cells(of: range, cutAt: cuts, decimals: decimals)
    var main = [Candidate]()
    var spares = [Candidate]()
    for cell in cells {
      let rounded = [cell.low, cell.high].flatMap { end in
        [-1, 1].compactMap { end?.rounded(to: 2)?.adding(ExactDecimal(Int64($0), exponent: -2) ?? .zero) }
      }
      let middle = cell.low.flatMap { cell.high?.adding($0)?.divided(by: ExactDecimal(2)) }
      let ends = decimals == nil && !cell.isPoint ? rounded + [middle] : [cell.low, cell.high]
      let points = (favourites + ends.compactMap { $0 }).filter(cell.contains).uniqued()
      var values = (points.isEmpty ? [cell.low ?? cell.high ?? .zero] : points).compactMap {
        Value($0, as: field.shape.type)
      }
      if field.shape.isMonth { values = Self.months(near: values, in: cell) }
      main += values.prefix(1).map { Candidate(value: $0, certainty: cell.isPoint ? .fixed : .within(cell)) }
      spares += values.dropFirst().map { Candidate(value: $0, certainty: .loose, isSpare: true) }
    }
    func rank(_ candidate: Candidate) -> Int {
      candidate.value.coordinate.flatMap(favourites.firstIndex) ?? favourites.count
    }
    return main.sorted { rank($0) < rank($1) } + spares.sorted { rank($0) < rank($1) }
  }

  /// The first days of the months of these dates, or of the months after, that lie in a cell.
  private static func months(near dates: [Value], in cell: Span) -> [Value] {
    let starts = dates.compactMap(\.date).flatMap { [$0.startOfMonth, $0.startOfMonth.adding(days: 31)?.startOfMonth] }
    return starts.compactMap { $0.map(Value.date) }.filter { $0.coordinate.map(cell.contains) == true }.uniqued()
  }

  /// Each cut that the field can hold, and each stretch between two cuts. Together they cover the range.
  private static func cells(of range: Span, cutAt cuts: [ExactDecimal], decimals: Int?) -> [Span] {
    let places = decimals ?? 100
    guard let unit = ExactDecimal(1, exponent: -places) else { return [range] }
    func floor(_ number: ExactDecimal) -> ExactDecimal? {
      number.rounded(to: places).flatMap { $0 > number ? $0.adding(unit.negated) : $0 }
    }
    func ceiling(_ number: ExactDecimal) -> ExactDecimal? { floor(number.negated)?.negated }
    let range = Span(low: range.low.flatMap(ceiling), high: range.high.flatMap(floor))
    var cells = [Span]()
    var low = ExactDecimal?.none
    for cut in Set(cuts).sorted() {
      let isHeld = cut.decimals <= places
      cells += [Span(low: low, high: isHeld ? cut.adding(unit.negated) : floor(cut))] + (isHeld ? [Span(cut)] : [])
      low = isHeld ? cut.adding(unit) : ceiling(cut)
    }
    return (cells + [Span(low: low, high: nil)]).map(range.intersection).filter { !$0.isEmpty }
  }

  /// Where the field's value changes the order of two terms, given the answers before it. Found by bisection.
  private func crossings(of contest: (Term, Term), by field: Field, in range: Span, decimals: Int) -> [ExactDecimal] {
    var computed = Set<Int>()
    var pending = contest.0.slots + contest.1.slots
    while let slot = pending.popLast() {
      guard slot > field.slot, computed.insert(slot).inserted else { continue }
      guard let reads = model.fields[slot]?.formula?.reads, computed.count <= 16 else { return [] }
      pending += reads
    }
    for (own, other) in [contest, (contest.1, contest.0)] {
      if case .slot(field.slot) = own, other.slots.allSatisfy({ $0 < field.slot }) {
        return scope.evaluate(other).coordinate.map { [$0] } ?? []
      }
    }
    var trial = scope
    let later = computed.sorted().compactMap { model.fields[$0] }
    func holds(_ comparison: Term.Comparison, at point: ExactDecimal) -> Bool {
      trial[field.slot] = Value(point, as: field.shape.type) ?? .absent
      for field in later { trial[field.slot] = (try? AnswerReader.computed(field, in: trial)) ?? .absent }
      return trial.truth(of: .compare(comparison, contest.0, contest.1)).isTrue
    }
    let reach =
      switch field.shape.type {
      case .date: Span(low: ExactDecimal(366), high: ExactDecimal(3_000_000))
      case .datetime: Span(all: .datetime)
      default: Span(low: ExactDecimal(-1_000_000_000), high: ExactDecimal(1_000_000_000))
      }
    let searched = range.intersection(reach)
    return [Term.Comparison.less, .atMost].flatMap { comparison -> [ExactDecimal] in
      guard !searched.isEmpty, var low = searched.low, var high = searched.high,
        let half = ExactDecimal(5, exponent: -1)
      else { return [] }
      let atLow = holds(comparison, at: low)
      guard atLow != holds(comparison, at: high) else { return [] }
      while let middle = low.adding(high)?.multiplied(by: half)?.rounded(to: decimals), low < middle, middle < high {
        if holds(comparison, at: middle) == atLow { low = middle } else { high = middle }
      }
      return [low, high]
    }
  }
}
