import FormEngine

/// `wizard diff`: what a new version of a form does to saved drafts and to results.
package struct FormDiff {
  package struct Change {
    package enum Effect: String { case dropped, askedAgain = "asked_again", kept, asked, reworded, result }

    package let effect: Effect
    package let path: String
    package let message: String
  }

  package private(set) var changes: [Change] = []
  package var losesAnswers: Bool { changes.contains { $0.effect == .dropped || $0.effect == .askedAgain } }

  let old: FormModel
  let new: FormModel
  /// Scopes in which nothing is known, to try answers in.
  var scopes: (old: Scope, new: Scope)

  package init(old oldForm: FormDefinition, new newForm: FormDefinition, today: CalendarDate) {
    old = FormModel(oldForm.compiled)
    new = FormModel(newForm.compiled)
    scopes = (Scope(unknown: old.form, today: today), Scope(unknown: new.form, today: today))
    if oldForm.id != newForm.id {
      note(.dropped, "", "the form's id changes from '\(oldForm.id)' to '\(newForm.id)', so no draft carries over")
    }
    compare(old.form.contents(of: nil), new.form.contents(of: nil), prefix: "")
    compareSteps()
    compareLists(old.form.source.header["lists"], new.form.source.header["lists"])
    compareResults()
  }

  private mutating func compare(_ before: Contents, _ after: Contents, prefix: String) {
    compare(before.fields, after.fields, prefix: prefix)
    var matched: Set<Int> = []
    for step in before.lists {
      let path = prefix + step.id
      guard
        let heir = after.lists.first(where: { $0.id == step.id })
          ?? after.lists.first(where: { $0.repetition?.renamedFrom.contains(step.id) == true })
      else {
        note(.dropped, path, "the repeat is gone; if it was renamed, give the new one 'renamedFrom'")
        continue
      }
      matched.insert(heir.index)
      if let before = step.repetition, let after = heir.repetition { compare(before, after, at: path) }
      compare(old.form.contents(of: step), new.form.contents(of: heir), prefix: path + "[].")
    }
    for step in after.lists where !matched.contains(step.index) { note(.asked, prefix + step.id, "this repeat is new") }
  }

  private mutating func compare(_ before: Repetition, _ after: Repetition, at path: String) {
    if after.count == nil, after.max < before.max {
      note(.askedAgain, path, "there may now be only \(after.max) items")
    }
    if after.min > before.min { note(.asked, path, "there must now be \(after.min) items") }
    let uniqueIDs = Set(after.unique.flatMap { [$0.id] + $0.renamedFrom })
    if !uniqueIDs.isEmpty, before.unique.isEmpty || !uniqueIDs.isSuperset(of: before.unique.map(\.id)) {
      note(.askedAgain, path, "items that were allowed may now count as duplicates")
    }
    guard let spread = after.spread else { return }
    if before.spread?.field.id != spread.field.id {
      note(.askedAgain, path, "its items are now told apart by '\(spread.field.id)', which saved ones lack")
    } else if before.count?.source != after.count?.source {
      note(.result, path, "it now has \(after.count?.source ?? "") items")
    }
  }

  mutating func note(_ effect: Change.Effect, _ path: String, _ message: String) {
    changes.append(Change(effect: effect, path: path, message: message))
  }

  private mutating func compareSteps() {
    let before = Dictionary(uniqueKeysWithValues: old.form.steps.map { ($0.id, $0) })
    for step in new.form.steps {
      guard let earlier = before[step.id] else { continue }
      compareWords(earlier.text, step.text, of: "text", at: step.id)
      if earlier.when?.source != step.when?.source {
        note(.result, step.id, "the step now applies \(step.when.map { "when " + $0.source } ?? "always")")
      }
      if let join = step.repetition?.join, join.condition?.source != earlier.repetition?.join?.condition?.source {
        let condition = join.condition.map { " where " + $0.source } ?? ""
        note(.result, step.id, "the step now asks about each item" + condition)
      }
      if step.checks.contains(where: { !earlier.checks.map(\.assertion.source).contains($0.assertion.source) }) {
        note(.askedAgain, step.id, "the step has a new check, which some saved answers may fail")
      }
    }
  }

  private mutating func compareResults() {
    let oldEntries = Self.resultEntries(of: old.form)
    let newEntries = Self.resultEntries(of: new.form)
    let before = Dictionary(oldEntries) { _, last in last }
    let after = Dictionary(newEntries) { _, last in last }
    for (path, type) in oldEntries where after[path] != type {
      note(.result, path, after[path].map { "it changes from \(type) to \($0)" } ?? "it is no longer in results")
    }
    for (path, _) in newEntries where before[path] == nil { note(.result, path, "it is new in results") }
  }

  /// The path and the type of all that a result can hold.
  private static func resultEntries(of form: CompiledForm) -> [(String, String)] {
    let outcomes = form.steps.compactMap(\.outcome).uniqued().map { ("outcome " + $0, "an outcome") }
    return resultEntries(in: form.keys, at: "") + outcomes
  }

  private static func resultEntries(in tree: KeyTree, at path: String) -> [(String, String)] {
    let types = tree.fields.filter(\.isOutput).map { field in
      guard let currency = field.rules.currency else { return field.type.rawValue }
      return "\(field.type.rawValue) in \(currency.code)"
    }
    var entries: [(String, String)] = []
    if !types.isEmpty { entries.append((path, types.uniqued().joined(separator: " or "))) }
    if let item = tree.item { entries += resultEntries(in: item, at: path + "[]") }
    for child in tree.children {
      entries += resultEntries(in: child, at: path.isEmpty ? child.name : path + "." + child.name)
    }
    return entries
  }
}
