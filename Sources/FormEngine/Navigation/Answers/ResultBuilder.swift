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
    ResultBuilder(scope: scope, end: end).output(layout.keys.children[index], item: nil)
  }
}

/// Puts the values on the route under their keys.
struct ResultBuilder {
  let scope: Scope
  let end: Int

  private func items(of step: Step) -> [Value] {
    step.repetition.map { $0.listSlot < end ? scope[$0.listSlot].elements : [] } ?? []
  }

  /// Repeats that share a key and agree in length are merged item by item; otherwise the last one wins.
  func output(_ tree: KeyTree, item: (index: Int, count: Int)?) -> FormValue? {
    for field in tree.fields.reversed() where field.isOutput && field.slot < end {
      let value = item.map { self.value(of: field, in: $0) } ?? scope[field.slot]
      if value.isPresent { return field.shape.written(value) }
    }
    if let shape = tree.item, let count = tree.repeats.map({ items(of: $0).count }).last(where: { $0 > 0 }) {
      return FormValue((0..<count).map { output(shape, item: ($0, count)) ?? (shape.children.isEmpty ? .blank : [:]) })
    }
    guard !tree.children.isEmpty else { return nil }
    var members: [FormValue.Member] = []
    members.reserveCapacity(tree.children.count)
    for child in tree.children {
      if let value = output(child, item: item) { members.append(FormValue.Member(child.name, value)) }
    }
    return members.isEmpty ? nil : FormValue(.object(members))
  }

  private func value(of field: Field, in item: (index: Int, count: Int)) -> Value {
    let step = scope.form.steps[field.step]
    let items = items(of: step)
    return items.count == item.count ? items[item.index].elements[field.offset] : .absent
  }
}
