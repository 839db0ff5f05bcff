import FormEngine

/// `--format env`: a result as assignments that are safe to `eval`.
struct ShellAssignments {
  private let form: CompiledForm
  private let prefix: String

  /// Refuses a form whose names clash before anyone has filled it in.
  init(_ form: CompiledForm, prefix: String) throws {
    guard (prefix + "A").isIdentifier else {
      throw Failure.usage("--env-prefix must be letters, digits and _, starting with a letter")
    }
    self.form = form
    self.prefix = prefix
    _ = try lines(outcome: "") { step in (Array(repeating: .absent, count: step.fields.count), 1) }
  }

  func text(outcome: String, scope: Scope, ending: Step?) throws -> String {
    try lines(outcome: outcome) { step in
      let isReached = step.index < ending?.index ?? .max
      guard let repetition = step.repetition else {
        return (step.fields.map { isReached ? scope[$0.slot] : .absent }, 1)
      }
      let items = isReached ? scope[repetition.listSlot].elements : []
      return (items.flatMap(\.elements), items.count)
    }.joined(separator: "\n")
  }

  /// - Parameter values: A step's values, item after item, and how many items it has.
  private func lines(outcome: String, values: (Step) -> ([Value], Int)) throws -> [String] {
    var lines = [String]()
    var owners = [String: String]()
    func assign(_ name: String, _ value: String, for owner: String) throws {
      let variable = prefix + name.uppercased()
      if let other = owners.updateValue(owner, forKey: variable) {
        throw Failure(.faulty, "\(other) and \(owner) would both be \(variable); rename one of them")
      }
      guard !value.utf8.contains(0) else {
        throw Failure(.unwritten, "\(owner) holds a NUL character, which no shell variable can")
      }
      lines.append("\(variable)='" + value.unicodeScalars.map { $0 == "'" ? "'\\''" : String($0) }.joined() + "'")
    }
    try assign("outcome", outcome, for: "the outcome")
    for step in form.steps {
      let (values, count) = values(step)
      if step.repetition != nil { try assign("\(step.id)_count", String(count), for: "the count of '\(step.id)'") }
      for (index, value) in values.enumerated() {
        let (item, offset) = index.quotientAndRemainder(dividingBy: step.fields.count)
        let field = step.fields[offset]
        guard field.isOutput, field.role != .note else { continue }
        let name = step.repetition.map { "\(step.id)_\(item)" + ($0.isFlattened ? "" : "_\(field.id)") } ?? field.id
        let written = field.shape.written(value)
        try assign(
          name, written.parts.compactMap(\.spelling).joined(separator: "\n"), for: "'\(field.id)'")
      }
    }
    return lines
  }
}
