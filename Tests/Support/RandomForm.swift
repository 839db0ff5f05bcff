import FormEngine

/// A seeded random form that may use any part of the format, with answers to try on it.
///
/// It uses only the public API of the first release, so that `make differences` can build it against any commit.
package struct RandomForm {
  package struct Question {
    package let id: String
    package let key: [String]
    let type: RandomType
  }

  package struct Step {
    package let id: String
    package var questions: [Question] = []
    /// Where a repeat's items stand in the answers.
    package var listKey: [String]?
    package var isFlattened = false
  }

  package private(set) var steps: [Step] = []
  package private(set) var source = ""
  package let language: String

  private var dice: Dice
  private var expressions = RandomExpressions()
  private var fieldCount = 0

  package init(seed: Int) {
    dice = Dice(seed: seed)
    language = dice.pick(["en", "en", "en", "fr", "zh", "tlh"])
    var form: [String: FormValue] = ["id": "random", "title": "Random"]
    if dice.oneIn(4) {
      form["inputs"] = [["id": "limit", "type": "integer", "default": 2]]
      expressions.integers.append("limit")
    }
    if dice.oneIn(4) { form["text"] = "Welcome" }
    form["steps"] = FormValue((0..<2 + dice.roll(5)).map { step(id: "s\($0)") })
    source = FormValue(form).json
  }

  /// Whether two questions have one key, so that no document can answer them differently.
  package var sharesKeys: Bool { steps.contains { Set($0.questions.map(\.key)).count < $0.questions.count } }

  private mutating func step(id: String) -> FormValue {
    var step = Step(id: id)
    var keys: [String: FormValue] = ["id": FormValue(id)]
    if dice.oneIn(2) { keys["title"] = text("Title of \(id)") }
    if dice.oneIn(4) { keys["text"] = text("Text of \(id)") }
    if dice.oneIn(3) { keys["when"] = condition() }
    if keys["when"] != nil, dice.oneIn(4) {
      keys["end"] = dice.pick(["completed", "refused"])
    } else if dice.oneIn(3) {
      addRepeat(to: &keys, of: &step)
    } else if !dice.oneIn(8) {
      keys["fields"] = FormValue((0..<1 + dice.roll(3)).map { _ in field(of: &step) })
    }
    if keys["end"] == nil, dice.oneIn(6) { keys["checks"] = [check(blaming: step.questions.first?.id)] }
    steps.append(step)
    return FormValue(keys)
  }

  private mutating func addRepeat(to keys: inout [String: FormValue], of step: inout Step) {
    var repetition: [String: FormValue] = [:]
    if dice.oneIn(2) {
      repetition["count"] = FormValue(expressions.count(&dice))
    } else {
      repetition["min"] = FormValue(dice.roll(3))
      repetition["max"] = FormValue(2 + dice.roll(2))
    }
    if dice.oneIn(2) { repetition["noun"] = "thing" }
    step.listKey = dice.oneIn(5) ? ["lists", step.id] : [step.id]
    keys["key"] = FormValue((step.listKey ?? []).map { FormValue($0) })

    let outside = expressions
    expressions.integers.append("index")
    let fields = (0..<1 + dice.roll(3)).map { _ in field(of: &step) }
    let columns = expressions.integers.dropFirst(outside.integers.count + 1)
    expressions = outside

    step.isFlattened = fields.count == 1 && step.questions.count == 1 && dice.oneIn(3)
    if step.isFlattened { repetition["flatten"] = true }
    if let first = step.questions.first, dice.oneIn(3) { repetition["unique"] = [FormValue(first.id)] }
    expressions.lists.append(step.id)
    if !step.isFlattened { expressions.integers += columns.map { "sum(\(step.id).\($0))" } }
    keys["repeat"] = FormValue(repetition)
    keys["fields"] = FormValue(fields)
  }

  private mutating func field(of step: inout Step) -> FormValue {
    let id = "q\(fieldCount)"
    fieldCount += 1
    var keys: [String: FormValue] = ["id": FormValue(id), "label": text("Label of \(id)")]
    if dice.oneIn(3) { keys["when"] = condition() }
    switch dice.roll(10) {
    case 0:
      keys["type"] = "note"
    case 1:
      keys["type"] = "integer"
      keys["value"] = FormValue(expressions.number(&dice))
      expressions.integers.append(id)
      if dice.oneIn(5) { keys["checks"] = [check(blaming: nil)] }
    default:
      step.questions.append(question(id: id, in: step, keys: &keys))
    }
    return FormValue(keys)
  }

  private mutating func question(id: String, in step: Step, keys: inout [String: FormValue]) -> Question {
    let type = dice.pick(dice.oneIn(4) ? RandomType.rare : RandomType.common)
    keys["type"] = FormValue(type.name)
    keys.merge(type.options) { $1 }
    addRules(of: type, to: &keys)
    if dice.oneIn(4) { keys["required"] = dice.oneIn(3) ? condition() : false }
    if dice.oneIn(6) { keys["help"] = "Some help" }
    if dice.oneIn(12) { keys["sensitive"] = true }
    if dice.oneIn(12) { keys["output"] = false }

    var key = dice.oneIn(8) ? ["nested", id] : [id]
    if dice.oneIn(30), let neighbour = step.questions.last { key = neighbour.key }
    keys["key"] = FormValue(key.map { FormValue($0) })

    expressions.declare(id, as: type)
    if dice.oneIn(8) { keys["checks"] = [check(blaming: nil)] }
    return Question(id: id, key: key, type: type)
  }

  /// Adds a default, and rules that hang on earlier answers.
  private mutating func addRules(of type: RandomType, to keys: inout [String: FormValue]) {
    if type.name == "integer", dice.oneIn(3) {
      keys["defaultFrom"] = FormValue(expressions.number(&dice))
    } else if dice.oneIn(5) {
      keys["default"] = type.answer(&dice)
    }
    if type.name == "integer", dice.oneIn(6) { keys["maxFrom"] = FormValue(expressions.number(&dice)) }
    if type.name == "choice", dice.oneIn(3) {
      keys["choices"] = ["a", "b", ["value": "c", "label": "Sea", "when": condition()]]
    }
  }

  private mutating func condition() -> FormValue { FormValue(expressions.condition(&dice)) }

  /// A check that holds more often than not, so that most walks can finish.
  private mutating func check(blaming field: String?) -> FormValue {
    let assertion = "\(expressions.condition(&dice)) || \(expressions.condition(&dice))"
    var check: [String: FormValue] = ["assert": FormValue(assertion), "message": "Refused"]
    if let field, dice.oneIn(2) { check["field"] = FormValue(field) }
    return FormValue(check)
  }

  private mutating func text(_ words: String) -> FormValue {
    if dice.oneIn(10) { return ["en": FormValue(words), "fr": FormValue(words + " en français")] }
    if dice.oneIn(6) { return FormValue(words + " {{ \(expressions.number(&dice)) }}") }
    return FormValue(words)
  }
}
