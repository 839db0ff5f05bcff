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
    var identities = Set([examined.identity(ofItemIn: step)])
    var items: [Value] = []
    for number in 1...max(count, 1) {
      if number == index {
        items.append(examined.item(of: step))
        continue
      }
      scope[repetition.indexSlot] = Value(number)
      for (offset, field) in step.fields.enumerated() {
        let others = field.role == .question ? Candidates(model: model, scope: scope).all(for: field).map(\.value) : []
        let numbered = examined[field.slot].text.map { Value.text($0 + String(number)) } ?? Value(number)
        let found = ([examined[field.slot]] + others + [numbered]).contains { value in
          (try? scope.settle(field, given: value.written, style: .data)) != nil
            && (offset != repetition.unique.max()
              || scope.identity(ofItemIn: step).map { identities.insert($0).inserted } ?? true)
        }
        guard found else { return nil }
      }
      items.append(scope.item(of: step))
    }
    return items
  }
}
