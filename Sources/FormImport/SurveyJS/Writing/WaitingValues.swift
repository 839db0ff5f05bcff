import FormEngine

/// Calculated values and expression questions, each of which waits until all that it reads is defined.
struct WaitingValues {
  /// In the order in which they began to wait. One that has been handed out is `nil`.
  private var entries: [(unread: ArraySlice<String>, question: QuestionImporter)?] = []
  /// The entries that wait for each name. One waits for a single name at a time.
  private var waitingFor: [String: [Int]] = [:]
  private var ready = IndexQueue()
  private var definitionsSeen = 0
  private var oldest = 0

  mutating func add(_ question: QuestionImporter, reading names: [String], in symbols: Symbols) {
    entries.append((names[...], question))
    enqueue(entries.count - 1, in: symbols)
  }

  /// Hands out the earliest that can be worked out by now.
  mutating func takeReady(in symbols: Symbols) -> QuestionImporter? {
    for name in symbols.definitions[definitionsSeen...] {
      for index in waitingFor.removeValue(forKey: name) ?? [] { enqueue(index, in: symbols) }
    }
    definitionsSeen = symbols.definitions.count
    return ready.removeFirst().flatMap { entries[$0].take()?.question }
  }

  /// Hands out the earliest, whatever it still waits for.
  mutating func takeOldest() -> QuestionImporter? {
    guard let index = entries[oldest...].firstIndex(where: { $0 != nil }) else { return nil }
    oldest = index
    return entries[index].take()?.question
  }

  /// Makes an entry ready, or has it wait for the first name that it still lacks.
  private mutating func enqueue(_ index: Int, in symbols: Symbols) {
    guard let unread = entries[index]?.unread.drop(while: { symbols.values[$0] != nil }) else { return }
    entries[index]?.unread = unread
    if let name = unread.first {
      waitingFor[name, default: []].append(index)
    } else {
      ready.insert(index)
    }
  }
}
