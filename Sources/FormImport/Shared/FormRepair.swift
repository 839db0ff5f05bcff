import FormEngine

/// Makes sure that an imported form loads, by taking out what the loader refuses and saying so.
enum FormRepair {
  static func loadable(_ form: FormValue, context: ImportContext) -> FormValue {
    var form = form
    for _ in 0..<32 {
      // Printed with one value on each line, so that a line names the value at fault.
      let text = JSONWriter.indented(form)
      do {
        _ = try FormDefinition(json: text)
        return form
      } catch {
        var line = 1
        var faults = Dictionary(error.problems.map { ($0.line, $0.message) }) { first, _ in first }
        form = prune(form, line: &line, faults: &faults, owner: "the survey", context: context) ?? [:]
      }
    }
    context.warn("the survey", "could not be made into a form that loads; it is left empty")
    return ["id": "survey", "steps": [["id": "empty"]]]
  }

  /// The value without its faulty parts, or `nil` if it cannot stand without them.
  private static func prune(
    _ value: FormValue, line: inout Int, faults: inout [Int: String], owner: String, context: ImportContext
  ) -> FormValue? {
    let owner = (value["key"].string ?? value["id"].string).map { "'\($0)'" } ?? owner
    var isSound = true
    if let message = faults.removeValue(forKey: line) {
      context.warn(owner, "has a part that cannot carry over (\(message)); that part is left out")
      isSound = false
    }
    line += 1
    let children = value.members ?? value.list?.map { FormValue.Member("", $0) } ?? []
    let kept = children.compactMap { child in
      let pruned = prune(child.value, line: &line, faults: &faults, owner: owner, context: context)
      if pruned == nil, ["id", "type", "value", "assert", "message", "choices", "repeat"].contains(child.key) {
        isSound = false
      }
      return pruned.map { FormValue.Member(child.key, $0) }
    }
    guard !children.isEmpty else { return isSound ? value : nil }
    line += 1
    guard isSound else { return nil }
    return value.list == nil ? FormValue(.object(kept)) : FormValue(kept.map(\.value))
  }
}
