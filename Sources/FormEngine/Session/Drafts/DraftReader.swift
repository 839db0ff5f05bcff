/// Sorts a draft's answers into a sheet for today's form, following `renamedFrom`.
struct DraftReader {
  private(set) var sheet: AnswerSheet
  private var report = RestoreReport()
  private let isOtherVersion: Bool
  private let form: CompiledForm

  init(_ draft: FormDraft, scope: Scope) throws(AnswerErrors) {
    form = scope.form
    guard draft.form == form.id else {
      throw AnswerErrors([scope.errorWording.refusal(.otherForm, draft.form.clipped(), form.id)])
    }
    sheet = AnswerSheet(form)
    isOtherVersion = draft.version != form.version
    let contents = form.contents(of: nil)
    var answers = SavedEntries(draft.document["answers"], currentIDs: contents.ids)
    var lists = SavedEntries(draft.document["repeats"], currentIDs: contents.ids)
    for step in form.topSteps.stages {
      if step.repetition == nil {
        read(&answers, of: step.fields, in: .form)
      } else {
        read(listOf: step, from: &lists, in: .form)
      }
    }
    report.dropped += answers.idsOfLostAnswers + lists.remainingIDs
    read(pages: draft.document["read"].list ?? [])
  }

  /// What became of the draft, going by a replay of it.
  func report(after replay: AnswerRun) -> RestoreReport {
    var report = report
    let kept = Set(report.kept)
    let inOtherCurrency = replay.pathsInOtherCurrency
    let errors = replay.errorsInAnswers
    let invalid = Set(errors.map(\.path) + inOtherCurrency)
    report.askAgain += errors.filter { kept.contains($0.path) || $0.code == .check }.map(\.path)
    report.askAgain = (report.askAgain + inOtherCurrency).uniqued()
    report.kept.removeAll(where: invalid.contains)
    return report
  }

  private mutating func read(listOf step: Step, from entries: inout SavedEntries, in parent: ItemID) {
    guard let repetition = step.repetition, repetition.join == nil,
      let saved = entries.take(step.id, or: repetition.renamedFrom, holding: "items")
    else { return }
    let list = ListID(step, in: parent)
    let answer = ListAnswer(
      count: saved["count"].int ?? 0, isClosed: saved["closed"].bool ?? false,
      reopened: Set(saved["reopened"].list?.compactMap(\.int) ?? []), isSupplied: saved["supplied"].bool ?? false)
    sheet[list] = answer
    if repetition.isExceeded(by: answer) { report.askAgain.append(sheet.path(of: list, in: form)) }

    let rows = saved["items"].list ?? []
    let items = sheet.items.makeItems(rows.count, in: list, of: step)
    let contents = form.contents(of: step)
    let ids = contents.ids
    for (row, item) in zip(rows, items) {
      var entries = SavedEntries(row, currentIDs: ids)
      read(&entries, of: contents.fields, in: item)
      for inner in contents.lists { read(listOf: inner, from: &entries, in: item) }
      report.dropped += entries.idsOfLostAnswers.map { idPath(of: item) + $0 }
    }
  }

  /// An item by the ids of its repeats, which a dropped answer's id can follow.
  private func idPath(of item: ItemID) -> String {
    sheet.items.lineage(of: item).map {
      "\(form.steps[sheet.items.list(of: $0).step].id)[\(sheet.items.place(of: $0))]."
    }.joined()
  }

  private mutating func read(_ answers: inout SavedEntries, of fields: [Field], in item: ItemID) {
    for field in fields where form.isKeptInDrafts(field) {
      guard let saved = answers.take(field.id, or: field.renamedFrom, holding: "state") else { continue }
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
      let path = sheet.path(of: field, in: item, of: form)
      if answer.state == .typed || meansTheSame(saved, in: field) {
        if field.role == .question { report.kept.append(path) }
      } else {
        answer.state = .offered
        report.askAgain.append(path)
      }
      sheet[field, in: item] = answer
      if field.involvesHost { sheet.setBasis(saved.member("basis"), of: field, in: item) }
    }
  }

  /// The same figure in another currency is another amount, and a place in another list is another item.
  /// An old choice's value may be another's label now.
  private func meansTheSame(_ saved: FormValue, in field: Field) -> Bool {
    let value = saved["value"]
    if value.isEmptyAnswer { return true }
    if saved["itemsOf"].string != nil || field.shape.itemSource != nil {
      guard let list = field.shape.itemSource.map({ form.steps[$0.owner] }) else { return false }
      return ([list.id] + (list.repetition?.renamedFrom ?? [])).contains { $0 == saved["itemsOf"].string }
    }
    if let currency = saved["currency"].string {
      return field.rules.currencyFrom != nil || currency == field.rules.currency?.code
    }
    guard isOtherVersion, let list = field.rules.choices else { return true }
    return value.parts.allSatisfy { Value(scalar: $0).flatMap(list.index) != nil }
  }

  private mutating func read(pages: [FormValue]) {
    guard !pages.isEmpty else { return }
    let steps = Dictionary(uniqueKeysWithValues: form.steps.map { ($0.id, $0) })
    for page in pages {
      guard let step = steps[page["step"].string ?? ""] else { continue }
      let places = (page["parents"].list ?? []).map { $0.int ?? -1 } + [page["item"].int ?? 0]
      if let item = item(at: places, holding: step) { sheet.mark(Page(step: step.index, item: item), asRead: true) }
    }
  }

  /// An item that has only been read is in no list of the draft, so it is made here.
  private mutating func item(at places: [Int], holding step: Step) -> ItemID? {
    let repeats = form.repeats(holding: step)
    guard repeats.isEmpty ? places == [0] : places.count == repeats.count else { return nil }
    var item = ItemID.form
    for (repeating, place) in zip(repeats, places) {
      let list = ListID(repeating, in: item)
      guard (0..<Limits.items).contains(place), sheet.items.hasRoom(for: place + 1, in: list) else { return nil }
      item = sheet.items.makeItems(place + 1, in: list, of: repeating)[place]
    }
    return item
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
  var idsOfLostAnswers: [String] {
    entries.filter { !$0.value["value"].isEmptyAnswer || !$0.value["items"].isEmptyAnswer }.keys.sorted()
  }

  /// An earlier id counts only if no field has it now.
  ///
  /// - Parameter key: What tells an answer from a list, since an item holds both.
  mutating func take(_ id: String, or earlierIDs: [String], holding key: String) -> FormValue? {
    func fits(_ id: String) -> Bool { entries[id]?.member(key) != nil }
    guard let found = fits(id) ? id : earlierIDs.first(where: { !currentIDs.contains($0) && fits($0) }) else {
      return nil
    }
    return entries.removeValue(forKey: found)
  }
}

extension Contents {
  /// The ids that an earlier one must not be taken for. There is no need of them unless something was renamed.
  fileprivate var ids: Set<String> {
    let hasRenames =
      fields.contains { !$0.renamedFrom.isEmpty } || lists.contains { $0.repetition?.renamedFrom.isEmpty == false }
    return hasRenames ? Set(fields.map(\.id) + lists.map(\.id)) : []
  }
}
