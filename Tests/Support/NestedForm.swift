import FormEngine

/// A seeded random form with groups, nested repeats, `each`, choices of items, blocks and the later types and keys.
///
/// Each item starts with a *tag*, whose answer names it. A *tracer* is a question whose label is the tag of the item
/// that it is in, and is answered with that label. So a tracer that has moved to another item gives itself away.
package struct NestedForm {
  package struct Field {
    package enum Role {
      case tag, tracer, other
      /// The use of a block that holds one tracer, `inner`.
      case block
      /// A choice of an item. The field `ID_tag` after it computes the tag of that item.
      case chooser(list: String, where: String?)
    }

    package let id: String
    package let role: Role
    /// The id of a boolean that has to be true.
    package var gate: String?
  }

  package struct Step {
    package enum Kind {
      case plain
      /// It has a list of its own, whose items have this field for a name.
      case list(namedBy: String)
      /// It adds to the items of an earlier list for which a boolean is true.
      case join(list: String, namedBy: String, gate: String?)
    }

    package let id: String
    package var gate: String?
    package var kind = Kind.plain
    package var fields: [Field] = []
    package var children: [Step] = []
  }

  /// What the expressions at one place can read.
  struct Sight {
    var depth = 0
    /// The template that gives the name of the innermost item.
    var name = "form"
    var gates: [String] = []
    var integers: [String] = []
    var spreadable: [String] = []
    var lists: [List] = []
    /// The ids of the lists that an `each` step here may go through.
    var joinable: [String] = []
  }

  /// An earlier repeat, and what its items hold.
  struct List {
    let id: String
    let tag: String
    var gates: [String] = []
    var integers: [String] = []
    var lists: [List] = []
  }

  package private(set) var steps: [Step] = []
  package private(set) var source = ""
  var dice: Dice
  private var idCount = 0

  package init(seed: Int) {
    dice = Dice(seed: seed)
    var sight = Sight()
    let made = makeSteps(2 + dice.roll(3), in: &sight)
    steps = made.map(\.step)
    let form: FormValue = [
      "id": "nested", "markup": "markdown", "text": "Read [this](https://example.org).",
      "inputs": [["id": "reference", "type": "text", "from": "uuid", "required": false]],
      "lists": ["rates": [["value": 1, "data": ["rate": 2]], ["value": 2, "data": ["rate": 3]]]],
      "blocks": [
        "block": [["id": "inner", "type": "text"], ["id": "copy", "type": "text", "value": "upper(inner)"]]
      ],
      "steps": FormValue(made.map(\.source)), "confirmation": ["title": "Sent", "text": "*{{ reference }}*"],
    ]
    source = form.json
  }

  mutating func makeID(_ prefix: String) -> String {
    idCount += 1
    return prefix + String(idCount)
  }

  private mutating func makeSteps(_ count: Int, in sight: inout Sight) -> [(step: Step, source: FormValue)] {
    (0..<count).map { _ in makeStep(in: &sight) }
  }

  private mutating func makeStep(in sight: inout Sight) -> (step: Step, source: FormValue) {
    var step = Step(id: makeID("s"))
    var keys: [String: FormValue] = ["id": FormValue(step.id)]
    step.gate = pickGate(among: sight.gates)
    keys["when"] = step.gate.map { FormValue($0) }
    if dice.oneIn(2) { keys["title"] = FormValue("Title of " + step.id) }

    let mayNest = sight.depth < 3
    if mayNest, !sight.joinable.isEmpty, dice.oneIn(2) {
      makeJoin(&step, keys: &keys, in: &sight)
    } else if mayNest, !sight.spreadable.isEmpty, dice.oneIn(2) {
      makeSpread(&step, keys: &keys, in: sight)
    } else if mayNest, dice.oneIn(2) {
      makeRepeat(&step, keys: &keys, in: &sight)
    } else {
      fill(&step, keys: &keys, in: &sight)
    }
    if dice.oneIn(12), let number = sight.integers.last {
      keys["checks"] = [["assert": FormValue("(\(number) ?? 0) != 2"), "message": "Refused"]]
    }
    return (step, FormValue(keys))
  }

  /// Gives a step its fields, or makes it a group.
  private mutating func fill(_ step: inout Step, keys: inout [String: FormValue], in sight: inout Sight) {
    guard sight.depth < 4, dice.oneIn(3) else {
      keys["fields"] = FormValue(makeFields(of: &step, in: &sight))
      return
    }
    sight.depth += 1
    let made = makeSteps(1 + dice.roll(2), in: &sight)
    sight.depth -= 1
    step.children += made.map(\.step)
    keys["steps"] = FormValue(made.map(\.source))
  }

  private mutating func makeRepeat(_ step: inout Step, keys: inout [String: FormValue], in sight: inout Sight) {
    let isCounted = !sight.lists.isEmpty && dice.oneIn(4)
    let tag = makeID(isCounted ? "counted" : "tag")
    var repetition: [String: FormValue] = ["label": FormValue("{{ \(tag) }}"), "noun": "thing"]
    if isCounted {
      repetition["count"] = FormValue("size(\(dice.pick(sight.lists).id))")
    } else {
      repetition["min"] = FormValue(dice.roll(2))
      repetition["max"] = 3
    }
    if dice.oneIn(4) { repetition["unique"] = [FormValue(tag)] }
    keys["repeat"] = FormValue(repetition)
    step.kind = .list(namedBy: tag)

    var inside = sight.enteringItem(named: "{{ \(tag) }}")
    let tagField = Field(id: tag, role: .tag)
    let tagSource: FormValue = ["id": FormValue(tag), "type": "text", "label": FormValue(sight.name)]
    if dice.oneIn(3) {
      step.fields = [tagField]
      keys["fields"] = FormValue([tagSource] + makeFields(of: &step, in: &inside))
    } else {
      let first = Step(id: makeID("s"), fields: [tagField])
      let rest = makeSteps(1 + dice.roll(3), in: &inside)
      step.children = [first] + rest.map(\.step)
      keys["steps"] = FormValue([["id": FormValue(first.id), "fields": [tagSource]]] + rest.map(\.source))
    }
    var list = List(id: step.id, tag: tag)
    list.add(whatIsNewIn: inside, since: sight)
    sight.lists.append(list)
    sight.joinable.append(list.id)
  }

  private mutating func makeJoin(_ step: inout Step, keys: inout [String: FormValue], in sight: inout Sight) {
    let id = dice.pick(sight.joinable)
    guard let place = sight.lists.firstIndex(where: { $0.id == id }) else { preconditionFailure("it is in sight") }
    let list = sight.lists[place]
    let gate = pickGate(among: list.gates)
    var repetition: [String: FormValue] = ["each": FormValue(id)]
    repetition["where"] = gate.map { FormValue($0) }
    keys["repeat"] = FormValue(repetition)
    step.kind = .join(list: id, namedBy: list.tag, gate: gate)

    var inside = sight.enteringItem(named: "{{ \(list.tag) }}")
    inside.gates += list.gates
    inside.integers += list.integers
    inside.lists += list.lists
    inside.joinable = list.lists.map(\.id)
    let before = inside
    fill(&step, keys: &keys, in: &inside)
    sight.lists[place].add(whatIsNewIn: inside, since: before)
  }

  private mutating func makeSpread(_ step: inout Step, keys: inout [String: FormValue], in sight: Sight) {
    let name = makeID("value")
    keys["repeat"] = ["each": FormValue(dice.pick(sight.spreadable)), "as": FormValue(name)]
    step.kind = .list(namedBy: name)
    var inside = sight.enteringItem(named: sight.name + "/{{ \(name) }}")
    fill(&step, keys: &keys, in: &inside)
  }

  mutating func pickGate(among gates: [String]) -> String? {
    gates.isEmpty || !dice.oneIn(3) ? nil : dice.pick(gates)
  }
}

extension NestedForm.Sight {
  fileprivate func enteringItem(named name: String) -> Self {
    var inside = self
    inside.depth += 1
    inside.name = name
    inside.joinable = []
    return inside
  }
}

extension NestedForm.List {
  fileprivate mutating func add(whatIsNewIn inside: NestedForm.Sight, since before: NestedForm.Sight) {
    gates += inside.gates.dropFirst(before.gates.count)
    integers += inside.integers.dropFirst(before.integers.count)
    lists += inside.lists.dropFirst(before.lists.count)
  }
}
