import Synchronization

/// Keeps what has been made from a table, so that it is not read again. The tables' own keys bound its size.
///
/// Every session comes here, so it takes no lock. Two threads may both make an item, and one of them is kept.
final class Shelf<Item: Sendable>: Sendable {
  private final class Entry: Sendable {
    let key: String
    let item: Item
    let next = AtomicLazyReference<Entry>()

    init(_ item: Item, for key: String) {
      self.key = key
      self.item = item
    }
  }

  private let first = AtomicLazyReference<Entry>()

  func item(for key: String, make: () -> Item) -> Item {
    var entry = first.load() ?? first.storeIfNil(Entry(make(), for: key))
    while entry.key != key {
      entry = entry.next.load() ?? entry.next.storeIfNil(Entry(make(), for: key))
    }
    return entry.item
  }
}
