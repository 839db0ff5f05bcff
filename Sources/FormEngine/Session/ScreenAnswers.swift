/// The answers to one screen, sorted for the navigator.
enum ScreenAnswers {
  /// By the offsets of the step's fields, with `nil` for each that was left out.
  case page([FormValue?])
  /// To a page of text, or to "add another?".
  case stop(FormValue?)

}

extension Navigator {
  /// Sorts an object of answers to the current screen, by the questions' keys.
  func sort(_ answers: FormValue) throws(AnswerErrors) -> ScreenAnswers {
    guard !stack.top.isEnd else { throw AnswerErrors([scope.errorWording.refusal(.nothingToAnswer)]) }
    guard let members = answers.members else { throw AnswerErrors([scope.errorWording.answersAreNoObject]) }
    guard let cell = stack.top.cell else {
      let known = stack.top.page == nil ? [FormQuestion.anotherKey] : []
      let strangers = members.filter { !known.contains($0.key) }.map {
        Stranger(key: $0.key, parents: [], known: known)
      }
      guard strangers.isEmpty else { throw refusal(of: strangers) }
      return .stop(answers.member(FormQuestion.anotherKey))
    }
    let step = form.steps[cell.page.step]
    var sorter = PageSorter(step)
    sorter.sort(members, among: step.firstKeyParts, depth: 0)
    guard sorter.strangers.isEmpty else { throw refusal(of: sorter.strangers) }
    return .page(sorter.answers)
  }

  func sort(byID answers: [String: FormValue]) throws(AnswerErrors) -> ScreenAnswers {
    guard let cell = stack.top.cell else { return try sort(FormValue(answers)) }
    return .page(form.steps[cell.page.step].fields.map { answers[$0.id] })
  }

  private func refusal(of strangers: [Stranger]) -> AnswerErrors {
    let errors = strangers.map { stranger in
      let path = (stranger.parents + [stranger.key]).joined(separator: ".")
      return scope.errorWording.unknownKey(stranger.key, at: path, among: stranger.known)
    }
    return AnswerErrors(errors)
  }
}

/// A key that the screen has no question for.
private struct Stranger {
  let key: String
  let parents: [String]
  /// The keys that it may be a misspelling of.
  let known: [String]
}

/// Finds the fields of a page that each member of an object answers. Keys may nest, and fields may share one.
private struct PageSorter {
  /// Up to this many fields, comparing every key is quicker than hashing.
  private static let mostFieldsToScan = 16

  private let step: Step
  private(set) var answers: [FormValue?]
  private(set) var strangers: [Stranger] = []

  init(_ step: Step) {
    self.step = step
    answers = Array(step.fields.count, copiesOf: nil)
  }

  mutating func sort(_ members: [FormValue.Member], among parts: [KeyPart], depth: Int) {
    guard parts.count > Self.mostFieldsToScan else {
      for index in members.indices {
        sort(members[index].value, under: members[index].key, among: parts, siblings: parts, depth: depth)
      }
      return
    }
    let byName = Dictionary(grouping: parts, by: \.name)
    for member in members {
      sort(member.value, under: member.key, among: byName[member.key] ?? [], siblings: parts, depth: depth)
    }
  }

  private mutating func sort(
    _ value: FormValue, under key: String, among candidates: [KeyPart], siblings: [KeyPart], depth: Int
  ) {
    var isAnswer = false
    var deeper: [KeyPart] = []
    for index in candidates.indices where candidates[index].name == key {
      let offset = Int(candidates[index].offset)
      if candidates[index].isLast {
        answers[offset] = value
        isAnswer = true
      } else {
        deeper.append(KeyPart(of: step.fields[offset], depth: depth + 1))
      }
    }
    if !deeper.isEmpty, let inner = value.members {
      sort(inner, among: deeper, depth: depth + 1)
    } else if !isAnswer {
      let parents = step.fields[Int(siblings[0].offset)].key[..<depth]
      let known = strangers.count < Limits.suggestions ? siblings.map(\.name) : []
      strangers.append(Stranger(key: key, parents: Array(parents), known: known))
    }
  }
}
