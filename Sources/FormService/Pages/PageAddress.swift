import FormEngine

/// Each screen has an address of its own, so that the browser's Back button and links can return to it.
extension FormSession {
  /// Such as `review`, `steps/trip`, `steps/receipts/2`, or `steps/receipts/3/add` for "add another?".
  var address: String { isAtEnd ? "review" : address(of: cursor) }

  func address(of stop: Position) -> String {
    let step = form.steps[stop.step]
    return Self.address(step: step.id, item: step.repetition.map { _ in stop.item })
      + (stop.field == Position.decision ? "/add" : "")
  }

  static func address(step: String, item: Int?) -> String { "steps/" + step + (item.map { "/\($0 + 1)" } ?? "") }

  /// The session on the screen at an address, if that screen has been reached.
  func turned(to wanted: String) -> FormSession? {
    if wanted == address { return self }
    guard let index = trail.firstIndex(where: { address(of: $0) == wanted }) else { return nil }
    var session = self
    let stop = trail[index]
    if stop.field == Position.decision {
      session.edit(stop: index)
    } else {
      session.edit(step: form.steps[stop.step].id, item: stop.item)
    }
    return session
  }
}
