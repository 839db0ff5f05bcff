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
    setAside = Set(navigator.outlook.survey?.setAside ?? [])
    let passed = navigator.stack.passed.compactMap(\.cell)
    passedDefaults = Set(passed.filter { navigator.form.field(at: $0).defaultFrom != nil })
  }

  private var form: CompiledForm { navigator.form }
  private var sheet: AnswerSheet { navigator.walker.sheet }

  var draft: FormDraft {
    let answers = form.steps.filter { $0.repetition == nil }.flatMap { saved(answersOf: $0, in: .form) }
    let lists = sheet.lists.keys.sorted { $0.step < $1.step }.map(saved(list:))
    let document = FormValue(members: [
      "draft": FormValue(FormDraft.format), "form": FormValue(form.id), "version": FormValue(form.version),
      "position": navigator.stack.top.isEnd ? nil : ids(of: navigator.stack.top),
      "answers": FormValue(.object(answers)), "repeats": FormValue(.object(lists)),
      "read": FormValue(readPages.map { ids(of: .text($0)) }),
    ])
    return FormDraft(saved: document)
  }

  private var readPages: [Page] {
    let items = sheet.items
    return sheet.readPages.filter { items.contains($0.item) }.sorted {
      ($0.step, items.place(of: $0.item)) < ($1.step, items.place(of: $1.item))
    }
  }

  private func saved(list: ListID) -> FormValue.Member {
    let step = form.steps[list.step]
    let answer = sheet[list]
    let items = sheet.items.answeredItems(of: list).map { FormValue(.object(saved(answersOf: step, in: $0))) }
    let entry = FormValue(members: [
      "count": FormValue(answer.count), "closed": FormValue(answer.isClosed),
      "reopened": answer.reopened.isEmpty ? nil : FormValue(answer.reopened.sorted().map { FormValue($0) }),
      "supplied": answer.isSupplied && step.repetition?.count != nil ? true : nil, "items": FormValue(items),
    ])
    return FormValue.Member(step.id, entry)
  }

  private func saved(answersOf step: Step, in item: ItemID) -> [FormValue.Member] {
    step.fields.compactMap { field in
      let answer = navigator.walker.sheet[field, in: item]
      guard isSaved(answer, to: field) else { return nil }
      let cell = Cell(field, in: item)
      let state = state(of: answer, to: field, at: cell)
      let entry = FormValue(members: [
        "state": FormValue(state.rawValue), "value": state == .blank ? nil : answer.value.concealed(field.isSensitive),
        "currency": (field.rules.currency ?? Currency(unit: answer.currency)).map { FormValue($0.code) },
        "default": answer.followsDefault && !passedDefaults.contains(cell) ? true : nil,
      ])
      return FormValue.Member(field.id, entry)
    }
  }

  private func isSaved(_ answer: Answer, to field: Field) -> Bool {
    guard field.role == .question, answer.state != .unanswered else { return false }
    guard includesSecrets || field.shape.secrecy != .secret else { return false }
    // No field takes anything deeper, and it could nest the draft past what can be read back.
    return answer.value.parts.allSatisfy { $0.list == nil && $0.members == nil }
  }

  private func state(of answer: Answer, to field: Field, at cell: Cell) -> SavedState {
    switch answer.state {
    case .typed: .typed
    case .offered: .offered
    case _ where setAside.contains(cell): .aside
    case _ where field.isBlank(answer.value): .blank
    default: .given
    }
  }

  private func ids(of stop: Stop) -> FormValue {
    let step = stop.step.map { form.steps[$0] }
    let place = step?.repetition == nil ? nil : navigator.place(of: stop)
    return FormValue(members: [
      "step": step.map { FormValue($0.id) }, "item": place.map { FormValue($0) },
      "field": stop.cell.map { FormValue(form.field(at: $0).id) },
    ])
  }
}
