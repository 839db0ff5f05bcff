/// Turns a ``TypedForm`` into steps.
struct TypedFormBuilder {
  /// Fields that are asked together.
  private struct Page {
    var id = ""
    var fields: [FieldDeclaration] = []
    var checks: [TypedQuestion.Check] = []

    var step: any FormStep {
      let declaration = StepDeclaration(id) { fields }
      return checks.isEmpty ? declaration : CheckedStep(declaration: declaration, checks: checks)
    }
  }

  private enum Part {
    case page(Page)
    case step(StepDeclaration)

    var step: any FormStep {
      switch self {
      case .page(let page): page.step
      case .step(let step): step
      }
    }
  }

  private(set) var faults: [String] = []
  /// The forms that are being read, the outermost first, each with the properties that lead to it.
  private var enclosing: [(type: any TypedForm.Type, names: [String])] = []

  mutating func steps(of form: any TypedForm) -> [any FormStep] {
    if form.questions.isEmpty { faults.append("\(type(of: form)) has no @Question") }
    return parts(of: form, names: [], key: []).map(\.step)
  }

  /// - Parameter key: Where its answers stand, within the form or the item around it.
  private mutating func parts(of form: any TypedForm, names: [String], key: [String]) -> [Part] {
    enclosing.append((type(of: form), names))
    defer { enclosing.removeLast() }
    var parts: [Part] = []
    for (name, source) in form.questions {
      let owner = "\(type(of: form)).\(name)"
      let question = TypedQuestion(source, id: QuestionPath.id(of: names + [name])) { resolve($0, for: owner) }
      if let fault = question.fault ?? circle(at: question) {
        faults.append("\(owner) \(fault)")
      } else if question.isRepeat || question.layout.form != nil {
        parts.append(.step(step(for: question, names: names + [name], key: key + [name])))
      } else {
        var page = Page(id: question.id)
        // The whole form has a step for each question, so that the bar moves with each answer.
        if !names.isEmpty, case .page(let open) = parts.last {
          page = open
          parts.removeLast()
        }
        page.fields.append(question.field(key: key + [name] == [question.id] ? nil : key + [name]))
        page.checks += question.checks
        parts.append(.page(page))
      }
    }
    return parts
  }

  /// The step for a nested form or for a list.
  private mutating func step(for question: TypedQuestion, names: [String], key: [String]) -> StepDeclaration {
    var options = question.layout.form == nil ? [:] : question.keys
    if question.isRepeat, key != [question.id] { options.set("key", to: key.formValue) }
    let parts = contents(of: question, names: names, key: key)
    let step: StepDeclaration
    if parts.count == 1, case .page(let page) = parts[0], page.checks.isEmpty {
      step = StepDeclaration(question.id, title: .plain(question.label), when: question.when, options: options) {
        page.fields
      }
    } else {
      step = StepDeclaration(group: question.id, title: .plain(question.label), when: question.when, options: options) {
        parts.map(\.step)
      }
    }
    guard question.isRepeat else { return step }
    return step.repeating(question.repetition)
  }

  private mutating func contents(of question: TypedQuestion, names: [String], key: [String]) -> [Part] {
    guard let type = question.layout.form else {
      return [.page(Page(id: question.fieldID, fields: [question.field(key: nil)], checks: question.checks))]
    }
    return parts(of: type.init(), names: names, key: question.isRepeat ? [] : key)
  }

  private func circle(at question: TypedQuestion) -> String? {
    enclosing.contains { $0.type == question.layout.form } ? "holds the form that it is in, so it would never end" : nil
  }

  private mutating func resolve(_ path: QuestionPath, for owner: String) -> String {
    guard let root = enclosing.last(where: { $0.type == path.root }) else {
      faults.append("\(owner) reads a question of \(path.root), which is not a form that it is in")
      return ""
    }
    return QuestionPath.id(of: root.names + path.names())
  }
}

/// A step whose questions have checks in Swift.
private struct CheckedStep: FormStep {
  let declaration: StepDeclaration
  let checks: [TypedQuestion.Check]

  func check(_ answers: StepAnswers) -> [AnswerError] {
    var blamed: Set<String> = []
    let failed = checks.filter { check in
      let answer = answers[check.fieldID]
      return !answer.isBlank && !answer.parts.allSatisfy(check.test) && blamed.insert(check.fieldID).inserted
    }
    return failed.map { AnswerError(path: $0.fieldID, message: $0.message) }
  }
}
