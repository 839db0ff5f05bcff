/// Finds the choices that an answer means.
struct ChoiceReader {
  let field: Field
  let scope: Scope
  let style: AnswerStyle
  let list: ChoiceList

  private var names: ChoiceNames { list.names(in: field, scope: scope) }

  private func label(_ choice: Choice) -> String { scope.formatter.label(of: choice, in: field) }

  /// The choice for an answer that is not the spelling of a value.
  func one(_ given: FormValue) throws(Objection) -> Value {
    list.choices[try index(meantBy: given, among: names)].value
  }

  func several(_ given: FormValue) throws(Objection) -> Value {
    try combination(of: Set(try indices(of: given)).sorted())
  }

  func ranked(_ given: FormValue) throws(Objection) -> Value {
    let indices = try indices(of: given)
    var seen: Set<Int> = []
    if let twice = indices.first(where: { !seen.insert($0).inserted }) {
      throw Objection(.invalid, .rankedTwice, field.isSensitive ? .mask : label(list.choices[twice]))
    }
    return try combination(of: indices)
  }

  private func indices(of given: FormValue) throws(Objection) -> [Int] {
    var names: ChoiceNames?
    var known: [FormValue: Int] = [:]
    var indices: [Int] = []
    for part in given.list ?? given.string.map(split) ?? [given] where !part.isEmptyAnswer {
      try field.refuseIfFarTooLong(part.string ?? "")
      if let index = Value(scalar: part).flatMap(list.index) ?? known[part] {
        indices.append(index)
        continue
      }
      let listed = names ?? self.names
      names = listed
      // Finding the start of a label is slow, and a long answer may repeat one.
      indices.append(try index(meantBy: part, among: listed))
      known[part] = indices.last
    }
    return indices
  }

  private func combination(of indices: [Int]) throws(Objection) -> Value {
    let chosen = indices.map { list.choices[$0] }
    if chosen.count > 1, let alone = chosen.first(where: \.isExclusive) {
      throw Objection(.invalid, .exclusive, field.isSensitive ? .mask : label(alone))
    }
    return Value(list: chosen.map(\.value))
  }

  /// Splits at commas and semicolons, except those inside a choice's own value or label.
  private func split(_ text: String) -> [FormValue] {
    let names = names
    let whole = names.withSeparators
    var pieces = text.split(whereSeparator: \.separatesChoices)[...]
    var parts = [FormValue]()

    while let first = pieces.first {
      let spans = pieces.prefix(names.mostSeparators + 1).map { text[first.startIndex..<$0.endIndex] }
      let last = spans.lastIndex { !whole.isEmpty && whole.contains(String($0).caseless) } ?? 0
      parts.append(FormValue(String(spans[last])))
      pieces.removeFirst(last + 1)
    }
    return parts
  }

  private func index(meantBy given: FormValue, among names: ChoiceNames) throws(Objection) -> Int {
    guard let spelling = given.spelling else { throw Objection(.invalid, .singleValue) }
    let typed = spelling.caseless
    if let number = Int(typed) {
      if style == .prompt, names.canBeNumbered, number >= 1, number <= list.choices.count { return number - 1 }
      // A number is an item's place and nothing else, even if that item is not on offer.
      if field.shape.itemSource != nil {
        if let index = list.index(of: Value(number)) { return index }
        throw Objection(.notAChoice, .notAChoice, listing(list.choices.indices, of: names))
      }
    }
    if let index = try index(namedInFull: given, among: names) { return index }
    if style == .prompt, let index = try index(startingWith: typed, among: names) { return index }
    throw refusal(of: spelling, among: names)
  }

  private func index(namedInFull given: FormValue, among names: ChoiceNames) throws(Objection) -> Int? {
    let exact = given.spelling?.trimmed ?? ""
    let typed = exact.caseless
    let named = names.indices(named: typed)
    let tests: [(Int) -> Bool] = [
      { names.values[$0] == exact },
      { names.values[$0].caseless == typed },
      { names.labels[$0] == exact },
      { names.labels[$0].caseless == typed },
    ]
    for test in tests {
      if let index = try only(of: named.filter(test), among: names) { return index }
    }
    return try only(of: Set(meanings(of: given).compactMap(list.index)).sorted(), among: names)
  }

  private func index(startingWith typed: String, among names: ChoiceNames) throws(Objection) -> Int? {
    let folded = typed.folded
    let tests: [(Int) -> Bool] = [
      { names.values[$0].caseless.hasPrefix(typed) || names.labels[$0].caseless.hasPrefix(typed) },
      { folded.contains(where: \.isLetter) && names.labels[$0].folded.hasPrefix(folded) },
    ]
    for test in tests {
      guard let index = try only(of: list.choices.indices.filter(test), among: names) else { continue }
      return isOtherWord(typed, than: [names.labels[index], names.values[index]]) ? nil : index
    }
    return nil
  }

  /// The one among these choices that may be matched, if there is one.
  private func only(of candidates: [Int], among names: ChoiceNames) throws(Objection) -> Int? {
    let found = candidates.filter { !list.choices[$0].isMasked }
    if found.count > 1 { throw Objection(.ambiguous, .ambiguousChoice, listing(found, of: names)) }
    return found.first
  }

  private func refusal(of spelling: String, among names: ChoiceNames) -> Objection {
    let typed = spelling.caseless
    // A menu shows the choices that hold what was typed. Elsewhere, only those that start with it come to mind.
    let shown = names.labels.filter { label in
      !field.isSensitive && (style == .prompt ? label.caseless.includes(typed) : label.caseless.hasPrefix(typed))
    }
    if shown.count > 1 { return Objection(.notAChoice, .ambiguousChoice, Self.listing(shown)) }
    if style == .prompt, let only = shown.first { return Objection(.notAChoice, .nearChoice, only) }
    if !field.isSensitive, let near = spelling.trimmed.nearest(in: names.labels + names.values) {
      return Objection(.notAChoice, .nearChoice, near)
    }
    return Objection(.notAChoice, .notAChoice, listing(list.choices.indices, of: names))
  }

  /// An item is listed with its place, which is an answer even where its label is not.
  private func listing(_ indices: some Sequence<Int>, of names: ChoiceNames) -> String {
    let areItems = field.shape.itemSource != nil
    return Self.listing(indices.map { areItems ? "\(names.values[$0]) (\(names.labels[$0]))" : names.labels[$0] })
  }

  /// Whether a start of these names says something else by itself, as 50 does of "500 g" and "no" of "Not sure".
  private func isOtherWord(_ typed: String, than names: [String]) -> Bool {
    let following = names.map(\.caseless).filter { $0.hasPrefix(typed) }.compactMap { $0.dropFirst(typed.count).first }
    guard !following.isEmpty else { return false }
    if typed.isDigits { return following.allSatisfy { $0.isNumber || $0 == "." || $0 == "," } }
    return typed.count > 1 && scope.wording.language.boolean(typed) != nil && following.allSatisfy(\.isLetter)
  }

  /// The yes, no or number that an answer spells. A percentage may stand for its figure or for its share.
  private func meanings(of given: FormValue) -> [Value] {
    let reader = NumberReader(style: style, wording: scope.wording)
    var meanings = [scope.wording.language.boolean(given.spelling?.caseless ?? "").map(Value.boolean)]
    if case .number(let number) = reader.read(given) {
      meanings.append(.number(number))
    } else if let figure = given.string?.beforePercentSign, case .number(let percent) = reader.read(figure) {
      meanings += [.number(percent), percent.asShare.map(Value.number)]
    }
    return meanings.compactMap { $0 }
  }

  static func listing(_ labels: [String]) -> String {
    let count = labels.prefix(8).joined().count > 160 ? 3 : 8
    return labels.prefix(count).map { $0.clipped(to: 40) }.joined(separator: ", ") + (labels.count > count ? ", …" : "")
  }
}
