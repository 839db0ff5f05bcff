/// A list that the walker is in: the items so far, and the rules on how many there may be.
struct OpenList: Sendable {
  let id: ListID
  let step: Step
  /// How many items there must be, if the repeat has a `count` or is a join.
  let required: Int?
  /// In a join, the items as they were before it.
  let joined: [Value]
  /// Whether it can be known what the list holds. If not, nothing that reads it is judged.
  var isKnown = true
  /// The values of the items that are complete.
  private(set) var items: [Value] = []
  /// The place of the first item with each combination of `unique` values.
  private var places: [[Value]: Int] = [:]

  init(_ step: Step, in parent: ItemID, required: Int?, joined: [Value] = []) {
    id = ListID(step, in: parent)
    self.step = step
    self.required = step.repetition?.join == nil ? required : joined.count
    self.joined = joined
  }

  var fewest: Int { required ?? step.repetition?.min ?? 0 }
  var most: Int { required ?? step.repetition?.max ?? 0 }

  /// The share of the list that is done after so many items. While its length is open, one more is allowed for.
  func share(after done: Int) -> Double {
    Double(done) / Double(max(1, done, min(most, max(done + 1, fewest) + 1)))
  }

  mutating func append(_ item: Value) {
    if let values = step.uniqueValues(of: item), places[values] == nil { places[values] = items.count }
    items.append(item)
  }

  mutating func removeItems(from place: Int) {
    while items.count > place {
      let values = step.uniqueValues(of: items.removeLast())
      if let values, places[values] == items.count { places[values] = nil }
    }
  }

  /// The error if the item in the step's slots is the same as an earlier one in its `unique` fields.
  func duplicate(in scope: Scope) -> AnswerError? {
    guard !places.isEmpty, let values = step.uniqueValues(of: step.item(in: scope)), let twin = places[values] else {
      return nil
    }
    return scope.errorWording.duplicate(in: step, twin: twin)
  }

  func asksAnything(in scope: Scope) -> Bool {
    scope.form.steps[step.span].contains { $0.fields.contains { $0.role == .question } }
      && !step.isShown(in: scope).isFalse
  }

  /// The error if there are more items than the list may have.
  ///
  /// When a `count` falls, items that were gone through are set aside. Only those of a document are refused.
  func surplus(in answer: ListAnswer, scope: Scope) -> AnswerError? {
    guard answer.count > most else { return nil }
    if required != nil, !answer.isSupplied || !asksAnything(in: scope) { return nil }
    return scope.errorWording.tooManyItems(in: step, most: most)
  }

  /// The error if there are fewer items than the list must have.
  ///
  /// An item that a `count` calls for is not missing if it would ask nothing.
  func shortage(in answer: ListAnswer, scope: Scope) -> AnswerError? {
    guard answer.count < fewest else { return nil }
    if required != nil {
      guard (answer.count..<fewest).contains(where: { step.asksQuestion(at: $0, in: scope) }) else { return nil }
    }
    return scope.errorWording.tooFewItems(answer.count, in: step, fewest: fewest)
  }
}
