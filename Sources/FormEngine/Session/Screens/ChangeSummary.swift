/// What a change of answers has brought about, in words.
struct ChangeSummary {
  /// A question in an item, told by its place: an item that is yet to be begun has no identity that both runs share.
  private struct Spot: Hashable {
    let slot: Int
    let places: [Int]

    init(_ cell: Cell, in run: AnswerRun) {
      slot = run.scope.form.field(at: cell).slot
      places = run.walker.sheet.items.places(of: cell.page.item)
    }
  }

  let before: AnswerRun
  let after: AnswerRun

  /// It is `nil` if nothing follows from the change.
  var text: String? {
    let parts = counts + changedValues
    return parts.isEmpty ? nil : parts.joined(separator: after.scope.wording.language.listSeparator)
  }

  private var counts: [String] {
    guard let old = before.survey, let new = after.survey else { return [] }
    let wasAside = Set(old.setAside.map { Spot($0, in: before) })
    let wasAsked = Set(old.asked.map { Spot($0.cell, in: before) })
    let wasOutdated = Set(old.outdated.map { Spot($0, in: before) })
    let setAside = new.setAside.count { !wasAside.contains(Spot($0, in: after)) }
    let restored = new.asked.count { wasAside.contains(Spot($0.cell, in: after)) }
    let toAsk = new.asked.count { !$0.isAnswered && !wasAsked.contains(Spot($0.cell, in: after)) }
    let outdated = new.outdated.count { !wasOutdated.contains(Spot($0, in: after)) }
    return [
      phrase(setAside, one: .oneSetAside, many: .manySetAside),
      phrase(restored, one: .oneRestored, many: .manyRestored),
      phrase(toAsk, one: .oneNewQuestion, many: .manyNewQuestions),
      phrase(outdated, one: .oneDefaultChanged, many: .manyDefaultsChanged),
      phrase(after.errors.count, one: .oneToCorrect, many: .manyToCorrect),
    ].compactMap { $0 }
  }

  private func phrase(_ count: Int, one: Message, many: Message) -> String? {
    guard count > 0 else { return nil }
    return after.scope.wording.say(count == 1 ? one : many, String(count))
  }

  /// The computed values that the result will show, outside repeats.
  private var changedValues: [String] {
    let fields = after.scope.form.steps.flatMap(\.fields).filter { $0.owner < 0 }
    return fields.filter { $0.role == .computed && $0.isOutput && !$0.isSensitive }.compactMap { field in
      let old = before.scope[field.slot]
      let new = after.scope[field.slot]
      guard old.isPresent, new.isPresent, old != new else { return nil }
      let from = before.scope.formatter.display(old, as: field.shape)
      let to = after.scope.formatter.display(new, as: field.shape)
      return "\(field.label.render(in: after.scope)) \(from) → \(to)"
    }
  }
}
