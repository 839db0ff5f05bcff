import FormEngine

/// A small random form, with a model of its meaning that shares no code with the engine.
package struct ModelledForm {
  package typealias Answers = [String: FormValue]

  package struct Condition {
    let source: String
    package let holds: (Answers) -> Bool
  }

  package struct Question {
    package let id: String
    let type: String
    package let values: [FormValue]
    package var when: Condition?
    package var check: Condition?
    /// The condition on the last choice.
    package var lastWhen: Condition?
    /// The integer that a computed field adds 1 to.
    var operand: String?
    var isOptional = false

    /// All that it can hold after these answers, a blank among them if it is optional.
    package func options(after answers: Answers) -> [FormValue] {
      if let operand { return [answers[operand]?.int.map { FormValue($0 + 1) } ?? .blank] }
      let offered = lastWhen?.holds(answers) == false ? values.dropLast() : values
      return offered.filter { check?.holds(answers.merging([id: $0]) { $1 }) ?? true } + (isOptional ? [.blank] : [])
    }
  }

  package struct Page {
    package let id: String
    package var when: Condition?
    package var questions: [Question] = []
    package var isEnd = false
    package var repeats = false
  }

  package private(set) var pages: [Page] = []
  private var readable: [Question] = []
  private var dice: Dice

  package init(seed: Int, checks: Bool = false, repeats: Bool = false) {
    dice = Dice(seed: seed)
    var count = 0
    for index in 0..<3 + dice.roll(4) {
      var page = Page(id: "s\(index)", when: index > 0 && !dice.oneIn(3) ? condition(depth: 2) : nil)
      page.isEnd = page.when != nil && dice.oneIn(6)
      page.repeats = repeats && !page.isEnd && index > 0 && dice.oneIn(4)
      let outer = readable
      for _ in 0..<(page.isEnd ? 0 : 1 + dice.roll(2)) where count < 6 || page.questions.isEmpty && page.repeats {
        page.questions.append(question("q\(count)", checks: checks))
        count += 1
      }
      if page.repeats { readable = outer }
      pages.append(page)
    }
  }

  private mutating func question(_ id: String, checks: Bool) -> Question {
    var question = dice.pick([
      Question(id: id, type: "boolean", values: [true, false]),
      Question(id: id, type: "choice", values: ["a", "b", "c"]),
      Question(id: id, type: "integer", values: [0, 1, 2, 3]),
    ])
    question.isOptional = dice.oneIn(4)
    if !readable.isEmpty, dice.oneIn(3) { question.when = condition(depth: 1) }
    if !readable.isEmpty, question.type == "choice", dice.oneIn(3) { question.lastWhen = condition(depth: 1) }
    if question.type == "integer", dice.oneIn(3) { question.operand = readable.last { $0.type == "integer" }?.id }
    readable.append(question)
    if checks, question.operand == nil, dice.oneIn(4) { question.check = joined(test(question), condition(depth: 1)) }
    return question
  }

  private mutating func condition(depth: Int) -> Condition {
    if depth == 0 || dice.oneIn(2) { return test(dice.pick(readable)) }
    let inner = condition(depth: depth - 1)
    return dice.oneIn(5)
      ? Condition(source: "!(\(inner.source))") { !inner.holds($0) } : joined(inner, condition(depth: depth - 1))
  }

  private mutating func joined(_ a: Condition, _ b: Condition) -> Condition {
    dice.oneIn(2)
      ? Condition(source: "(\(a.source) && \(b.source))") { a.holds($0) && b.holds($0) }
      : Condition(source: "(\(a.source) || \(b.source))") { a.holds($0) || b.holds($0) }
  }

  private mutating func test(_ question: Question) -> Condition {
    let id = question.id
    let value = dice.pick(question.values)
    if dice.oneIn(8) { return Condition(source: "has(\(id))") { $0[id] != nil } }
    if question.type == "boolean" {
      return Condition(source: value == true ? id : "!" + id) { ($0[id] == true) == value.bool }
    }
    if let bound = value.int, !dice.oneIn(3) {
      let other = dice.oneIn(3) ? readable.first { $0.type == "integer" && $0.id != id }?.id : nil
      let (sign, orders) = dice.pick([("<", [-1]), (">", [1]), ("<=", [-1, 0]), (">=", [0, 1])])
      return Condition(source: "\(id) \(sign) \(other ?? String(bound))") { answers in
        guard let left = answers[id]?.int, let right = other == nil ? bound : answers[other!]?.int else { return false }
        return orders.contains((left - right).signum())
      }
    }
    let isEqual = !dice.oneIn(3)
    return Condition(source: "\(id) \(isEqual ? "==" : "!=") \(value.json)") { ($0[id] == value) == isEqual }
  }

  package var source: String {
    func text(_ condition: Condition?) -> FormValue? { condition.map { FormValue($0.source) } }
    func field(_ question: Question) -> FormValue {
      let isRange = question.type == "integer" && question.operand == nil
      let last = FormValue(members: ["value": "c", "when": text(question.lastWhen)])
      return FormValue(members: [
        "id": FormValue(question.id), "type": FormValue(question.type), "when": text(question.when),
        "required": FormValue(!question.isOptional), "min": isRange ? 0 : nil, "max": isRange ? 3 : nil,
        "value": question.operand.map { FormValue($0 + " + 1") },
        "choices": question.type == "choice" ? ["a", "b", last] : nil,
        "checks": text(question.check).map { [["assert": $0, "message": "Refused"]] },
      ])
    }
    let steps = pages.map { page in
      FormValue(members: [
        "id": FormValue(page.id), "when": text(page.when), "end": page.isEnd ? FormValue(page.id) : nil,
        "repeat": page.repeats ? ["min": 0, "max": 2] : nil,
        "fields": page.questions.isEmpty ? nil : FormValue(page.questions.map(field)),
      ])
    }
    return FormValue(members: ["id": "random", "steps": FormValue(steps)]).json
  }

  /// Tries every sequence of answers to a form without repeats, and tells of each page and question that it comes to.
  package func explore(
    visit: (Page, Question?, Answers) -> Void = { _, _, _ in },
    finish: (Answers, _ shown: [String], _ outcome: String) -> Void
  ) {
    func enter(_ index: Int, _ answers: Answers, _ shown: [String]) {
      guard index < pages.count else { return finish(answers, shown, "completed") }
      let page = pages[index]
      guard page.when?.holds(answers) ?? true else { return enter(index + 1, answers, shown) }
      visit(page, nil, answers)
      if page.isEnd { return finish(answers, shown, page.id) }
      func ask(_ rest: ArraySlice<Question>, _ answers: Answers, isShown: Bool) {
        guard let question = rest.first else { return enter(index + 1, answers, isShown ? shown + [page.id] : shown) }
        guard question.when?.holds(answers) ?? true else { return ask(rest.dropFirst(), answers, isShown: isShown) }
        visit(page, question, answers)
        for value in question.options(after: answers) {
          ask(
            rest.dropFirst(), value.isBlank ? answers : answers.merging([question.id: value]) { $1 },
            isShown: isShown || question.operand == nil)
        }
      }
      ask(page.questions[...], answers, isShown: page.questions.isEmpty)
    }
    enter(0, [:], [])
  }
}
