/// What a Swift type asks of a question.
struct AnswerLayout {
  private(set) var isOptional = false
  /// How many arrays are around the single type.
  private(set) var depth = 0
  private(set) var single: any FormAnswer.Type

  init(_ type: any FormAnswer.Type) {
    single = type
    while let container = single as? any AnswerContainer.Type {
      if container.isList { depth += 1 }
      if !container.isList, depth == 0 { isOptional = true }
      single = container.content
    }
  }

  var isList: Bool { depth > 0 }
  var form: (any TypedForm.Type)? { single as? any TypedForm.Type }
  var choices: [ChoiceLookup.Choice]? { (single as? any FormChoice.Type)?.choices }
}

private protocol AnswerContainer {
  static var isList: Bool { get }
  static var content: any FormAnswer.Type { get }
}

extension Optional: AnswerContainer where Wrapped: FormAnswer {
  fileprivate static var isList: Bool { false }
  fileprivate static var content: any FormAnswer.Type { Wrapped.self }
}

extension Array: AnswerContainer where Element: FormAnswer {
  fileprivate static var isList: Bool { true }
  fileprivate static var content: any FormAnswer.Type { Element.self }
}

extension FormChoice {
  fileprivate static var choices: [ChoiceLookup.Choice] {
    allCases.map { ChoiceLookup.Choice($0.formValue, label: $0.label) }
  }
}
