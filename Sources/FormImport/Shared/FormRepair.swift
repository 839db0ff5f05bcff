import FormEngine

/// Makes sure that an imported form loads, by taking out what the loader refuses and saying so.
struct FormRepair {
  /// An object that loses one of these cannot stand.
  private static let vitalKeys = [
    "id", "type", "value", "assert", "message", "choices", "choicesFrom", "repeat", "url",
  ]
  private static let mostRounds = 32

  private(set) var form: FormValue
  private(set) var warnings: [ImportWarning] = []
  private var line = 1
  private var faults: [Int: String] = [:]

  init(_ form: FormValue) { self.form = form }

  /// The form is loaded with one value on each line, so that a line names the value at fault.
  mutating func load() throws(SourceProblems) -> FormDefinition {
    var round = 0
    while true {
      do {
        return try FormDefinition(json: JSONWriter.indented(form))
      } catch {
        round += 1
        line = 1
        faults = Dictionary(error.problems.map { ($0.line, $0.message) }) { first, _ in first }
        guard round < Self.mostRounds, faults[0] == nil, let pruned = prune(form, of: Subject("the form", at: .unknown))
        else {
          let message = "it cannot be made into a form that loads: " + error.problems[0].message
          throw SourceProblems(problems: [
            SourceProblem(severity: .error, code: error.problems[0].code, message: message, place: nil)
          ])
        }
        form = pruned
      }
    }
  }

  /// The value without its faulty parts, or `nil` if it cannot stand without them.
  private mutating func prune(_ value: FormValue, of outer: Subject) -> FormValue? {
    let name = (value["key"].string ?? value["id"].string).map { "'\($0.clipped())'" }
    let subject = Subject(name ?? outer.name, at: value.origin(or: outer.origin))
    var isSound = true
    if let message = faults.removeValue(forKey: line) {
      let cause = "has a part that cannot carry over (\(message)); that part is left out"
      warnings.append(ImportWarning(kind: .change, subject: subject, cause: cause))
      isSound = false
    }
    line += 1
    let children = value.members ?? value.list?.map { FormValue.Member("", $0) } ?? []
    guard !children.isEmpty else { return isSound ? value : nil }
    var kept: [FormValue.Member] = []
    for child in children {
      if let pruned = prune(child.value, of: subject) {
        kept.append(FormValue.Member(child.key, pruned))
      } else if Self.vitalKeys.contains(child.key) {
        isSound = false
      }
    }
    line += 1
    guard isSound else { return nil }
    return FormValue(value.list == nil ? .object(kept) : .list(kept.map(\.value)), offset: value.offset)
  }
}
