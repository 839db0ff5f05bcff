/// Writes values and names as people read them, in a scope's language.
package struct ValueFormatter {
  let scope: Scope

  private var language: Language { scope.wording.language }

  /// The value in words, masked if it is sensitive.
  package func display(_ value: Value, as shape: Shape) -> String {
    if value.isPresent, shape.secrecy > .none { return .mask }
    if let label = shape.choices?.choice(for: value)?.label { return label.render(in: scope) }
    switch value {
    case .absent: return ""
    case .unknown, .failed: return "…"
    case .boolean(let flag): return scope.wording.say(flag ? .yes : .no)
    case .number(let number): return language.format(number, currency: shape.currency(of: number))
    case .date(let date): return shape.isMonth ? language.format(monthOf: date) : language.format(date)
    case .datetime(let moment): return language.format(moment.date) + " " + DateTime.clock(moment.time)
    case .record: return describe(record: value)
    case .time: return value.written.spelling ?? ""
    case .text(let text):
      guard case .code(let codes) = shape.meaning else { return text }
      return codes.name(of: text, in: language) ?? text
    case .list(let values), .item(let values):
      return values.map { display($0, as: shape) }.joined(separator: language.listSeparator)
    }
  }

  /// A file by its name and size, or a location by its coordinates.
  private func describe(record: Value) -> String {
    guard let name = record.part("name").text else {
      return ["latitude", "longitude"].compactMap { record.part($0).number?.text() }.joined(separator: ", ")
    }
    return "\(name) (\(language.format(bytes: record.part("size").number?.integer ?? 0)))"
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
  func noun(of step: Step) -> String { step.repetition?.noun?.render(in: scope) ?? scope.wording.say(.item) }
}
