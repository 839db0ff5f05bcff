/// The names in sight at the point that loading has reached, and what else loading gathers on its way.
final class Names {
  /// An item that is being read.
  struct Frame {
    var item: ItemNames
    /// The slots that differ from item to item are these and, in a join, those of the item's earlier columns.
    let firstSlot: Int
    let joinedSlots: Set<Int>
    var sharedTerms: [Repetition.SharedTerm] = []
  }

  /// A use of a block that is being read.
  struct Use {
    let path: String
    let ids: Set<String>
  }

  let source: FormSource
  let findings = Findings()
  let link: FormLink
  var lists: NamedLists
  var blocks = Blocks()
  var translations: [CompiledForm.Translation] = []
  var uses: [Use] = []
  var usesMarkdown = false
  /// Whether terms may be worked out once for all items. An item's label is read when its list is long closed.
  var sharesTerms = true
  var stepIDs: Set<String> = []
  var stepCount = 0
  /// The host's steps that are still to be inserted inside groups, by the id of the step before.
  var insertions: [String: [any FormStep]]
  private(set) var slotCount = 0
  /// The greatest secrecy among the values that the current step's Swift code can see.
  private(set) var hostSecrecy = Secrecy.none

  /// The items as each repeat that has been read leaves them, by its id.
  private(set) var items: [String: ItemNames] = [:]
  /// The same from an earlier reading of the form, for a repeat that reads its own items before all are declared.
  let foreseenItems: [String: ItemNames]
  /// The slots of the lists that are still being read, and whether anything inside has read them.
  var openLists: [Int: Bool] = [:]
  /// Whether some repeat reads its own items.
  private(set) var readsAhead = false

  private var topLevel: [String: Binding] = [:]
  private var idsInRepeats: Set<String> = []
  private var frames: [Frame] = []
  private var sharedCount = 0
  private lazy var everyID = Set(source.steps.flatMap { Self.fieldIDs(in: $0.declaration.source) })

  init(source: FormSource, after earlier: Names? = nil) {
    self.source = source
    insertions = source.innerInsertions
    lists = NamedLists(replacements: source.replacedLists)
    foreseenItems = earlier?.items ?? [:]
    link = earlier?.link ?? FormLink()
    // The earlier reading's terms live on in the foreseen items, so their numbers stay taken.
    sharedCount = earlier?.sharedCount ?? 0
  }

  // MARK: Looking up

  /// The binding of a full path of ids, such as `home.town`.
  subscript(path: String) -> Binding? { binding(path).flatMap { $0.isNote ? nil : $0 } }

  private func binding(_ path: String) -> Binding? {
    for depth in frames.indices.reversed() {
      if path == "index" { return Binding(slot: frames[depth].item.indexSlot, shape: Shape(type: .number)) }
      if let binding = frames[depth].item.bindings[path] { return binding }
    }
    return topLevel[path]
  }

  /// Inside a block, a name means a field of the same use if the block has one.
  func path(of name: String) -> String { uses.last { $0.ids.contains(name) }.map { $0.path + "." + name } ?? name }

  func item(_ id: String) -> ItemNames? { items[id] ?? foreseenItems[id] }

  /// The `owner` of the innermost repeat, or -1.
  var owner: Int { frames.last?.item.owner ?? -1 }

  func noteReading(of slot: Int) {
    guard openLists[slot] != nil else { return }
    openLists[slot] = true
    readsAhead = true
  }

  // MARK: Declaring

  func takeSlot() -> Int {
    slotCount += 1
    return slotCount - 1
  }

  /// Declares a name, and returns its column in the current item, or -1.
  @discardableResult
  func declare(_ name: String, as binding: Binding, at location: Location) -> Int {
    hostSecrecy = max(hostSecrecy, binding.shape.secrecy)
    if self.binding(name) != nil || (frames.last?.item.innerIDs ?? idsInRepeats).contains(name) {
      findings.add(
        .duplicate, "the id '\(name)' is already taken", at: location,
        suggestion: "give it another id; 'key' can keep its name in results")
    }
    if !frames.isEmpty { idsInRepeats.insert(name) }
    for depth in frames.indices.dropLast() { frames[depth].item.innerIDs.insert(name) }
    return bind(name, to: binding)
  }

  /// Gives a name a new binding. One that has a column keeps it.
  @discardableResult
  func bind(_ name: String, to binding: Binding) -> Int {
    guard let depth = frames.indices.last else {
      topLevel[name] = binding
      return -1
    }
    var binding = binding
    if binding.slot >= 0 {
      let earlier = frames[depth].item.bindings[name]?.column
      binding.column = frames[depth].item.addColumn(for: binding.slot, at: earlier.flatMap { $0 < 0 ? nil : $0 })
    }
    frames[depth].item.bindings[name] = binding
    return binding.column
  }

  // MARK: Items

  /// Brings an item's names into sight: none for a new repeat, or those of an earlier one for a join.
  func begin(_ item: ItemNames, firstSlot: Int) {
    frames.append(
      Frame(item: item, firstSlot: firstSlot, joinedSlots: Set(item.columns.map(\.slot) + [item.indexSlot])))
  }

  /// Takes them out of sight, and keeps them as the items of the repeat with this id.
  func endItem(of id: String, flattened: String?) -> Frame {
    var frame = frames.removeLast()
    frame.item.flattened = flattened
    items[id] = frame.item
    return frame
  }

  /// Keeps `sum(receipts.amount)` inside a later repeat from being worked out again for every item.
  func sharing(_ term: Term) -> Term {
    guard sharesTerms, !frames.isEmpty, !term.readsTestedItem() else { return term }
    let varying = frames.lastIndex { frame in term.readsSlot { $0 >= frame.firstSlot || frame.joinedSlots.contains($0) }
    }
    let depth = varying.map { $0 + 1 } ?? 0
    guard depth < frames.count else { return term }
    sharedCount += 1
    frames[depth].sharedTerms.append(Repetition.SharedTerm(term: term, number: sharedCount))
    return .shared(term, number: sharedCount)
  }

  // MARK: Swift code

  func bindings(forHost reads: [String]) -> [String: Binding] {
    hostSecrecy = .none
    var bindings: [String: Binding] = [:]
    for name in reads {
      guard let read = readForHost(name, at: .nowhere) else { continue }
      bindings.merge(read.bindings) { $1 }
      hostSecrecy = max(hostSecrecy, read.secrecy)
    }
    return bindings
  }

  /// A name that a host's code reads, with the fields in it if it is a block. An unknown one is reported.
  func readForHost(_ path: String, at location: Location) -> (bindings: [String: Binding], secrecy: Secrecy)? {
    guard let binding = self[path] else {
      let explanation = explainUnknown(path)
      findings.add(.unknownName, explanation.message, at: location, suggestion: explanation.suggestion)
      return nil
    }
    var bindings = [path: binding]
    for member in binding.members { bindings[member] = self[member] }
    for binding in bindings.values { noteReading(of: binding.slot) }
    return (bindings, bindings.values.map { secrecy(within: $0) }.max() ?? .none)
  }

  /// The depth ends the search where a step's id has been given twice.
  private func secrecy(within binding: Binding, depth: Int = 0) -> Secrecy {
    guard depth <= Limits.groupDepth, let item = binding.shape.type.itemID.flatMap(item) else {
      return binding.shape.secrecy
    }
    return item.bindings.values.map { secrecy(within: $0, depth: depth + 1) }.max() ?? .none
  }

  // MARK: Faults

  func explainUnknown(_ path: String) -> (message: String, suggestion: String?) {
    if binding(path) != nil { return ("'\(path)' is a note, and has no value", nil) }
    if path == "index" { return ("'index' exists only inside a repeat", nil) }
    if idsInRepeats.contains(path), let id = items.values.filter({ $0.bindings[path] != nil }).map(\.id).min() {
      return ("'\(path)' is a field of the repeat '\(id)'", "did you mean '\(id).\(path)'?")
    }
    if isDeclaredSomewhere(path) { return Self.tooEarly(path) }
    let known = Array(topLevel.keys) + frames.flatMap(\.item.bindings.keys) + (frames.isEmpty ? [] : ["index"])
    return ("there is no field '\(path)'", findings.suggest(path, from: (known + uses.flatMap(\.ids)).sorted()))
  }

  func explainUnknownRepeat(_ name: String) -> (message: String, suggestion: String?) {
    let id = name.split(separator: ".").last.map(String.init) ?? name
    if let outer = items.values.filter({ $0.bindings[id]?.shape.type.itemID != nil }).map(\.id).min() {
      let suggestion = "put this inside a step with \"each\": \"\(outer)\", and name it as '\(id)'"
      return ("each item of '\(outer)' has a list '\(id)' of its own", suggestion)
    }
    if source.steps.contains(where: { Self.repeatIDs(in: $0.declaration.source).contains(name) }) {
      return (Self.tooEarly(name).message, "this reads only an earlier repeat; move one of the two")
    }
    return explainUnknown(name)
  }

  func isDeclaredSomewhere(_ path: String) -> Bool {
    everyID.contains(path) || uses.contains { use in use.ids.contains { use.path + "." + $0 == path } }
  }

  static func tooEarly(_ name: String) -> (message: String, suggestion: String?) {
    ("'\(name)' is not known yet at this point", "an expression reads only earlier fields; move one of the two")
  }

  private static func repeatIDs(in step: FormValue) -> [String] {
    let own = step.member("repeat") == nil ? nil : step["id"].string
    return (own.map { [$0] } ?? []) + (step["steps"].list ?? []).flatMap(repeatIDs)
  }

  private static func fieldIDs(in step: FormValue) -> [String] {
    (step["fields"].list ?? []).compactMap { $0["id"].string } + (step["steps"].list ?? []).flatMap(fieldIDs)
  }
}
