import Synchronization

/// Keeps what has been made from a table, so that each is read once. The tables' own keys bound its size.
final class Shelf<Item: Sendable>: Sendable {
  private let items = Mutex<[(key: String, item: Item)]>([])

  func item(for key: String, make: () -> Item) -> Item {
    items.withLock { items in
      if let kept = items.first(where: { $0.key == key }) { return kept.item }
      let item = make()
      items.append((key, item))
      return item
    }
  }
}
