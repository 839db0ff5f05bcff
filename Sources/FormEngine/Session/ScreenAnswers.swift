/// The answers to one screen, sorted for the navigator.
enum ScreenAnswers {
  /// By the offsets of the step's fields, with `nil` for each that was left out.
  case page([FormValue?])
  /// To a page of text, or to "add another?".
  case stop(FormValue?)

  /// Sorts an object of answers by the questions' keys.
  init(_ answers: FormValue, at navigator: Navigator) throws(AnswerErrors) {
    let stop = navigator.stack.top
    guard !stop.isEnd, let step = navigator.step else {
      throw AnswerErrors([navigator.scope.errorWording.refusal(.nothingToAnswer)])
    }
    guard let members = answers.members else { throw AnswerErrors([navigator.scope.errorWording.answersAreNoObject]) }
    if stop.cell != nil {
      var sorter = PageSorter(answers: Array(repeating: nil, count: step.fields.count))
      sorter.sort(members, among: step.fields, named: step.firstKeys, depth: 0)
      try Self.refuse(sorter.strangers, in: navigator)
      self = .page(sorter.answers)
    } else {
      let known = stop.page == nil ? [FormQuestion.anotherKey] : []
      let strangers = members.filter { !known.contains($0.key) }.map {
        Stranger(key: $0.key, parents: [], known: known)
      }
      try Self.refuse(strangers, in: navigator)
      self = .stop(answers.member(FormQuestion.anotherKey))
    }
  }

  init(byID answers: [String: FormValue], at navigator: Navigator) throws(AnswerErrors) {
    if navigator.stack.top.cell != nil, let step = navigator.step {
      self = .page(step.fields.map { answers[$0.id] })
    } else {
      try self.init(FormValue(answers), at: navigator)
    }
  }

  private static func refuse(_ strangers: [Stranger], in navigator: Navigator) throws(AnswerErrors) {
    guard !strangers.isEmpty else { return }
    let errors = strangers.map { stranger in
      let path = (stranger.parents + [stranger.key]).joined(separator: ".")
      return navigator.scope.errorWording.unknownKey(stranger.key, at: path, among: stranger.known)
    }
    throw AnswerErrors(errors)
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

  var answers: [FormValue?]
  var strangers: [Stranger] = []

  /// - Parameter names: The part of each field's key at this depth.
  mutating func sort(_ members: [FormValue.Member], among fields: [Field], named names: [String], depth: Int) {
    let byName = names.count > Self.mostFieldsToScan ? Dictionary(grouping: names.indices) { names[$0] } : nil
    for member in members {
      var isAnswer = false
      var deeper: [Field] = []
      func take(_ field: Field) {
        if field.key.count > depth + 1 {
          deeper.append(field)
        } else {
          answers[field.offset] = member.value
          isAnswer = true
        }
      }
      if let byName {
        for index in byName[member.key] ?? [] { take(fields[index]) }
      } else {
        for index in names.indices where names[index] == member.key { take(fields[index]) }
      }
      if !deeper.isEmpty, let inner = member.value.members {
        sort(inner, among: deeper, named: deeper.map { $0.key[depth + 1] }, depth: depth + 1)
      } else if !isAnswer {
        let known = strangers.count < Limits.suggestions ? names : []
        strangers.append(Stranger(key: member.key, parents: Array(fields[0].key[..<depth]), known: known))
      }
    }
  }
}
