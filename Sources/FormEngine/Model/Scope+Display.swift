extension Scope {
  /// A value as people read it in the scope's language, masked if it is sensitive.
  package func display(_ value: Value, as shape: Shape) -> String {
    if value.isPresent, shape.secrecy > .none { return .mask }
    if let list = shape.choices, let label = list.index(of: value).flatMap({ list.choices[$0].label }) {
      return label.render(in: self)
    }
    switch value {
    case .absent: return ""
    case .unknown, .failed: return "…"
    case .boolean(let flag): return wording.say(flag ? .yes : .no)
    case .number(let number): return wording.language.format(number, currency: shape.currency)
    case .date(let date): return wording.language.format(date)
    case .time: return value.written.spelling ?? ""
    case .text(let text):
      guard case .country = shape.meaning else { return text }
      return Countries.name(of: text, in: wording.language) ?? text
    case .list(let values), .item(let values):
      return values.map { display($0, as: shape) }.joined(separator: wording.language.listSeparator)
    }
  }

  /// A choice as it is offered. The choices of a sensitive question are no secret, unless they come from one.
  package func label(of choice: Choice, in field: Field) -> String {
    if let label = choice.label { return label.render(in: self) }
    if let text = choice.value.text, field.rules.choicesFrom == nil { return text }
    return display(choice.value, as: field.rules.choicesFrom?.shape ?? Shape(type: .mixed))
  }
}
