/// Writes a session's sheet as a draft, by the ids of its fields and steps.
struct DraftWriter {
  private let navigator: Navigator
  private let includesSecrets: Bool
  private let setAside: Set<Cell>
  /// The questions with `defaultFrom` on the stack. Resuming judges those against that day's defaults, so the draft
  /// does not mark them, and none is asked again merely because the day is new.
  private let passedDefaults: Set<Cell>

  init(_ navigator: Navigator, includingSecrets: Bool) {
    self.navigator = navigator
    includesSecrets = includingSecrets
    let passed = navigator.stack.passed.compactMap(\.cell)
    // Looking ahead takes a run through the whole form, and mostly every answer is on the stack.
    let sheet = navigator.walker.sheet
    let givenOnStack = passed.count { sheet[navigator.form.field(at: $0), in: $0.page.item].state == .given }
    setAside = sheet.givenCount > givenOnStack ? Set(navigator.outlook.survey?.setAside ?? []) : []
    passedDefaults = Set(passed.filter { navigator.form.field(at: $0).defaultFrom != nil })
  }

  private var form: CompiledForm { navigator.form }
  private var sheet: AnswerSheet { navigator.walker.sheet }

  var draft: FormDraft {
    let contents = form.contents(of: nil)
    let answers = saved(answersOf: contents.fields, in: .form)
    let lists = saved(lists: contents.lists, in: .form)
    let pages = readPages
    let top = navigator.stack.top
    let inputs = generatedInputs
    let needsFormat2 =
      !inputs.isEmpty || (answers + lists).contains { Self.needsFormat2($0.value) }
      || pages.contains { sheet.items.lineage(of: $0.item).count > 1 }
    let document = FormValue(members: [
      "draft": needsFormat2 ? 2 : 1, "form": FormValue(form.id), "version": FormValue(form.version),
      "position": top.isEnd ? nil : ids(of: top),
      "inputs": inputs.isEmpty ? nil : FormValue(.object(inputs)), "answers": FormValue(.object(answers)),
      "repeats": FormValue(.object(lists)),
      "read": FormValue(pages.map { ids(of: .text($0)) }),
    ])
    return FormDraft(saved: document)
  }

  private var generatedInputs: [FormValue.Member] {
    let inputs = form.inputs.filter { $0.rules.source != nil && (includesSecrets || $0.shape.secrecy != .secret) }
    return inputs.map { FormValue.Member($0.id, $0.shape.written(navigator.scope[$0.slot])) }
  }

  /// Whether an entry holds a list inside a list, or an object for an answer.
  private static func needsFormat2(_ entry: FormValue) -> Bool {
    guard let items = entry["items"].list else { return entry["value"].members != nil }
    return items.contains { $0.members?.contains { $0.value.member("items") != nil || needsFormat2($0.value) } == true }
  }

  private var readPages: [Page] {
    let items = sheet.items
    let pages = sheet.readPages.filter { items.contains($0.item) }.map {
      (page: $0, order: [$0.step] + items.places(of: $0.item))
    }
    return pages.sorted { $0.order.lexicographicallyPrecedes($1.order) }.map(\.page)
  }

  private func saved(lists steps: [Step], in parent: ItemID) -> [FormValue.Member] {
    steps.compactMap { step in
      let list = ListID(step, in: parent)
      guard let answer = sheet.lists[list] else { return nil }
      let contents = form.contents(of: step)
      var items = sheet.items.items(of: list).map {
        saved(answersOf: contents.fields, in: $0) + saved(lists: contents.lists, in: $0)
      }
      while items.last?.isEmpty == true { items.removeLast() }
      let entry = FormValue(members: [
        "count": FormValue(answer.count), "closed": FormValue(answer.isClosed),
        "reopened": answer.reopened.isEmpty ? nil : FormValue(answer.reopened.sorted().map { FormValue($0) }),
        "supplied": answer.isSupplied && step.repetition?.count != nil ? true : nil,
        "items": FormValue(items.map { FormValue(.object($0)) }),
      ])
      return FormValue.Member(step.id, entry)
    }
  }

  private func saved(answersOf fields: [Field], in item: ItemID) -> [FormValue.Member] {
    fields.compactMap { field in
      let answer = navigator.walker.sheet[field, in: item]
      guard isSaved(answer, to: field) else { return nil }
      let cell = Cell(field, in: item)
      let state = state(of: answer, to: field, at: cell)
      let entry = FormValue(members: [
        "state": FormValue(state.rawValue), "value": state == .blank ? nil : answer.value.concealed(field.isSensitive),
        "currency": (field.rules.currency ?? Currency(unit: answer.currency)).map { FormValue($0.code) },
        "itemsOf": field.shape.itemSource.map { FormValue(form.steps[$0.owner].id) },
        "default": answer.followsDefault && !passedDefaults.contains(cell) ? true : nil,
        "basis": mayKeepBasis(of: field) ? sheet.basis(of: answer) : nil,
      ])
      return FormValue.Member(field.id, entry)
    }
  }

  private func mayKeepBasis(of field: Field) -> Bool {
    includesSecrets
      || field.rules.hostChoices?.reads.includeSecret != true && field.verification?.reads.includeSecret != true
  }

  private func isSaved(_ answer: Answer, to field: Field) -> Bool {
    guard form.isKeptInDrafts(field), answer.state != .unanswered else { return false }
    guard includesSecrets || field.shape.secrecy != .secret else { return false }
    // No field takes anything deeper, and it could nest the draft past what can be read back.
    let record = field.shape.type.parts.isEmpty ? nil : answer.value.members?.map(\.value)
    return (record ?? answer.value.parts).allSatisfy { $0.list == nil && $0.members == nil }
  }

  private func state(of answer: Answer, to field: Field, at cell: Cell) -> SavedState {
    switch answer.state {
    case .typed: .typed
    case .offered: .offered
    // The secret that is typed on resuming may be another, with other choices behind the same values.
    case _ where field.rules.hostChoices != nil && !mayKeepBasis(of: field): .offered
    case _ where setAside.contains(cell): .aside
    case _ where field.isBlank(answer.value): .blank
    default: .given
    }
  }

  private func ids(of stop: Stop) -> FormValue {
    let step = stop.step.map { form.steps[$0] }
    var places = navigator.places(of: stop).map { FormValue($0) }
    let place = places.popLast()
    return FormValue(members: [
      "step": step.map { FormValue($0.id) }, "parents": places.isEmpty ? nil : FormValue(places), "item": place,
      "field": stop.cell.map { FormValue(form.field(at: $0).id) },
    ])
  }
}

extension CompiledForm {
  /// The answers to questions are, and so is the value that an item of a spread stands for.
  func isKeptInDrafts(_ field: Field) -> Bool {
    field.role == .question || steps[field.step].repetition?.spread?.field === field
  }
}
