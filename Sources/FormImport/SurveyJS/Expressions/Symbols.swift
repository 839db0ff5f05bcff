import FormEngine

/// The names that can be read at one level of a survey: outside any repeat, or in one item. All are in lower case.
struct Symbols {
  struct Repeat {
    let id: String
    var item: Symbols
    /// The last step that asks about its items.
    var outline: Outline
    /// When it is shown.
    let condition: String
  }

  /// Past this many bytes, a later definition replaces an earlier one and does not fall back on it.
  private static let longestMerged = 2000

  private(set) var values: [String: Fragment] = [:]
  var repeats: [String: Repeat] = [:]
  /// The name of each definition so far, in order.
  private(set) var definitions: [String] = []
  /// The id of the list that this is an item of.
  let listID: String?

  /// A name that reads as empty for the moment.
  var blanked: String?

  init(listID: String? = nil) { self.listID = listID }

  /// Makes a value readable under its key, and as part of each shorter key. Questions may share a `valueName`.
  mutating func define(_ key: [String], as fragment: Fragment) {
    let name = key.joined(separator: ".").caseless
    definitions.append(name)
    values[name] = values[name].flatMap { Self.merging(fragment, over: $0) } ?? fragment
    for length in 1..<max(1, key.count) {
      let whole = key.prefix(length).joined(separator: ".").caseless
      values[whole, default: Fragment("", .whole)].parts.append(fragment)
      definitions.append(whole)
    }
  }

  /// Makes these names of skipped pages stand for the answers too, in case the pages were asked after all.
  mutating func alsoRead(_ names: some Sequence<String>, from asked: Symbols, unless wereSkipped: Fragment) {
    for name in names {
      guard let answer = asked.values[name] else { continue }
      guard let preset = values[name], preset.constant?.isBlank != true, answer.kind != .whole else {
        values[name] = answer
        continue
      }
      values[name] = Self.merging(answer.only(if: wereSkipped.negated), over: preset.only(if: wereSkipped)) ?? answer
    }
    repeats = asked.repeats
  }

  private static func merging(_ later: Fragment, over earlier: Fragment) -> Fragment? {
    if later.constant?.isBlank == true { return earlier }
    let kinds: Set = [earlier.kind, later.kind]
    let isChoice = kinds.count > 1 && kinds.isSubset(of: [.choice, .number, .text, .boolean])
    guard kinds.count == 1 || isChoice, later.kind != .whole, earlier.constant?.isBlank != true,
      later.code.utf8.count + earlier.code.utf8.count < longestMerged
    else { return nil }
    var merged = later.orElse(earlier)
    if isChoice { merged.kind = .choice }
    merged.domain = later.domain.flatMap { new in earlier.domain.map { ($0 + new).uniqued() } }
    return merged
  }

  /// A name such as `age`, `ranks[0]` or `kids[-1].age`.
  ///
  /// - Parameter item: The item that these are the names of, if it is not the one being filled in.
  func lookUp(_ name: String, in item: Fragment? = nil) -> Fragment? {
    if name == blanked { return Fragment(constant: .blank) }
    if var value = values[name] {
      guard let item, value.constant == nil else { return value }
      guard value.code.isIdentifier else { return nil }
      value.code = item.member(value.code, value.kind).code
      value.mayBeAbsent = true
      return value
    }
    let parts = name.split(maxSplits: 2, omittingEmptySubsequences: false) { $0 == "[" || $0 == "]" }.map(String.init)
    guard parts.count == 3, let place = Int32(parts[1]).map(Int.init), let list = lookUp(parts[0], in: item),
      list.constant == nil
    else { return nil }
    let position = place < 0 ? list.call("size", .number).adding(place) : Fragment(ExactDecimal(place))
    var element = list.element(at: position, .choice)
    guard parts[2].isEmpty else { return repeats[parts[0]]?.item.lookUp(String(parts[2].dropFirst()), in: element) }
    guard list.kind == .list else { return nil }
    element.domain = list.domain
    return element
  }
}
