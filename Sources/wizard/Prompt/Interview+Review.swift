import FormEngine

extension Interview {
  private enum Change {
    case edit(stop: Int)
    case add(step: String)
    case remove(step: String, item: Int)
  }

  /// Shows the answers so far. At the end, Enter submits them.
  func review() throws {
    let (page, changes) = reviewPage(of: session, isNumbered: stage.isInteractive)
    stage.show(page: page, of: session)
    guard stage.isInteractive else { return }
    var prompt = Prompt(
      label: wording.say(!session.isAtEnd ? .reviewContinue : session.ending == nil ? .reviewSubmit : .reviewEnd),
      isPage: true)
    while true {
      let intent = try intent(at: prompt)
      switch intent {
      case .answer(.offer), .answer(.text("")):
        if session.isAtEnd { try session.finish() }
        return
      case .answer(.text(let text)):
        if let number = Int(text.caseless), changes.indices.contains(number - 1) { return apply(changes[number - 1]) }
        prompt.error = wording.say(.reviewNumber, String(changes.count))
      case .review: continue
      default: guard try obey(intent) else { return }
      }
    }
  }

  private func apply(_ change: Change) {
    beforeEdit = session
    switch change {
    case .edit(let stop): session.edit(stop: stop)
    case .add(let step): session.addItem(to: step)
    case .remove(let step, let item):
      session.removeItem(item, from: step)
      save()
      tellConsequences()
    }
  }

  private func reviewPage(of session: FormSession, isNumbered: Bool) -> ([Passage], [Change]) {
    var page = [Passage]()
    var changes = [Change]()
    func add(_ change: Change?, _ label: String, value: String? = nil) {
      if let change { changes.append(change) }
      if isNumbered || value != nil {
        page.append(.row(number: isNumbered && change != nil ? changes.count : nil, label: label, value: value))
      }
    }
    for (section, stops) in session.reviewWithStops {
      page.append(.heading(section.title ?? ""))
      for (row, stop) in zip(section.rows, stops) {
        add(stop.map(Change.edit), row.label, value: row.text.isEmpty ? wording.say(.leftBlank) : row.text)
      }
      if section.canRemove, let item = section.item {
        add(.remove(step: section.step, item: item), wording.say(.removeItem, section.title ?? ""))
      }
      if let label = section.addLabel { add(.add(step: section.step), label) }
    }
    return (page + session.endingPassages, changes)
  }

  func restart() throws {
    guard try choose(.confirmRestart, among: [.yes, .no], offering: 1) == 0 else { return }
    try startAfresh()
  }

  private func startAfresh() throws {
    session = try FormSession(inputs, sheet: given.bound(in: inputs).sheet)
    beforeEdit = nil
    save()
  }

  /// Opens on a status card if there is a draft. Piped lines resume without asking.
  func offerDraft() throws {
    guard let (draft, savedAt) = drafts?.found else { return }
    let report = try session.restore(draft)
    session = try FormSession(
      inputs, sheet: given.bound(in: inputs, over: session.sheet).sheet, readPages: session.readPages)
    let progress = session.progress
    let card: [Passage] =
      [
        .heading(session.form.title?.render(in: inputs) ?? session.form.id),
        .text(wording.say(.stepsDoneAndLeft, String(progress.position), progress.stepsLeft)),
        .text(wording.say(.savedAt, wording.language.format(savedAt.date), savedAt.clock), .quiet),
      ] + secretsDue(beside: report) + changes(in: report, since: draft)
    stage.show(page: card, of: session)
    while stage.isInteractive {
      switch try choose(.whatNext, among: [.continueForm, .seeAnswers, .startAgain], offering: 0) {
      case 0: return
      case 1: stage.show(page: reviewPage(of: session, isNumbered: false).0 + session.answersAhead, of: session)
      default: return try startAfresh()
      }
    }
  }

  /// Explains why a draft opens earlier than it was left.
  private func secretsDue(beside report: RestoreReport) -> [Passage] {
    guard let field = session.field(at: session.cursor), field.shape.secrecy == .secret, !session.answersAhead.isEmpty
    else { return [] }
    return [.text(wording.say(.secretAskedAgain, field.label.render(in: session.scope), String(report.kept.count)))]
  }

  private func changes(in report: RestoreReport, since draft: FormDraft) -> [Passage] {
    // An answer can also lapse in a form that is the same, as when a date has passed.
    let hasChanged = draft.version != session.form.version || !report.dropped.isEmpty
    guard hasChanged || !report.askAgain.isEmpty else { return [] }
    let run = session.outlook
    let questions = (run.survey?.asked ?? []).map {
      (run.path(of: $0.place), run.field(at: $0.place).label.render(in: run.scope))
    }
    let steps = session.form.steps.map { ($0.repetition?.path ?? $0.id, run.scope.formatter.name(of: $0)) }
    let labels = Dictionary(steps + questions) { $1 }
    let lists: [(Message, [String])] = [
      (.answersDropped, report.dropped), (.answersAskedAgain, report.askAgain.map { labels[$0] ?? $0 }),
    ]
    let warning: [Passage] = hasChanged ? [.text(wording.say(.formChanged), .warning)] : []
    return warning + [.text(wording.say(.answersKept, String(report.kept.count)))]
      + lists.filter { !$1.isEmpty }.map {
        .text(wording.say($0, $1.joined(separator: wording.language.listSeparator)))
      }
  }
}
