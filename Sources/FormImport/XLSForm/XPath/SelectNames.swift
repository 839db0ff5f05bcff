import FormEngine

/// The names of a select's choices.
final class SelectNames {
  let question: SurveyNode
  /// The list in the form that has them.
  let listID: String
  /// All that its list has.
  let declared: Set<String>
  /// Those that its filter can let through, in order.
  let offered: [String]
  /// Whether they are numbers in the form. They are if all of them are spelt as numbers are.
  let areNumbers: Bool
  let haveSpaces: Bool
  private let offeredSet: Set<String>

  init(of question: SurveyNode, listID: String, declared: Set<String>, offered: [String], areNumbers: Bool) {
    self.question = question
    self.listID = listID
    self.declared = declared
    self.offered = offered
    self.areNumbers = areNumbers
    offeredSet = Set(offered)
    haveSpaces = offered.contains { $0.utf8.contains(UInt8(ascii: " ")) }
  }

  /// The values in the form of those of the names that can be chosen.
  func values(of names: [String]) -> [FormValue] {
    names.filter(offeredSet.contains).map { areNumbers ? FormValue(.number($0)) : FormValue($0) }
  }
}
