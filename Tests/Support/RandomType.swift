import FormEngine

/// A field type with its options, and answers that it takes and refuses.
struct RandomType: Sendable {
  let name: String
  var options: [String: FormValue] = [:]
  let accepted: [FormValue]
  let refused: [FormValue]

  func answer(_ dice: inout Dice) -> FormValue { dice.pick(dice.oneIn(14) ? refused + [.blank] : accepted) }

  /// The types that conditions read.
  static let common = [
    RandomType(name: "boolean", accepted: [true, false, "yes", "n"], refused: ["maybe"]),
    RandomType(name: "integer", options: ["min": 0, "max": 3], accepted: [0, 1, 2, "3"], refused: [7, -1, "1.5"]),
    RandomType(name: "integer", options: ["min": 1, "max": 2], accepted: [1, 2], refused: [0, "x"]),
    RandomType(name: "choice", options: ["choices": ["a", "b", "c"]], accepted: ["a", "B", "c"], refused: ["z"]),
    RandomType(name: "text", options: ["maxLength": 4], accepted: ["ab", " cd ", "é"], refused: ["too long"]),
  ]

  static let rare = [
    RandomType(
      name: "multichoice", options: ["choices": ["a", "b", ["value": "c", "exclusive": true]], "max": 2],
      accepted: [["a"], "b, a", ["c"]], refused: [["a", "c"], "z"]),
    RandomType(name: "text", options: ["pattern": "[a-z]+", "minLength": 2], accepted: ["ab"], refused: ["a", "A1"]),
    RandomType(name: "multiline", accepted: ["one", "two"], refused: [["a list"]]),
    RandomType(name: "secret", options: ["minLength": 2], accepted: ["key", " spaced "], refused: ["k"]),
    RandomType(name: "number", options: ["max": 2000], accepted: ["1.125", "2,5", 40], refused: ["1,250", 2001]),
    RandomType(name: "money", options: ["currency": "EUR", "min": 1], accepted: ["€12.50", 3], refused: ["0.5"]),
    RandomType(name: "money", options: ["currency": "KWD"], accepted: ["1.125", 3], refused: ["$3"]),
    RandomType(
      name: "date", options: ["maxFrom": "today()"], accepted: ["2026-01-31", "25 Dec 2026"],
      refused: ["03/04/2026", "2030-01-01"]),
    RandomType(name: "time", options: ["min": "08:00"], accepted: ["09:30", "9pm"], refused: ["07:00", "25:00"]),
    RandomType(name: "country", accepted: ["FR", "japan"], refused: ["Frnace"]),
    RandomType(name: "email", accepted: ["Ana@Example.com"], refused: ["ana"]),
    RandomType(name: "phone", accepted: ["+44 20 7946 0000"], refused: ["020"]),
    RandomType(name: "url", accepted: ["https://example.com/a"], refused: ["example"]),
    RandomType(name: "iban", accepted: ["de89 3704 0044 0532 0130 00"], refused: ["DE88370400440532013000", "DE89"]),
    RandomType(name: "bic", accepted: ["deutdeff"], refused: ["DEUT"]),
  ]
}
