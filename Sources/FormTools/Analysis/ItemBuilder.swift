import FormEngine

/// Fills out a repeat around the one item that a search has looked at.
struct ItemBuilder {
  let model: FormModel
  let step: Step

  /// As few items as the repeat allows, as like the examined one as its rules allow; `nil` if that fails.
  func items(around examined: Scope) -> [Value]? {
    guard let repetition = step.repetition, let index = examined[repetition.indexSlot].number?.integer else {
      return nil
    }
    let count = repetition.count.flatMap { examined.evaluate($0.term).number?.integer } ?? max(index, repetition.min)
    guard count <= 200 else { return nil }
    var scope = examined.trying(step)
    var identities = Set([step.uniqueValues(of: step.item(in: examined))])
    var items: [Value] = []
    for number in 1...max(count, 1) {
      if number == index {
        items.append(step.item(in: examined))
        continue
      }
      scope[repetition.indexSlot] = Value(number)
      for (offset, field) in step.fields.enumerated() {
        let others = field.role == .question ? Candidates(model: model, scope: scope).all(for: field).map(\.value) : []
        let numbered = examined[field.slot].text.map { Value.text($0 + String(number)) } ?? Value(number)
        let found = ([examined[field.slot]] + others + [numbered]).contains { value in
          (try? AnswerReader.settle(field, given: value.written, style: .data, in: &scope)) != nil
            && (offset != repetition.unique.max()
              || step.uniqueValues(of: step.item(in: scope)).map { identities.insert($0).inserted } ?? true)
        }
        guard found else { return nil }
      }
      items.append(step.item(in: scope))
    }
    return items
  }
}
