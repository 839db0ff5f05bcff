/// A ``Question``'s label and options, whatever its type.
final class QuestionSettings: Sendable {
  enum Setting: Sendable {
    case help(String)
    case sensitive
    case required
    case type(FieldType)
    case field(@Sendable (FieldDeclaration) -> FieldDeclaration)
    case keys(FormValue)
    case check(message: String, @Sendable (FormValue) -> Bool)
    case when(QuestionPath, Condition)
    case choices([ChoiceLookup.Choice])
    case lookup(reads: [QuestionPath])
    case verified(reads: [QuestionPath], once: Bool)
    case count(least: Int?, most: Int?)
    case noun(String)
  }

  /// What must hold of an earlier answer.
  enum Condition: Sendable {
    case isGiven
    case equals(any FormAnswer)
    indirect case not(Condition)
    case within(least: (any FormAnswer)?, most: (any FormAnswer)?)
  }

  let label: String
  let options: [Setting]

  init(label: String, options: [Setting]) {
    self.label = label
    self.options = options
  }

  var mayBeSkipped: Bool {
    options.contains { option in
      switch option {
      case .when, .lookup: true
      default: false
      }
    }
  }

  var isSensitive: Bool {
    options.contains { option in
      switch option {
      case .sensitive, .type(.secret): true
      default: false
      }
    }
  }
}

extension QuestionSettings.Condition {
  /// The condition as an expression on the field with this id.
  func expression(on id: String, layout: AnswerLayout) -> String {
    switch self {
    case .isGiven:
      return layout.single == Bool.self && !layout.isList ? id : "has(\(id))"
    case .equals(let answer):
      return layout.isList ? "\(Self.literal(answer)) in \(id)" : "\(id) == \(Self.literal(answer))"
    case .not(let condition):
      return "!(\(condition.expression(on: id, layout: layout)))"
    case .within(let least, let most):
      let bounds = [least.map { "\(id) >= \(Self.literal($0))" }, most.map { "\(id) <= \(Self.literal($0))" }]
      return bounds.compactMap { $0 }.joined(separator: " && ")
    }
  }

  private static func literal(_ answer: any FormAnswer) -> String {
    if let date = answer as? CalendarDate { return "date('\(date)')" }
    let value = answer.formValue
    guard let text = value.string else { return Value(scalar: value)?.written.spelling ?? value.json }
    return text.asExpressionLiteral
  }
}
