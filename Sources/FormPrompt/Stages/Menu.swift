/// A list of choices, narrowed by what is typed and moved through with the arrows.
struct Menu {
  struct Entry {
    let label: String
    var help: String?
    var isExclusive = false
    /// Its number, if that is not its place in the menu.
    var number: Int?
    /// On a scale, the number that it stands for.
    var point: String?
    /// The word that asks for it, if it does something to a list and is no answer.
    var verb: String?

    var isAction: Bool { verb != nil }
  }

  enum Kind { case one, scale, several, ranking }

  let entries: [Entry]
  let kind: Kind
  let isNumbered: Bool
  /// The entries that the engine takes a text to mean.
  let resolve: (String) -> [Int]?
  /// In the order in which they were ticked.
  private(set) var ticked: [Int]
  private(set) var current: Int?
  private(set) var visible: [Int]
  /// Whether the arrows have been used since the last typing.
  private(set) var hasMoved = false
  private var hasToggled = false
  private var searchKeys: [String] = []

  init(
    _ entries: [Entry], offered: [Int], kind: Kind = .one, isNumbered: Bool,
    resolve: @escaping (String) -> [Int]?
  ) {
    self.entries = entries
    self.kind = kind
    self.isNumbered = isNumbered
    self.resolve = resolve
    ticked = kind == .several || kind == .ranking ? offered : []
    current = offered.first
    visible = Array(entries.indices)
  }

  static let separators = ",，、،"

  var isMultiple: Bool { kind == .several || kind == .ranking }

  func number(of index: Int) -> Int { entries[index].number ?? index + 1 }

  /// The ticked entries as an answer has them.
  var picks: [Int] { inAnswerOrder(ticked) }

  private func inAnswerOrder(_ indices: [Int]) -> [Int] { kind == .ranking ? indices : Set(indices).sorted() }

  /// Keeps the ticks of an answer that was refused, to be put right.
  mutating func keep(picks: [Int]) {
    guard isMultiple else { return }
    ticked = picks
    hasToggled = true
  }

  /// Splits a line into the choices that are complete and the one being typed.
  private func split(_ text: String) -> (done: String, last: String) {
    guard isMultiple, let comma = text.lastIndex(where: Self.separators.contains) else { return ("", text) }
    return (text[...comma] + " ", String(text[comma...].dropFirst()).trimmed)
  }

  mutating func narrow(to text: String) {
    let typed = split(text).last
    if searchKeys.isEmpty { searchKeys = entries.map(\.label.searchKey) }
    let key = typed.searchKey
    let meant = typed.isEmpty ? nil : resolve(typed)?.first
    var matches = entries.indices.filter { $0 == meant || searchKeys[$0].includes(key) }
    let isSlip = matches.isEmpty
    if isSlip { matches = entries.indices.filter { key.isSlip(forStartOf: searchKeys[$0]) } }
    let isCommand = text.hasPrefix(":")
    let showsAll = key.isEmpty || matches.isEmpty || isNumbered && Int(key) != nil || isCommand
    if showsAll {
      visible = Array(entries.indices)
    } else {
      visible = matches.filter { searchKeys[$0].hasPrefix(key) } + matches.filter { !searchKeys[$0].hasPrefix(key) }
    }
    current = isCommand ? nil : meant
    // What a slip may have meant is shown, but Enter does not take it unasked.
    if current == nil, !showsAll, !isSlip, visible.count == 1 { current = visible[0] }
    hasMoved = false
  }

  mutating func move(by distance: Int) {
    guard !visible.isEmpty else { return }
    let position = current.flatMap(visible.firstIndex).map { $0 + distance } ?? (distance > 0 ? 0 : -1)
    current = visible[(position % visible.count + visible.count) % visible.count]
    hasMoved = true
  }

  mutating func toggle() {
    guard let current else { return move(by: 1) }
    if let place = ticked.firstIndex(of: current) {
      ticked.remove(at: place)
    } else {
      ticked = ticked.filter { !entries[current].isExclusive && !entries[$0].isExclusive } + [current]
      if kind == .ranking { self.current = entries.indices.first { !ticked.contains($0) } ?? current }
    }
    hasToggled = true
    visible = Array(entries.indices)
  }

  /// The line after Tab: completed as far as the matching labels agree.
  func completion(of text: String) -> String {
    let (done, typed) = split(text)
    if let only = current ?? (visible.count == 1 ? visible[0] : nil) { return done + entries[only].label }
    let labels = entries.map(\.label).filter { $0.searchKey.hasPrefix(typed.searchKey) }
    let common = labels.dropFirst().reduce(labels.first ?? "") { $0.commonStart(with: $1) }
    return common.count >= typed.count && !common.isEmpty ? done + common : text
  }

  /// What Enter picks, or `nil` if the text must speak for itself.
  func selection(typed text: String) -> [Int]? {
    guard isMultiple else { return current.map { [$0] } }
    if text.isEmpty { return ticked.isEmpty && !hasToggled ? current.map { [$0] } : picks }
    var typed = resolve(text)
    if hasMoved || typed == nil {
      // The menu's current entry stands in for the last choice on the line.
      guard let current else { return nil }
      typed = resolve(split(text).done).map { $0 + [current] }
    }
    return typed.map { inAnswerOrder((hasToggled ? ticked : []) + $0) }
  }
}
