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
  private var scopes: (old: Scope, new: Scope)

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

  private mutating func compare(_ before: [Field], _ after: [Field], prefix: String) {
    // As in restoring, a field's own answer comes before one under an earlier id.
    let saved = Set(before.filter { $0.role == .question }.map(\.id))
    let renames = after.filter { !saved.contains($0.id) }.flatMap { field in field.renamedFrom.map { ($0, field) } }
    var heirs = Dictionary(renames) { first, _ in first }
    for field in after { heirs[field.id] = field }
    var matched: Set<Int> = []
    for field in before {
      let path = prefix + field.id
      let heir = heirs[field.id]
      // These are what a declaration is made of.
      if let heir, heir.id == field.id, field.role == .note || field.role == .question && field.type == .boolean {
        compareWords(field.label, heir.label, of: "label", at: path)
        compareWords(field.help, heir.help, of: "help", at: path)
      }
      guard field.role != .note else { continue }
      if let conditions = heir?.conditions.map(\.source), conditions != field.conditions.map(\.source) {
        note(
          .result, path,
          "it now applies " + (conditions.isEmpty ? "always" : "when " + conditions.joined(separator: " && ")))
      }
      if let heir { compareData(of: field, with: heir, at: path) }
      guard field.role == .question else {
        if let formula = heir?.formula, formula.source != field.formula?.source {
          note(.result, path, "it is now computed as \(formula.source)")
        }
        continue
      }
      guard let heir, heir.role == .question, matched.insert(heir.slot).inserted else {
        note(
          .dropped, path,
          heir == nil
            ? "the question is gone; if it was renamed, give the new one 'renamedFrom'" : "it is no longer asked")
        continue
      }
      if heir.id != field.id { note(.kept, path, "it carries over to '\(heir.id)'") }
      if let reason = refusal(of: field, by: heir) {
        note(.askedAgain, path, reason)
      } else if heir.rules.itemsOf?.condition?.source != field.rules.itemsOf?.condition?.source
        || heir.constraints.contains(where: { !field.constraints.map(\.source).contains($0.source) })
        || heir.rules.pattern.map({ $0.source != field.rules.pattern?.source }) == true
        || Self.asksMoreOfPaths(heir.rules, than: field.rules)
      {
        note(.askedAgain, path, "its rules have changed, so some saved answers may fail them")
      } else if heir.isRequired, !field.isRequired {
        note(.asked, path, "it may no longer be left blank")
      }
    }
    for field in after where field.role == .question && !matched.contains(field.slot) {
      note(.asked, prefix + field.id, "this question is new")
    }
  }

  /// An answer that the old question takes and the new one refuses, if one can be found.
  private mutating func refusal(of field: Field, by heir: Field) -> String? {
    if let currency = field.rules.currency, currency.code != heir.rules.currency?.code {
      return "it is no longer an amount in \(currency.code)"
    }
    if let source = field.rules.currencyFrom?.source, source != heir.rules.currencyFrom?.source {
      return "its currency no longer comes from \(source)"
    }
    let list = field.shape.itemSource.map { old.form.steps[$0.owner].id }
    let heirs = heir.shape.itemSource.map { new.form.steps[$0.owner] }.map {
      [$0.id] + ($0.repetition?.renamedFrom ?? [])
    }
    if list != nil || heirs != nil, heirs?.contains(where: { $0 == list }) != true {
      return heirs.map { "it now chooses an item of '\($0[0])'" } ?? "it no longer chooses an item"
    }
    if field.type == .file, heir.type == .file { return Self.narrowing(ofFilesFrom: field.rules, to: heir.rules) }
    var answers = Candidates(model: old, scope: scopes.old).all(for: field).map(\.value).filter(\.isPresent).map(
      field.shape.written)
    let unit =
      ExactDecimal(1, exponent: -(field.orderedDecimals ?? 9))
      ?? .zero
    let edges = [heir.rules.min, heir.rules.max, field.rules.min, Value(1)].compactMap { $0?.coordinate }
    if field.isOrdered {
      answers += edges.flatMap { [$0.adding(unit), $0.adding(unit.negated)] }.compactMap {
        $0.flatMap { Value($0, as: field.shape.type) }?.written
      }
    }
    for length in [heir.rules.minLength - 1, heir.rules.maxLength + 1]
    where (1...Limits.multilineLength).contains(length) {
      answers.append(
        FormValue(
          field.rules.pattern?.sample(lengths: length...length, variant: 0) ?? String(repeating: "x", count: length)))
    }
    defer {
      scopes.old[field.slot] = .undecided
      scopes.new[heir.slot] = .undecided
    }
    for answer in answers where (try? AnswerReader.fill(field, given: answer, style: .data, in: &scopes.old)) != nil {
      do { try AnswerReader.fill(heir, given: answer, style: .data, in: &scopes.new) } catch {
        return "\(answer.json.clipped(to: 40)) was accepted, and now: \(error.message)"
      }
      let values = scopes.new[heir.slot].written
      if heir.rules.choices != nil,
        answer.parts.contains(where: { !values.parts.contains($0) })
      {
        return "\(answer.json.clipped(to: 40)) is no longer the value of a choice"
      }
    }
    return nil
  }

  private static func asksMoreOfPaths(_ after: FieldRules, than before: FieldRules) -> Bool {
    after.exists != nil && after.exists != before.exists || after.pathKind != nil && after.pathKind != before.pathKind
  }

  private static func narrowing(ofFilesFrom before: FieldRules, to after: FieldRules) -> String? {
    if after.maxBytes < before.maxBytes { return "a file may now have only \(after.maxBytes) bytes" }
    let takesAll =
      after.extensions.isEmpty || !before.extensions.isEmpty && before.extensions.allSatisfy(after.extensions.contains)
    return takesAll ? nil : "a file must now be one of: " + after.extensions.joined(separator: ", ")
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
        note(
          .result, step.id, "the step now asks about each item" + (join.condition.map { " where " + $0.source } ?? ""))
      }
      if step.checks.contains(where: { !earlier.checks.map(\.assertion.source).contains($0.assertion.source) }) {
        note(.askedAgain, step.id, "the step has a new check, which some saved answers may fail")
      }
    }
  }

  private mutating func compareResults() {
    func shape(of tree: KeyTree, at path: String) -> [(String, String)] {
      let types = tree.fields.filter(\.isOutput).map {
        $0.type.rawValue + ($0.rules.currency.map { " in " + $0.code } ?? "")
      }.uniqued()
      return (types.isEmpty ? [] : [(path, types.joined(separator: " or "))])
        + (tree.item.map { shape(of: $0, at: path + "[]") } ?? [])
        + tree.children.flatMap { shape(of: $0, at: path.isEmpty ? $0.name : path + "." + $0.name) }
    }
    let shapes = [old.form, new.form].map {
      shape(of: $0.keys, at: "") + $0.steps.compactMap(\.outcome).uniqued().map { ("outcome " + $0, "an outcome") }
    }
    let before = Dictionary(shapes[0]) { $1 }
    let after = Dictionary(shapes[1]) { $1 }
    for (path, type) in shapes[0] where after[path] != type {
      note(.result, path, after[path].map { "it changes from \(type) to \($0)" } ?? "it is no longer in results")
    }
    for (path, _) in shapes[1] where before[path] == nil { note(.result, path, "it is new in results") }
  }
}
