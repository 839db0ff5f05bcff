/// One item of a repeat, with a column for each of its fields and inner lists.
package struct Item: Hashable, Sendable {
  package var columns: [Value]
  /// Its place in its own list, from 0, whichever list an expression has put it in.
  package let place: Int

  package init(_ columns: [Value], place: Int) {
    self.columns = columns
    self.place = place
  }

  /// Items are equal if they hold the same, wherever they stand.
  package static func == (a: Item, b: Item) -> Bool { a.columns == b.columns }

  package func hash(into hasher: inout Hasher) { hasher.combine(columns) }
}
