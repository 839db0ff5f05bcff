/// What became of a draft's answers in today's form.
public struct RestoreReport: Equatable, Sendable, Codable {
  /// The paths of the answers that still stand, those set aside among them.
  public internal(set) var kept: [String] = []
  /// The ids of the answers that today's form has no question for.
  public internal(set) var dropped: [String] = []
  /// The paths of the answers, repeats and steps that are no longer valid, and will be asked again.
  public internal(set) var askAgain: [String] = []
}

extension FormSession {
  /// Replaces the session's answers with a draft's, replayed through today's form. Nothing in the draft is trusted.
  ///
  /// - Throws: An error if the draft is another form's. The session is then unchanged.
  @discardableResult
  public mutating func restore(_ draft: FormDraft) throws(AnswerErrors) -> RestoreReport {
    var reader = try DraftReader(draft, scope: scope)
    self = try FormSession(scope, sheet: reader.sheet, readPages: reader.readPages)
    let errors = outlook.errors
    let invalid = Set(errors.map(\.path))
    let kept = Set(reader.report.kept)
    reader.report.askAgain += errors.filter { kept.contains($0.path) || $0.code == .check }.map(\.path)
    reader.report.askAgain = reader.report.askAgain.uniqued()
    reader.report.kept.removeAll(where: invalid.contains)
    return reader.report
  }

  /// A session from a draft, without the cost of a report.
  package init(_ inputs: Scope, draft: FormDraft) throws(AnswerErrors) {
    let reader = try DraftReader(draft, scope: inputs)
    try self.init(inputs, sheet: reader.sheet, readPages: reader.readPages)
  }
}

/// Sorts a draft's answers into a sheet for today's form, following `renamedFrom`.
private struct DraftReader {
  var sheet: AnswerSheet
  var readPages: Set<Position> = []
  var report = RestoreReport()
  private let isOtherVersion: Bool

  init(_ draft: FormDraft, scope: Scope) throws(AnswerErrors) {
    let form = scope.form
    let document = draft.document
    guard draft.form == form.id else {
      throw AnswerErrors([
        AnswerError(code: .invalid, message: scope.wording.say(.otherForm, draft.form.clipped(), form.id))
      ])
    }
    sheet = AnswerSheet(form)
    isOtherVersion = draft.version != form.version
    var answers = Self.table(document["answers"])
    var repeats = Self.table(document["repeats"])
    let ids = Set(form.steps.flatMap { $0.repetition == nil ? $0.fields.map(\.id) : [$0.id] })
    for step in form.steps {
      guard let repetition = step.repetition else {
        take(&answers, for: step, item: 0, ids: ids)
        continue
      }
      guard let saved = Self.remove(step.id, or: repetition.renamedFrom, from: &repeats, ids: ids) else { continue }
      let reopened = Set(saved["reopened"].list?.compactMap(\.int) ?? [])
      sheet.repeats[step.index] = AnswerSheet.Items(
        count: saved["count"].int ?? 0, isClosed: saved["closed"].bool ?? false, reopened: reopened)
      if repetition.count == nil, saved["count"].int ?? 0 > repetition.max { report.askAgain.append(repetition.path) }
      let fieldIDs = Set(step.fields.map(\.id))
      for (item, row) in (saved["items"].list ?? []).enumerated() {
        var row = Self.table(row)
        take(&row, for: step, item: item, ids: fieldIDs)
        report.dropped += Self.lost(in: row).map { "\(step.id)[\(item)].\($0)" }
      }
    }
    report.dropped += Self.lost(in: answers) + repeats.keys.sorted()
    let steps = Dictionary(uniqueKeysWithValues: form.steps.map { ($0.id, $0) })
    for page in document["read"].list ?? [] {
      guard let step = page["step"].string.flatMap({ steps[$0] }) else { continue }
      readPages.insert(
        Position(step: step.index, item: min(Limits.items, max(0, page["item"].int ?? 0)), field: step.fields.count))
    }
  }

  private static func table(_ object: FormValue) -> [String: FormValue] {
    Dictionary((object.members ?? []).map { ($0.key, $0.value) }) { first, _ in first }
  }

  private static func lost(in answers: [String: FormValue]) -> [String] {
    answers.filter { !$0.value["value"].isEmptyAnswer }.keys.sorted()
  }

  /// An earlier id counts only if no field has it now.
  private static func remove(
    _ id: String, or earlier: [String], from saved: inout [String: FormValue], ids: Set<String>
  ) -> FormValue? {
    ([id] + earlier.filter { !ids.contains($0) }).first { saved[$0] != nil }.flatMap { saved.removeValue(forKey: $0) }
  }

  /// The same figure in another currency is another amount, and an old choice's value may be another's label now.
  private func meansTheSame(_ saved: FormValue, in field: Field) -> Bool {
    let value = saved["value"]
    if let currency = saved["currency"].string { return currency == field.rules.currency?.code }
    guard isOtherVersion, let list = field.rules.choices else { return true }
    return value.parts.allSatisfy { Value(scalar: $0).flatMap(list.index) != nil }
  }

  private mutating func take(_ answers: inout [String: FormValue], for step: Step, item: Int, ids: Set<String>) {
    for field in step.fields where field.role == .question {
      guard let saved = Self.remove(field.id, or: field.renamedFrom, from: &answers, ids: ids) else { continue }
      let state = SavedState(rawValue: saved["state"].string ?? "")
      let value = saved["value"].concealed(field.isSensitive)
      let isSound = value.isEmptyAnswer || state == .typed || meansTheSame(saved, in: field)
      sheet[field, in: step, item: item] = AnswerSheet.Answer(
        value, state == .typed ? .typed : state == .offered || !isSound ? .offered : .given)
      if isSound {
        report.kept.append(step.path(of: field, item: item))
      } else {
        report.askAgain.append(step.path(of: field, item: item))
      }
    }
  }
}
