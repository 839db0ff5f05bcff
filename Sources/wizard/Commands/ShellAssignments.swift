import FormEngine

/// `--format env`: a result as assignments that are safe to `eval`.
struct ShellAssignments {
  private let form: CompiledForm
  private let prefix: String
  private var isTrial = false

  /// Refuses a form whose names clash before anyone has filled it in.
  init(_ scope: Scope, prefix: String) throws {
    form = scope.form
    self.prefix = prefix
    // One blank item in each list shows every name that there can be.
    var trial = self
    trial.isTrial = true
    _ = try trial.text(outcome: "", scope: scope, ending: nil)
  }

  func text(outcome: String, scope: Scope, ending: Step?) throws -> String {
    var variables = Variables(prefix: prefix)
    try variables.assign("outcome", outcome, for: "the outcome")
    let end = ending?.slots.lowerBound ?? .max
    let level = Level(name: "", end: end) { slot, _ in slot < end ? scope[slot] : .absent }
    try assign(form.contents(of: nil), at: level, to: &variables)
    return variables.lines.joined(separator: "\n")
  }

  /// The form, or one item.
  private struct Level {
    /// The start of the names in it.
    let name: String
    /// The first slot that was not reached.
    let end: Int
    var isFlattened = false
    let value: (_ slot: Int, _ column: Int) -> Value
  }

  private func assign(_ contents: Contents, at level: Level, to variables: inout Variables) throws {
    var lists = contents.lists[...]
    for field in contents.fields where field.isOutput && field.role != .note {
      while let step = lists.first, step.index < field.step {
        try assign(list: lists.removeFirst(), at: level, to: &variables)
      }
      let name =
        level.isFlattened
        ? String(level.name.dropLast()) : level.name + field.id.asVariableName
      let written = field.shape.written(field.slot < level.end ? level.value(field.slot, field.column) : .absent)
      let parts = field.shape.type.parts.map(\.key) + (field.type == .file ? ["path"] : [])
      for part in parts {
        try variables.assign(name + "_" + part, written[part].spelling ?? "", for: "the \(part) of '\(field.id)'")
      }
      if parts.isEmpty {
        try variables.assign(name, written.parts.compactMap(\.spelling).joined(separator: "\n"), for: "'\(field.id)'")
      }
    }
    for step in lists { try assign(list: step, at: level, to: &variables) }
  }

  private func assign(list step: Step, at level: Level, to variables: inout Variables) throws {
    guard let repetition = step.repetition else { return }
    let slot = form.slotOfLatestList(of: step, before: level.end) ?? repetition.listSlot
    let items = isTrial ? [.absent] : level.value(slot, repetition.listColumn).elements
    try variables.assign("\(level.name)\(step.id)_count", String(items.count), for: "the count of '\(step.id)'")
    let contents = form.contents(of: step)
    for (place, item) in items.enumerated() {
      let inner = Level(name: "\(level.name)\(step.id)_\(place)_", end: level.end, isFlattened: repetition.isFlattened)
      { item.column($1) }
      try assign(contents, at: inner, to: &variables)
    }
  }
}

/// The assignments so far, no two to one variable.
private struct Variables {
  let prefix: String
  private(set) var lines: [String] = []
  private var owners: [String: String] = [:]

  init(prefix: String) { self.prefix = prefix }

  mutating func assign(_ name: String, _ value: String, for owner: String) throws {
    let variable = prefix + name.uppercased()
    if let other = owners.updateValue(owner, forKey: variable) {
      throw Failure(.faulty, "\(other) and \(owner) would both be \(variable); rename one of them")
    }
    guard !value.utf8.contains(0) else {
      throw Failure(.unwritten, "\(owner) holds a NUL character, which no shell variable can")
    }
    lines.append(variable + "=" + value.shellQuoted)
  }
}

extension String {
  /// A field's id as part of a variable's name: `home.town` is `HOME_TOWN`.
  var asVariableName: String { split(separator: ".").joined(separator: "_").uppercased() }

  /// The text as one word for a shell, with nothing in it expanded.
  var shellQuoted: String { "'" + unicodeScalars.map { $0 == "'" ? "'\\''" : String($0) }.joined() + "'" }
}
