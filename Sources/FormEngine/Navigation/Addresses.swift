/// The identity of an item of a repeat. It stays the same when other items are added or removed.
package struct ItemID: Hashable, Sendable {
  /// The form itself, which holds every answer that is in no repeat.
  package static var form: ItemID { ItemID(row: -1) }

  /// Its row in the ``ItemTable``.
  let row: Int32
}

/// The items that one repeat has within one parent.
package struct ListID: Hashable, Sendable {
  private let stepIndex: Int32
  let parent: ItemID

  /// A join has no items of its own, so it gives those of the repeat that it adds to.
  init(_ step: Step, in parent: ItemID) {
    guard let repetition = step.repetition else { preconditionFailure("only a repeat has items") }
    stepIndex = Int32(repetition.owner)
    self.parent = parent
  }

  var step: Int { Int(stepIndex) }
}

/// The fields of one step in one item, which are asked on one screen.
package struct Page: Hashable, Sendable {
  private let stepIndex: Int32
  let item: ItemID

  init(step: Int, item: ItemID) {
    stepIndex = Int32(step)
    self.item = item
  }

  var step: Int { Int(stepIndex) }
}

/// One field on one page: where an answer stands.
package struct Cell: Hashable, Sendable {
  let page: Page
  private let fieldOffset: Int32

  init(_ field: Field, in item: ItemID) {
    page = Page(step: field.step, item: item)
    fieldOffset = Int32(field.offset)
  }

  /// The field's place among its step's fields.
  var offset: Int { Int(fieldOffset) }
}

extension CompiledForm {
  package func field(at cell: Cell) -> Field { steps[cell.page.step].fields[cell.offset] }
}
