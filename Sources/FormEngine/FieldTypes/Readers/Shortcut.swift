/// Accepts the commonest answers at a glance: those already spelt as in a result, to questions with fixed bounds.
///
/// It never refuses. Whatever it does not recognise goes to the readers, and a test holds the two to the same verdicts.
enum Shortcut: Sendable {
  case never
  case boolean
  case choice(among: [String])
  case wholeNumber(least: Int, most: Int)
  case text(least: Int, most: Int)

  init(_ kind: FieldKind, _ rules: FieldRules) {
    self = .never
    guard rules.minFrom == nil, rules.maxFrom == nil, rules.pattern == nil else { return }
    switch kind {
    case .boolean: self = .boolean
    case .text: self = .text(least: max(1, rules.minLength), most: rules.maxLength)
    case .choice:
      let always = (rules.choices?.choices ?? []).prefix(8).filter { $0.when == nil }
      self = .choice(among: always.compactMap(\.value.text).filter { !$0.trimmed.isEmpty })
    case .integer, .number, .money:
      guard let least = rules.min == nil ? .min : rules.min?.number?.integer,
        let most = rules.max == nil ? .max : rules.max?.number?.integer
      else { return }
      self = .wholeNumber(least: least, most: most)
    default: break
    }
  }

  func value(of given: FormValue?) -> Value? {
    switch (self, given?.content) {
    case (.boolean, .boolean(let flag)): .boolean(flag)
    case (.choice(let texts), .text(let text)): texts.firstIndex(of: text).map { .text(texts[$0]) }
    case (.wholeNumber(let least, let most), .number(let spelling)):
      Int(spelling).flatMap { least <= $0 && $0 <= most ? Value($0) : nil }
    case (.text(let least, let most), .text(let text)): Self.value(of: text.trimmed, least: least, most: most)
    default: nil
    }
  }

  private static func value(of text: String, least: Int, most: Int) -> Value? {
    let length = text.length
    return least <= length && length <= most ? .text(text) : nil
  }
}
