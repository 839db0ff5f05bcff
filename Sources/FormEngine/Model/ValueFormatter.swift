/// Writes values and names as people read them, in a scope's language.
package struct ValueFormatter {
  let scope: Scope

  private var language: Language { scope.wording.language }
  private var conventions: Conventions { scope.wording.conventions }

  /// The value in words, masked if it is sensitive.
  package func display(_ value: Value, as shape: Shape) -> String {
    if value.isPresent, shape.secrecy > scope.shownSecrecy { return .mask }
    if let label = shape.choices?.choice(for: value)?.label { return label.render(in: scope) }
    if let label = lookedUpLabel(of: value, as: shape) { return label }
    if let source = shape.itemSource, value.number != nil, let list = source.list {
      let item = scope.evaluate(.chosen(from: list.term, at: .constant(value)))
      if item.isPresent { return name(of: item, in: scope.form.steps[source.owner]).text }
    }
    switch value {
    case .absent: return ""
    case .unknown, .failed: return "…"
    case .boolean(let flag): return scope.wording.say(flag ? .yes : .no)
    case .number(let number):
      if let currency = shape.currency(of: number) { return conventions.format(number, in: currency) }
      return conventions.format(number, isGrouped: !shape.isUngrouped)
    case .date(let date): return shape.isMonth ? conventions.format(monthOf: date) : conventions.format(date)
    case .datetime(let moment): return conventions.format(moment.date) + " " + DateTime.clock(moment.time)
    case .record: return describe(record: value)
    case .time: return value.written.spelling ?? ""
    case .text(let text):
      guard case .code(let codes) = shape.meaning else { return text }
      return codes.name(of: text, in: language) ?? text
    case .list, .item:
      return value.elements.map { display($0, as: shape) }.joined(separator: language.listSeparator)
    }
  }

  /// In a repeat, the slots may be another item's, whose list could give the same value another label.
  private func lookedUpLabel(of value: Value, as shape: Shape) -> String? {
    guard case .lookedUp(let source, let slot) = shape.meaning, value.elements.isEmpty else { return nil }
    if scope[slot] == value || scope[slot].elements.contains(value),
      let choice = source.offered(in: scope)?.choice(for: value)
    {
      return choice.label?.plain
    }
    return scope.lookedUp?.agreedLabel(of: value, fieldID: source.fieldID)
  }

  /// A file by its name and size, or a location by its coordinates.
  private func describe(record: Value) -> String {
    guard let name = record.part("name").text else {
      return ["latitude", "longitude"].compactMap { record.part($0).number?.text() }.joined(separator: ", ")
    }
    return "\(name) (\(scope.wording.format(bytes: record.part("size").number?.integer ?? 0)))"
  }

  /// The value in words even if it is sensitive, for its owner to edit.
  func unmasked(_ value: Value, as shape: Shape) -> String {
    display(value, as: Shape(type: shape.type, meaning: shape.meaning))
  }

  /// A choice as it is offered. The choices of a sensitive question are no secret, unless they come from one.
  package func label(of choice: Choice, in field: Field) -> String {
    if let label = choice.label { return label.render(in: scope) }
    if let text = choice.value.text, field.rules.choicesFrom == nil { return text }
    return display(choice.value, as: field.rules.choicesFrom?.shape ?? Shape(type: .mixed))
  }

  package func name(of step: Step) -> String { step.title?.render(in: scope) ?? step.id }

  /// What one item of a repeat is called.
  func noun(of step: Step) -> String {
    let noun = step.repetition?.noun ?? scope.form.owner(of: step).repetition?.noun
    return noun?.render(in: scope) ?? scope.wording.say(.item)
  }

  /// The name of an item that is complete.
  func name(of item: Value, in step: Step) -> (text: String, isMasked: Bool) {
    var loaded = scope.trying(step)
    step.load(item, into: &loaded)
    let shown = step.repetition?.label?.formulas.map(\.shape) ?? step.repetition?.spread.map { [$0.field.shape] } ?? []
    return (loaded.formatter.nameOfItem(in: step), shown.contains { $0.secrecy > .none })
  }

  /// The name of the item that is in a repeat's slots: its label, else its noun and place.
  ///
  /// - Parameter firstUnsettled: The slot from which on the item has not been gone through.
  func nameOfItem(in step: Step, firstUnsettled: Int = .max) -> String {
    guard let own = step.repetition, let owners = scope.form.owner(of: step).repetition else {
      preconditionFailure("only a repeat has items")
    }
    if let label = own.label ?? owners.label, isKnown(label, below: firstUnsettled) {
      let text = label.render(in: scope).trimmed
      if !text.isEmpty { return text }
    }
    if let field = owners.spread?.field, own.noun ?? owners.noun == nil {
      return display(scope[field.slot], as: field.shape)
    }
    return "\(noun(of: step).capitalisingFirst) \(display(scope[own.indexSlot], as: Shape(type: .number)))"
  }

  /// A label is of no use while a value in it is unknown, or if all of them are absent.
  private func isKnown(_ label: Template, below slot: Int) -> Bool {
    let formulas = label.formulas
    guard formulas.allSatisfy({ $0.reads.allSatisfy { $0 < slot } }) else { return false }
    let values = formulas.map { scope.evaluate($0.term) }
    return values.isEmpty || values.contains(where: \.isPresent) && values.allSatisfy { $0.isPresent || $0.isAbsent }
  }
}
