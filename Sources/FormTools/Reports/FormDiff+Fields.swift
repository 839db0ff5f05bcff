import FormEngine

/// What becomes of the saved answer to each field. The field that takes it over in the new form is its heir.
extension FormDiff {
  mutating func compare(_ before: [Field], _ after: [Field], prefix: String) {
    let heirs = Self.heirs(of: before, among: after)
    var matched: Set<Int> = []
    for field in before {
      let path = prefix + field.id
      guard let heir = heirs[field.id] else {
        if field.role == .question {
          note(.dropped, path, "the question is gone; if it was renamed, give the new one 'renamedFrom'")
        }
        continue
      }
      compareMeaning(of: field, with: heir, at: path)
      guard field.role == .question else { continue }
      if heir.role == .question, matched.insert(heir.slot).inserted {
        compareQuestion(field, with: heir, at: path)
      } else {
        note(.dropped, path, "it is no longer asked")
      }
    }
    for field in after where field.role == .question && !matched.contains(field.slot) {
      note(.asked, prefix + field.id, "this question is new")
    }
  }

  /// The new fields, by the ids whose answers they take.
  private static func heirs(of before: [Field], among after: [Field]) -> [String: Field] {
    // As in restoring, a field's own answer comes before one under an earlier id.
    let saved = Set(before.filter { $0.role == .question }.map(\.id))
    let renames = after.filter { !saved.contains($0.id) }.flatMap { field in field.renamedFrom.map { ($0, field) } }
    var heirs = Dictionary(renames) { first, _ in first }
    for field in after { heirs[field.id] = field }
    return heirs
  }

  private mutating func compareMeaning(of field: Field, with heir: Field, at path: String) {
    let mayBeDeclaration = field.role == .note || (field.role == .question && field.type == .boolean)
    if mayBeDeclaration, heir.id == field.id {
      compareWords(field.label, heir.label, of: "label", at: path)
      compareWords(field.help, heir.help, of: "help", at: path)
    }
    guard field.role != .note else { return }
    let conditions = heir.conditions.map(\.source)
    if conditions != field.conditions.map(\.source) {
      let occasion = conditions.isEmpty ? "always" : "when " + conditions.joined(separator: " && ")
      note(.result, path, "it now applies " + occasion)
    }
    compareData(of: field, with: heir, at: path)
    if field.role != .question, let formula = heir.formula, formula.source != field.formula?.source {
      note(.result, path, "it is now computed as \(formula.source)")
    }
  }

  private mutating func compareQuestion(_ field: Field, with heir: Field, at path: String) {
    if heir.id != field.id { note(.kept, path, "it carries over to '\(heir.id)'") }
    if let reason = refusal(of: field, by: heir) {
      note(.askedAgain, path, reason)
    } else if Self.hasNewRules(heir, comparedWith: field) {
      note(.askedAgain, path, "its rules have changed, so some saved answers may fail them")
    } else if heir.isRequired, !field.isRequired {
      note(.asked, path, "it may no longer be left blank")
    }
  }

  private static func hasNewRules(_ heir: Field, comparedWith field: Field) -> Bool {
    let before = field.rules
    let after = heir.rules
    if after.itemsOf?.condition?.source != before.itemsOf?.condition?.source { return true }
    if let pattern = after.pattern, pattern.source != before.pattern?.source { return true }
    if let exists = after.exists, exists != before.exists { return true }
    if let pathKind = after.pathKind, pathKind != before.pathKind { return true }
    let known = field.constraints.map(\.source)
    return heir.constraints.contains { !known.contains($0.source) }
  }

  /// Why the new question refuses an answer that the old one takes, if such an answer can be found.
  private mutating func refusal(of field: Field, by heir: Field) -> String? {
    if let currency = field.rules.currency, currency.code != heir.rules.currency?.code {
      return "it is no longer an amount in \(currency.code)"
    }
    if let source = field.rules.currencyFrom?.source, source != heir.rules.currencyFrom?.source {
      return "its currency no longer comes from \(source)"
    }
    if let change = changeOfItemSource(from: field, to: heir) { return change }
    if field.type == .file, heir.type == .file { return Self.narrowing(ofFilesFrom: field.rules, to: heir.rules) }
    return refusedAnswer(to: field, by: heir)
  }

  private func changeOfItemSource(from field: Field, to heir: Field) -> String? {
    let oldID = field.shape.itemSource.map { old.form.steps[$0.owner].id }
    guard let source = heir.shape.itemSource else { return oldID == nil ? nil : "it no longer chooses an item" }
    let list = new.form.steps[source.owner]
    let ids = [list.id] + (list.repetition?.renamedFrom ?? [])
    if let oldID, ids.contains(oldID) { return nil }
    return "it now chooses an item of '\(list.id)'"
  }

  private static func narrowing(ofFilesFrom before: FieldRules, to after: FieldRules) -> String? {
    if after.maxBytes < before.maxBytes { return "a file may now have only \(after.maxBytes) bytes" }
    if after.extensions.isEmpty { return nil }
    let keepsAll = !before.extensions.isEmpty && before.extensions.allSatisfy(after.extensions.contains)
    return keepsAll ? nil : "a file must now be one of: " + after.extensions.joined(separator: ", ")
  }

  private mutating func refusedAnswer(to field: Field, by heir: Field) -> String? {
    let answers = trialAnswers(to: field, against: heir)
    defer {
      scopes.old[field.slot] = .undecided
      scopes.new[heir.slot] = .undecided
    }
    for answer in answers where (try? AnswerReader.fill(field, given: answer, style: .data, in: &scopes.old)) != nil {
      do { try AnswerReader.fill(heir, given: answer, style: .data, in: &scopes.new) } catch {
        return "\(answer.json.clipped(to: 40)) was accepted, and now: \(error.message)"
      }
      let values = scopes.new[heir.slot].written
      if heir.rules.choices != nil, answer.parts.contains(where: { !values.parts.contains($0) }) {
        return "\(answer.json.clipped(to: 40)) is no longer the value of a choice"
      }
    }
    return nil
  }

  /// The old question's candidates, and answers just to either side of the bounds.
  private func trialAnswers(to field: Field, against heir: Field) -> [FormValue] {
    let values = Candidates(model: old, scope: scopes.old).all(for: field).map(\.value)
    var answers = values.filter(\.isPresent).map(field.shape.written)
    if field.isOrdered {
      let unit = ExactDecimal(1, exponent: -(field.orderedDecimals ?? 9)) ?? .zero
      let edges = [heir.rules.min, heir.rules.max, field.rules.min, Value(1)].compactMap { $0?.coordinate }
      let points = edges.flatMap { [$0.adding(unit), $0.adding(unit.negated)] }.compactMap { $0 }
      answers += points.compactMap { Value($0, as: field.shape.type)?.written }
    }
    let lengths = [heir.rules.minLength - 1, heir.rules.maxLength + 1]
    for length in lengths where (1...Limits.multilineLength).contains(length) {
      let sample = field.rules.pattern?.sample(lengths: length...length, variant: 0)
      answers.append(FormValue(sample ?? String(repeating: "x", count: length)))
    }
    return answers
  }
}
