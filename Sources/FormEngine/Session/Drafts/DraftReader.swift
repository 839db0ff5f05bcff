/// Sorts a draft's answers into a sheet for today's form, following `renamedFrom`.
struct DraftReader {
  private(set) var sheet: AnswerSheet
  private var report = RestoreReport()
  private let isOtherVersion: Bool

  init(_ draft: FormDraft, scope: Scope) throws(AnswerErrors) {
    let form = scope.form
    guard draft.form == form.id else {
      throw AnswerErrors([scope.errorWording.refusal(.otherForm, draft.form.clipped(), form.id)])
    }
    sheet = AnswerSheet(form)
    isOtherVersion = draft.version != form.version
    let ids = Set(form.steps.flatMap { $0.repetition == nil ? $0.fields.map(\.id) : [$0.id] })
    var answers = SavedEntries(draft.document["answers"], currentIDs: ids)
    var lists = SavedEntries(draft.document["repeats"], currentIDs: ids)
    for step in form.steps {
      if let repetition = step.repetition {
        if let saved = lists.take(step.id, or: repetition.renamedFrom) { read(list: saved, of: step, repetition) }
      } else {
        read(&answers, of: step, in: .form)
      }
    }
    report.dropped += answers.idsOfLostAnswers + lists.remainingIDs
    read(pages: draft.document["read"].list ?? [], of: form)
  }

  /// What became of the draft, once replaying it has shown these errors.
  func report(given errors: [AnswerError]) -> RestoreReport {
    var report = report
    let kept = Set(report.kept)
    let invalid = Set(errors.map(\.path))
    report.askAgain += errors.filter { kept.contains($0.path) || $0.code == .check }.map(\.path)
    report.askAgain = report.askAgain.uniqued()
    report.kept.removeAll(where: invalid.contains)
    return report
  }

  private mutating func read(list saved: FormValue, of step: Step, _ repetition: Repetition) {
    let answer = ListAnswer(
      count: saved["count"].int ?? 0, isClosed: saved["closed"].bool ?? false,
      reopened: Set(saved["reopened"].list?.compactMap(\.int) ?? []), isSupplied: saved["supplied"].bool ?? false)
    sheet[ListID(step)] = answer
    if repetition.count == nil, answer.count > repetition.max { report.askAgain.append(repetition.path) }
    let rows = saved["items"].list ?? []
    let items = sheet.items.makeItems(rows.count, in: ListID(step), of: step)
    let ids = Set(step.fields.map(\.id))
    for (place, row) in rows.enumerated() {
      var answers = SavedEntries(row, currentIDs: ids)
      read(&answers, of: step, in: items[place])
      report.dropped += answers.idsOfLostAnswers.map { "\(step.id)[\(place)].\($0)" }
    }
  }

  private mutating func read(_ answers: inout SavedEntries, of step: Step, in item: ItemID) {
    for field in step.fields where field.role == .question {
      guard let saved = answers.take(field.id, or: field.renamedFrom) else { continue }
      var answer = Answer(saved["value"].concealed(field.isSensitive))
      answer.followsDefault = field.defaultFrom != nil && saved["default"].bool == true
      if field.rules.currencyFrom != nil {
        answer.currency = saved["currency"].string.flatMap(Currency.init)?.unit ?? 0
      }
      switch SavedState(rawValue: saved["state"].string ?? "") {
      case .typed: answer.state = .typed
      case .offered: answer.state = .offered
      default: break
      }
      let path = step.path(of: field, item: sheet.items.place(of: item))
      if answer.state == .typed || meansTheSame(saved, in: field) {
        report.kept.append(path)
      } else {
        answer.state = .offered
        report.askAgain.append(path)
      }
      sheet[field, in: item] = answer
    }
  }

  /// The same figure in another currency is another amount, and an old choice's value may be another's label now.
  private func meansTheSame(_ saved: FormValue, in field: Field) -> Bool {
    let value = saved["value"]
    if value.isEmptyAnswer { return true }
    if let currency = saved["currency"].string {
      return field.rules.currencyFrom != nil || currency == field.rules.currency?.code
    }
    guard isOtherVersion, let list = field.rules.choices else { return true }
    return value.parts.allSatisfy { Value(scalar: $0).flatMap(list.index) != nil }
  }

  private mutating func read(pages: [FormValue], of form: CompiledForm) {
    guard !pages.isEmpty else { return }
    let steps = Dictionary(uniqueKeysWithValues: form.steps.map { ($0.id, $0) })
    for page in pages {
      guard let step = steps[page["step"].string ?? ""] else { continue }
      let place = page["item"].int ?? 0
      if step.repetition == nil {
        if place == 0 { sheet.mark(Page(step: step.index, item: .form), asRead: true) }
      } else if (0..<Limits.items).contains(place) {
        let item = sheet.items.makeItems(place + 1, in: ListID(step), of: step)[place]
        sheet.mark(Page(step: step.index, item: item), asRead: true)
      }
    }
  }
}

/// The members of an object in a draft, each of which one field or repeat may take.
private struct SavedEntries {
  private var entries: [String: FormValue]
  private let currentIDs: Set<String>

  init(_ object: FormValue, currentIDs: Set<String>) {
    entries = Dictionary((object.members ?? []).map { ($0.key, $0.value) }) { first, _ in first }
    self.currentIDs = currentIDs
  }

  var remainingIDs: [String] { entries.keys.sorted() }
  var idsOfLostAnswers: [String] { entries.filter { !$0.value["value"].isEmptyAnswer }.keys.sorted() }

  /// An earlier id counts only if no field has it now.
  mutating func take(_ id: String, or earlierIDs: [String]) -> FormValue? {
    if let entry = entries.removeValue(forKey: id) { return entry }
    guard let earlier = earlierIDs.first(where: { !currentIDs.contains($0) && entries[$0] != nil }) else { return nil }
    return entries.removeValue(forKey: earlier)
  }
}
