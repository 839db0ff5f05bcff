import FormEngine

/// Numbers, dates and places in a list, which fall into stretches between the values that the form names.
extension Candidates {
  /// A list is made as long as a number that it is compared with, up to this length.
  private static let longestComparedList = 50
  /// The length of a list that is tried in case a sum over it has to be large.
  private static let spareListLength = 8
  /// A range of at most this many whole numbers has each of them tried.
  private static let mostEnumeratedNumbers = 24
  /// A crossing is not looked for through more computed fields than this.
  private static let mostComputedFields = 16

  /// Which item of a repeat to look at. Zero stands for a repeat with no items.
  func indices(of repetition: Repetition) -> [Candidate] {
    let most = repetition.count == nil ? repetition.max : Limits.items
    let namedPlaces = (model.literals[repetition.indexSlot] ?? []).compactMap(\.coordinate)
    let firstPlaces = [1, 2, 3].map(ExactDecimal.init)
    let cuts = namedPlaces + firstPlaces + comparedLengths(of: repetition)
    let cells = Self.cells(of: Span(low: ExactDecimal(1), high: ExactDecimal(most)), cutAt: cuts, decimals: 0)
    var candidates = cells.compactMap { cell in cell.low.map { Candidate(.number($0), standingFor: cell) } }
    if most > Self.spareListLength {
      candidates.append(Candidate(value: Value(Self.spareListLength), certainty: .loose, isSpare: true))
    }
    if repetition.count == nil, repetition.min == 0 { candidates.append(Candidate(value: Value(0), certainty: .fixed)) }
    return candidates
  }

  private func comparedLengths(of repetition: Repetition) -> [ExactDecimal] {
    model.comparedTerms(around: repetition.listSlot).flatMap(\.subterms).compactMap { term in
      guard case .constant(let value) = term, let length = value.number?.integer else { return nil }
      return length <= Self.longestComparedList ? ExactDecimal(length) : nil
    }
  }

  func ordered(for field: Field, within limit: Span) -> [Candidate] {
    let range = Span(low: field.rules.min?.coordinate, high: field.rules.max?.coordinate).intersection(limit)
      .intersection(Span(all: field.shape.type))
    let favourites = favourites(for: field)
    var main = [Candidate]()
    var spares = [Candidate]()
    for cell in Self.cells(of: range, cutAt: cuts(for: field, in: range), decimals: field.orderedDecimals) {
      let values = Self.values(of: field, in: cell, favouring: favourites)
      main += values.prefix(1).map { Candidate($0, standingFor: cell) }
      spares += values.dropFirst().map { Candidate(value: $0, certainty: .loose, isSpare: true) }
    }
    func rank(_ candidate: Candidate) -> Int {
      candidate.value.coordinate.flatMap(favourites.firstIndex) ?? favourites.count
    }
    return main.sorted { rank($0) < rank($1) } + spares.sorted { rank($0) < rank($1) }
  }

  /// The values at which something in the form may come out differently.
  private func cuts(for field: Field, in range: Span) -> [ExactDecimal] {
    let decimals = field.orderedDecimals
    var cuts = literals(of: field).compactMap(\.coordinate)
    if field.role == .question, looksForCrossings {
      cuts += (model.contests[field.slot] ?? []).flatMap {
        crossings(of: $0, by: field, in: range, decimals: decimals ?? 2)
      }
    }
    if decimals == 0, let low = range.low?.rounded(to: 0)?.integer, let high = range.high?.rounded(to: 0)?.integer,
      (0..<Self.mostEnumeratedNumbers).contains(high - low)
    {
      cuts += (low...high).map(ExactDecimal.init)
    }
    return cuts
  }

  /// The default, and then values that read well in a scenario.
  private func favourites(for field: Field) -> [ExactDecimal] {
    let today = scope.today.ordinal
    let halfPastNine = 570
    let usual =
      switch field.shape.type {
      case .date: [0, -10, 10, -150, 150, -400, 400, -3650, -11_000, -29_000].map { today + $0 }
      case .time: [halfPastNine, 0, DateTime.minutesInDay - 1]
      case .datetime: [0, -10, 10, -400, 400].map { (today + $0) * DateTime.minutesInDay + halfPastNine }
      default: [10, 1, 0, 2, 100, 1000, 1_000_000, -1, -1000]
      }
    var favourites = usual.map(ExactDecimal.init)
    if let offered = AnswerReader.defaultValue(of: field, in: scope)?.coordinate { favourites.insert(offered, at: 0) }
    return favourites
  }

  /// The favourites that lie in a cell, and then its ends.
  private static func values(of field: Field, in cell: Span, favouring favourites: [ExactDecimal]) -> [Value] {
    // With no limit on decimals, the ends themselves have too many digits to be typed.
    let hasLongEnds = field.orderedDecimals == nil && !cell.isPoint
    let ends = hasLongEnds ? shortPoints(in: cell) : [cell.low, cell.high]
    var points = (favourites + ends.compactMap { $0 }).filter(cell.contains).uniqued()
    if points.isEmpty { points = [cell.low ?? cell.high ?? .zero] }
    let values = points.compactMap { Value($0, as: field.shape.type) }
    return field.shape.isMonth ? months(near: values, in: cell) : values
  }

  /// A hundredth to either side of each end of a cell, and its middle.
  private static func shortPoints(in cell: Span) -> [ExactDecimal?] {
    let rounded = [cell.low, cell.high].flatMap { end in
      [-1, 1].compactMap { end?.rounded(to: 2)?.adding(ExactDecimal(Int64($0), exponent: -2) ?? .zero) }
    }
    let middle = cell.low.flatMap { cell.high?.adding($0)?.divided(by: ExactDecimal(2)) }
    return rounded + [middle]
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
      if cut.decimals <= places {
        cells += [Span(low: low, high: cut.adding(unit.negated)), Span(cut)]
        low = cut.adding(unit)
      } else {
        cells.append(Span(low: low, high: floor(cut)))
        low = ceiling(cut)
      }
    }
    return (cells + [Span(low: low, high: nil)]).map(range.intersection).filter { !$0.isEmpty }
  }

  /// The computed fields through which a field bears on two terms, in order. It is `nil` if more lies between them.
  private func computedFields(between field: Field, and contest: (Term, Term)) -> [Field]? {
    var computed = Set<Int>()
    var pending = contest.0.slots + contest.1.slots
    while let slot = pending.popLast() {
      guard slot > field.slot, computed.insert(slot).inserted else { continue }
      guard let reads = model.fields[slot]?.formula?.reads, computed.count <= Self.mostComputedFields else {
        return nil
      }
      pending += reads
    }
    return computed.sorted().compactMap { model.fields[$0] }
  }

  /// Where the field's value changes the order of two terms, given the answers before it. Found by bisection.
  private func crossings(of contest: (Term, Term), by field: Field, in range: Span, decimals: Int) -> [ExactDecimal] {
    guard let later = computedFields(between: field, and: contest) else { return [] }
    for (own, other) in [contest, (contest.1, contest.0)] {
      if case .slot(field.slot) = own, other.slots.allSatisfy({ $0 < field.slot }) {
        return scope.evaluate(other).coordinate.map { [$0] } ?? []
      }
    }
    var trial = scope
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
