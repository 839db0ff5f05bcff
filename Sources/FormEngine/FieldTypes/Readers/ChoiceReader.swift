/// Finds the choices that an answer means.
struct ChoiceReader {
  let field: Field
  let scope: Scope
  let style: AnswerStyle
  let list: ChoiceList

  private var isNumbered: Bool {
    FormQuestion.canNumber(list.choices.lazy.flatMap { [$0.value.written.spelling ?? "", label($0)] })
  }

  private func label(_ choice: Choice) -> String { scope.formatter.label(of: choice, in: field) }

  func one(_ given: FormValue) throws(Objection) -> Value { list.choices[try index(of: given)].value }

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
    var known: [FormValue: Int] = [:]
    var indices: [Int] = []
    for part in given.list ?? given.string.map(split) ?? [given] where !part.isEmptyAnswer {
      try field.refuseIfFarTooLong(part.string ?? "")
      if let index = Value(scalar: part).flatMap(list.index) ?? known[part] {
        indices.append(index)
      } else {
        // Finding a label is slow, and a long answer may repeat one.
        indices.append(try index(of: part))
        known[part] = indices.last
      }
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
    let isSeparator: (Character) -> Bool = { $0.utf8.count <= 3 && ",;，；、،؛".contains($0) }
    let whole = Set(
      list.choices.flatMap { [$0.value.text ?? "", label($0)] }.filter { $0.contains(where: isSeparator) }.map(
        \.caseless))
    let longest = whole.map { $0.count(where: isSeparator) }.max() ?? 0
    var pieces = text.split(whereSeparator: isSeparator)[...]
    var parts = [FormValue]()

    while let first = pieces.first {
      let spans = pieces.prefix(longest + 1).map { text[first.startIndex..<$0.endIndex] }
      let last = spans.lastIndex { !whole.isEmpty && whole.contains(String($0).caseless) } ?? 0
      parts.append(FormValue(String(spans[last])))
      pieces.removeFirst(last + 1)
    }
    return parts
  }

  private func index(of given: FormValue) throws(Objection) -> Int {
    if let index = Value(scalar: given).flatMap(list.index) { return index }
    guard let spelling = given.spelling else { throw Objection(.invalid, .singleValue) }
    let choices = list.choices
    let exact = spelling.trimmed
    let typed = spelling.caseless
    if style == .prompt, let number = Int(typed), number >= 1, number <= choices.count, isNumbered { return number - 1 }
    let values = choices.map { $0.value.written.spelling ?? "" }
    let labels = choices.map(label)
    // An item is listed with its place, which is an answer even where its label is not.
    let names = field.shape.itemSource == nil ? labels : zip(values, labels).map { "\($0) (\($1))" }
    // A number is an item's place and nothing else, even if that item is not on offer.
    if field.shape.itemSource != nil, let place = Int(typed) {
      if let index = list.index(of: Value(place)) { return index }
      throw Objection(.notAChoice, .notAChoice, Self.listing(names))
    }
    let meanings = meanings(of: given)
    let folded = typed.folded
    let wholeTests: [(Int) -> Bool] = [
      { values[$0] == exact },
      { values[$0].caseless == typed },
      { labels[$0] == exact },
      { labels[$0].caseless == typed },
      { meanings.contains(choices[$0].value) },
    ]
    let startTests: [(Int) -> Bool] = [
      { values[$0].caseless.hasPrefix(typed) || labels[$0].caseless.hasPrefix(typed) },
      { folded.contains(where: \.isLetter) && labels[$0].folded.hasPrefix(folded) },
    ]
    if let index = try onlyChoice(passing: wholeTests, named: names) { return index }
    if style == .prompt, let index = try onlyChoice(passing: startTests, named: names),
      !isOtherWord(typed, than: [labels[index], values[index]])
    {
      return index
    }
    // A menu shows the choices that hold what was typed. Elsewhere, only those that start with it come to mind.
    let shown = labels.filter { label in
      !field.isSensitive && (style == .prompt ? label.caseless.includes(typed) : label.caseless.hasPrefix(typed))
    }
    if shown.count > 1 { throw Objection(.notAChoice, .ambiguousChoice, Self.listing(shown)) }
    if !field.isSensitive, let near = (style == .prompt ? shown.first : nil) ?? exact.nearest(in: labels + values) {
      throw Objection(.notAChoice, .nearChoice, near)
    }
    throw Objection(.notAChoice, .notAChoice, Self.listing(names))
  }

  /// The choice that passes the first test that any does.
  private func onlyChoice(passing tests: [(Int) -> Bool], named names: [String]) throws(Objection) -> Int? {
    for test in tests {
      let found = list.choices.indices.filter { !list.choices[$0].isMasked && test($0) }
      if found.count > 1 { throw Objection(.ambiguous, .ambiguousChoice, Self.listing(found.map { names[$0] })) }
      if let only = found.first { return only }
    }
    return nil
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
