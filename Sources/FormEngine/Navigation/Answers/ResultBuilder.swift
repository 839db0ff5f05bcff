extension AnswerRun {
  /// Writes the `answers` of a run without errors, as its result would hold them, without building them.
  package func writeAnswers(in layout: RowLayout, to writer: inout JSONWriter) {
    let end = ending?.slots.lowerBound ?? .max
    var mark: Unicode.Scalar = "{"
    for index in layout.columns.indices {
      switch plainValue(of: layout.columns[index], end: end) {
      case .absent:
        continue
      case .text(let text):
        writer.write(key: index, of: layout.quotedKeys, after: mark)
        writer.write(text: text)
      case .number(let number):
        writer.write(key: index, of: layout.quotedKeys, after: mark)
        writer.write(number)
      default:
        guard let value = output(at: index, in: layout, end: end) else { continue }
        writer.write(key: index, of: layout.quotedKeys, after: mark)
        writer.write(value)
      }
      mark = ","
    }
    writer.write(raw: mark == "{" ? "{}" : "}")
  }

  /// The value of a column that is one field's alone, and goes into the result as it is. Any other is unknown here.
  @inline(__always)
  private func plainValue(of column: RowLayout.Column, end: Int) -> Value {
    guard column.isPlain, let slot = column.slot, slot < end else { return .undecided }
    return walker.scope[slot]
  }

  @inline(never)
  private func output(at index: Int, in layout: RowLayout, end: Int) -> FormValue? {
    ResultBuilder(scope: scope, end: end).output(layout.keys.children[index])
  }
}

/// Puts the values on the route under their keys.
struct ResultBuilder {
  let scope: Scope
  let end: Int

  /// An item that is being written, and the index of its repeat.
  typealias Holder = (owner: Int, item: Value)

  /// - Parameter holders: The items that the tree is in. Repeats that share a key may each have one there.
  func output(_ tree: KeyTree, within holders: [Holder] = []) -> FormValue? {
    for field in tree.fields.reversed() where field.isOutput && field.slot < end {
      let value = field.owner < 0 ? scope[field.slot] : column(field.column, ownedBy: field.owner, in: holders)
      if value.isPresent { return field.shape.written(value) }
    }
    if let shape = tree.item { return output(tree.repeats, as: shape, within: holders) }
    guard !tree.children.isEmpty else { return nil }
    var members: [FormValue.Member] = []
    members.reserveCapacity(tree.children.count)
    for child in tree.children {
      if let value = output(child, within: holders) { members.append(FormValue.Member(child.name, value)) }
    }
    return members.isEmpty ? nil : FormValue(.object(members))
  }

  /// Repeats that share a key and agree in length are merged item by item; otherwise the last one wins.
  private func output(_ repeats: [Step], as shape: KeyTree, within holders: [Holder]) -> FormValue? {
    let lists = repeats.map { (owner: $0.index, items: list(of: $0, within: holders).elements) }
    guard let count = lists.last(where: { !$0.items.isEmpty })?.items.count else { return nil }
    let merged = lists.filter { $0.items.count == count }
    let items = (0..<count).map { place in
      output(shape, within: merged.map { ($0.owner, $0.items[place]) }) ?? (shape.children.isEmpty ? .blank : [:])
    }
    return FormValue(items)
  }

  private func list(of step: Step, within holders: [Holder]) -> Value {
    if let repetition = step.repetition, repetition.outerOwner >= 0 {
      return column(repetition.listColumn, ownedBy: repetition.outerOwner, in: holders)
    }
    return scope.form.slotOfLatestList(of: step, before: end).map { scope[$0] } ?? .absent
  }

  private func column(_ column: Int, ownedBy owner: Int, in holders: [Holder]) -> Value {
    holders.first { $0.owner == owner }?.item.column(column) ?? .absent
  }
}
