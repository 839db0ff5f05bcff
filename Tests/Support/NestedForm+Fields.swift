import FormEngine

extension NestedForm {
  private static let file: FormValue = [
    "name": "a.pdf", "size": 9, "type": "application/pdf", "sha256": FormValue(String(repeating: "0", count: 64)),
  ]

  /// Each has a name of its own among the types, so that a question's type says how to answer it.
  private static let types = [
    RandomType(name: "file", options: ["accept": ["pdf"]], accepted: [file], refused: ["a.pdf"]),
    RandomType(name: "datetime", options: ["max": "2026-12-25"], accepted: ["2026-12-25T09:30"], refused: ["9:30"]),
    RandomType(name: "month", accepted: ["2026-03", "May 2026"], refused: ["13/2026"]),
    RandomType(name: "location", accepted: ["53.8, -1.5", ["latitude": 1, "longitude": 2]], refused: ["91 0"]),
    RandomType(name: "path", options: ["kind": "folder"], accepted: ["a/b"], refused: [["a"]]),
    RandomType(name: "phone", options: ["country": "GB"], accepted: ["07700 900123"], refused: ["0"]),
    RandomType(name: "country", options: ["choices": ["FR", "DE"]], accepted: ["FR"], refused: ["ES"]),
    RandomType(name: "money", options: ["currencyFrom": "'JPY'"], accepted: [1200], refused: ["1.5"]),
  ]

  private static let spreadableTypes = [
    RandomType(
      name: "ranking", options: ["choices": ["x", "y", "z"], "min": 1],
      accepted: [["z", "x"], ["x", "z"], ["y"], ["y", "z", "x"]], refused: [["x", "x"]]),
    RandomType(
      name: "multichoice", options: ["choices": ["x", "y", "z"]], accepted: [["x"], ["y", "z"], ["x", "z"]],
      refused: [["w"]]),
  ]

  private static let boolean = RandomType(
    name: "boolean", options: ["appearance": "grid"], accepted: [true, true, false], refused: ["maybe"])
  private static let integer = RandomType(
    name: "integer", options: ["max": 3, "messages": ["too_large": "Less"]], accepted: [0, 1, 2, 3], refused: [4])

  /// An answer, mostly a right one, to a question that is no tag, tracer or choice of an item.
  package static func answer(toType type: String, _ dice: inout Dice) -> FormValue? {
    (types + spreadableTypes + [boolean, integer]).first { $0.name == type }?.answer(&dice)
  }

  mutating func makeFields(of step: inout Step, in sight: inout Sight) -> [FormValue] {
    (0..<1 + dice.roll(3)).flatMap { _ in makeField(of: &step, in: &sight) }
  }

  private mutating func makeField(of step: inout Step, in sight: inout Sight) -> [FormValue] {
    let id = makeID("q")
    let gate = pickGate(among: sight.gates)
    var keys: [String: FormValue] = ["id": FormValue(id), "label": FormValue(sight.name)]
    keys["when"] = gate.map { FormValue($0) }
    var role = Field.Role.other
    var following: [FormValue] = []
    switch dice.roll(12) {
    case 0, 1:
      keys.give(Self.boolean)
      sight.gates.append(id)
    case 2:
      keys.give(Self.integer)
      sight.integers.append(id)
    case 3:
      keys.give(dice.pick(Self.types))
    case 4:
      keys.give(dice.pick(Self.spreadableTypes))
      sight.spreadable.append(id)
    case 5:
      keys["use"] = "block"
      role = .block
    case 6:
      keys.merge(["type": "boolean", "value": FormValue(makeCondition(in: sight)), "show": FormValue(dice.oneIn(3))]) {
        $1
      }
      sight.gates.append(id)
    case 7 where !sight.lists.isEmpty, 8 where !sight.lists.isEmpty:
      let list = dice.pick(sight.lists)
      keys.merge(["type": "choice", "itemsOf": FormValue(list.id), "required": false]) { $1 }
      keys["where"] = pickGate(among: list.gates).map { FormValue($0) }
      following = [["id": FormValue(id + "_tag"), "type": "text", "value": FormValue("\(id).\(list.tag)")]]
      role = .chooser(list: list.id, where: keys["where"]?.string)
    default:
      keys["type"] = "text"
      role = .tracer
    }
    step.fields.append(Field(id: id, role: role, gate: gate))
    return [FormValue(keys)] + following
  }

  private mutating func makeCondition(in sight: Sight) -> String {
    var numbers =
      sight.integers.map { "(\($0) ?? 0) % 3" } + sight.integers.map { "(lookup('rates', \($0)).rate ?? 0)" }
    for list in sight.lists {
      numbers += list.gates.map { "count(\(list.id), \($0))" }
      numbers += list.integers.map { "sum(filter(\(list.id), index > 1).\($0))" }
      for inner in list.lists {
        numbers.append("size(\(list.id).\(inner.id))")
        numbers += inner.integers.map { "sum(\(list.id).\(inner.id).\($0))" }
      }
    }
    return "\(dice.pick(numbers + ["floor(weekday(today()) / 4)"])) \(dice.pick([">=", "<=", "!="])) 1"
  }
}

extension [String: FormValue] {
  fileprivate mutating func give(_ type: RandomType) {
    self["type"] = FormValue(type.name)
    merge(type.options) { $1 }
  }
}
