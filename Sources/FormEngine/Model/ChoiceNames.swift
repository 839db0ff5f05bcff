/// The values and labels of a list in one language, indexed so that an answer finds its choice without a search.
final class ChoiceNames: Sendable {
  let values: [String]
  let labels: [String]
  /// Whether a choice can be meant by its number in the list, because no name is a number itself.
  let canBeNumbered: Bool
  /// The names that hold a separator, in the spelling of ``caseless``.
  let withSeparators: Set<String>
  /// The most separators that one name holds.
  let mostSeparators: Int
  private let indicesByName: [String: [Int]]

  init(of choices: [Choice], in field: Field, scope: Scope) {
    values = choices.map { $0.value.written.spelling ?? "" }
    labels = choices.map { scope.formatter.label(of: $0, in: field) }
    var indices: [String: [Int]] = [:]
    for index in choices.indices {
      for name in Set([values[index].caseless, labels[index].caseless]) { indices[name, default: []].append(index) }
    }
    indicesByName = indices
    canBeNumbered = FormQuestion.canNumber(indices.keys)
    withSeparators = Set(indices.keys.filter { $0.contains(where: \.separatesChoices) })
    mostSeparators = withSeparators.map { $0.count(where: \.separatesChoices) }.max() ?? 0
  }

  /// The choices that have this value or label, whatever its letter case.
  func indices(named caseless: String) -> [Int] { indicesByName[caseless] ?? [] }
}

extension Character {
  /// Whether it is a comma or a semicolon, in any script.
  var separatesChoices: Bool { utf8.count <= 3 && ",;，；、،؛".contains(self) }
}
