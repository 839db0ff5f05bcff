/// Writes random expressions over the names that are in sight.
struct RandomExpressions {
  /// Expressions that give a small whole number.
  var integers: [String] = []
  var lists: [String] = []
  private var tests: [String] = []

  mutating func declare(_ id: String, as type: RandomType) {
    switch type.name {
    case "integer": integers.append(id)
    case "boolean": tests += [id, "!" + id]
    case "choice": tests += ["\(id) == 'a'", "\(id) != 'b'"]
    case "multichoice": tests.append("'a' in \(id)")
    default: tests.append("has(\(id))")
    }
  }

  /// A repeat's `count`, which is most often an answer or the size of an earlier repeat.
  func count(_ dice: inout Dice) -> String {
    if !lists.isEmpty, dice.oneIn(2) { return "size(\(dice.pick(lists)))" }
    return dice.oneIn(10) ? term(&dice) + " / 2" : "min(3, \(term(&dice)))"
  }

  func number(_ dice: inout Dice) -> String {
    switch dice.roll(8) {
    case 0: "2 / " + term(&dice)
    case 1, 2: term(&dice) + " + 1"
    case 3: "(\(term(&dice)) ?? 2)"
    default: term(&dice)
    }
  }

  func condition(_ dice: inout Dice) -> String {
    switch dice.roll(6) {
    case 0: "(\(test(&dice)) && \(test(&dice)))"
    case 1: "(\(test(&dice)) || \(test(&dice)))"
    default: test(&dice)
    }
  }

  private func term(_ dice: inout Dice) -> String {
    let terms = integers + lists.map { "size(\($0))" }
    return terms.isEmpty || dice.oneIn(8) ? String(1 + dice.roll(2)) : dice.pick(terms)
  }

  private func test(_ dice: inout Dice) -> String {
    if !tests.isEmpty, !dice.oneIn(3) { return dice.pick(tests) }
    return "\(number(&dice)) \(dice.pick(["<=", ">", ">=", "!="])) \(1 + dice.roll(2))"
  }
}
