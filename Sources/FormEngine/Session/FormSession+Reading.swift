/// All that can be asked of a session without changing it.
extension FormSession {
  /// Where a session stands.
  @nonexhaustive
  public enum Status: Hashable, Sendable {
    /// Steps are being answered: so many are done, and so many are left, the current one included.
    case tracking(done: Int, left: ClosedRange<Int>)
    /// Nothing is left to ask. ``FormSession/finish(verdicts:)`` gives the result.
    case reviewing
    /// The result has been given. Nothing changes any more, short of restoring a draft.
    case finished(outcome: String)
  }

  /// Where the session stands.
  public var status: Status {
    if isFinished { return .finished(outcome: ending?.outcome ?? Step.completed) }
    if stack.top.isEnd { return .reviewing }
    return .tracking(done: progress.position, left: progress.least...progress.most)
  }

  /// The steps shown so far.
  public var stack: StepStack { navigator.stack }
  /// How far the person has come.
  public var progress: FormProgress { navigator.stack.progress }

  // MARK: Screens

  /// The form's title and text.
  public var cover: FormCover { FormCover(scope) }
  /// What to show now.
  public var screen: FormScreen { navigator.screen(isFinished: isFinished, asksOneQuestion: false) }
  /// What to show now if questions are asked one at a time: the current one, after the notes above it.
  public var questionScreen: FormScreen { navigator.screen(isFinished: isFinished, asksOneQuestion: true) }
  /// The ``FormScreen/id`` of ``screen``, without the cost of building it.
  public var screenID: String { navigator.screenID(of: navigator.stack.top) }

  /// The values of the current question's options that a typed text stands for, or `nil` if it would be refused.
  public func options(meantBy text: String) -> [FormValue]? {
    guard let field = navigator.field else {
      return scope.wording.language.boolean(text.caseless).map { [FormValue($0)] }
    }
    guard let value = try? AnswerReader.read(FormValue(text), for: field, style: .prompt, in: scope) else { return nil }
    return value.isPresent ? value.written.concealed(field.isSensitive).parts : []
  }

  // MARK: Answers

  /// The answers on the route so far.
  public var review: [ReviewSection] { ReviewBuilder.sections(of: navigator, isFinished: isFinished) }
  /// Whether ``review`` masks an answer that ``revealedReview`` would show.
  public var canRevealAnswers: Bool {
    navigator.stack.passed.contains { stop in
      guard let cell = stop.cell else { return false }
      return navigator.form.field(at: cell).shape.secrecy == .sensitive && navigator.walker.value(at: cell).isPresent
    }
  }

  /// ``review`` with its sensitive answers in view, for their owner to check. It is `nil` if there are none.
  ///
  /// A secret stays masked.
  public var revealedReview: [ReviewSection]? {
    guard canRevealAnswers else { return nil }
    var revealing = navigator
    revealing.walker.scope.shownSecrecy = .sensitive
    return ReviewBuilder.sections(of: revealing, isFinished: isFinished)
  }

  /// The answers that wait beyond the current question, as after resuming a draft or going back.
  public var reviewAhead: [ReviewSection] { navigator.sectionsAhead }

  /// The last questions that have been passed, in order.
  public func answered(last count: Int = .max) -> [AnsweredQuestion] {
    // A chain of lazy sequences would add a tenth to the start of the prompt, in looking up its types.
    var answered: [AnsweredQuestion] = []

    for stop in navigator.stack.passed.reversed() {
      guard answered.count < count else { break }
      if let cell = stop.cell { answered.append(navigator.answered(at: cell)) }
    }
    return answered.reversed()
  }

  /// On "add another?", the last of the items so far, each with its name and no rows.
  public func listedItems(last count: Int = .max) -> [ReviewSection] { navigator.listedItems(last: count) }

  /// What would go with an item, as sentences to show before it is removed: "This also removes “Job 1”."
  public func lossesOnRemovingItem(_ item: Int, from stepID: String, in parents: [Int] = []) -> [String] {
    guard item >= 0, let list = navigator.list(stepID, in: parents) else { return [] }
    return navigator.lossesOnRemovingItem(at: item, from: list.step, in: list.parent)
  }

  /// The answer on an earlier screen that an error blames, for a link to change it.
  public func earlierAnswer(blamedBy error: AnswerError) -> ReviewSection.Row? {
    let top = navigator.stack.top
    let stop = navigator.stack.passed.last {
      !$0.sharesScreen(with: top) && $0.cell != nil && navigator.path(of: $0) == error.path
    }
    return stop?.cell.map(navigator.row)
  }

  /// What people call the questions, repeats and steps at these paths. An unknown path stands for itself.
  public func labels(at paths: [String]) -> [String] { navigator.outlook.labels(at: paths) }

  /// What to tell the person whose draft has been restored, such as "To be asked again: Price".
  ///
  /// There is nothing to tell if the form is in the same version and every answer still stands.
  public func notes(on report: RestoreReport, isFromOtherVersion: Bool) -> [String] {
    let hasFormChanged = isFromOtherVersion || !report.dropped.isEmpty
    // An answer can also lapse in a form that is the same, as when a date has passed.
    guard hasFormChanged || !report.askAgain.isEmpty else { return [] }
    let wording = scope.wording
    var notes = hasFormChanged ? [wording.say(.formChanged)] : []
    notes.append(wording.say(.answersKept, String(report.kept.count)))
    for (message, names) in [
      (Message.answersDropped, report.dropped), (.answersAskedAgain, labels(at: report.askAgain)),
    ]
    where !names.isEmpty {
      notes.append(wording.say(message, names.joined(separator: wording.language.listSeparator)))
    }
    return notes
  }

  /// What follows from the changes made since `earlier`, such as "2 answers set aside, payout €78.00 → €65.00".
  ///
  /// It is `nil` if nothing follows, or if `earlier` was started from another ``FormDefinition``.
  public func changeSummary(since earlier: FormSession) -> String? {
    guard earlier.navigator.form === navigator.form else { return nil }
    return ChangeSummary(before: earlier.navigator.outlook, after: navigator.outlook).text
  }

  /// The session's answers and position, for storing.
  ///
  /// - Parameter includingSecrets: Whether to save the answers to `secret` fields, and those derived from them.
  /// - Returns: The draft.
  public func draft(includingSecrets: Bool = false) -> FormDraft {
    DraftWriter(navigator, includingSecrets: includingSecrets).draft
  }

  // MARK: What only the host can judge

  /// Checks the current screen's answers without changing anything, and lists those that the host must verify.
  public func prepare(_ answers: FormValue, style: AnswerStyle = .data) throws(AnswerErrors) -> [Verification] {
    try prepare(navigator.sort(answers), style: style)
  }

  /// As ``prepare(_:style:)``, with the answers by their questions' ids.
  public func prepare(byID answers: [String: FormValue], style: AnswerStyle = .data) throws(AnswerErrors)
    -> [Verification]
  {
    try prepare(navigator.sort(byID: answers), style: style)
  }

  func prepare(_ answers: ScreenAnswers, style: AnswerStyle) throws(AnswerErrors) -> [Verification] {
    guard case .page(let page) = answers else {
      var copy = self
      try copy.submit(answers, style: style, verdicts: [:])
      return []
    }
    let trial = try navigator.tryOut(page: page, style: style)
    return trial.walker.verifications(at: trial.asked).filter { !ledger.hasSpent($0) }
  }

  /// Why a file would be refused as the answer to a question on the current screen.
  ///
  /// `file` is what ``FileDigest`` gives or, before the file has been read, an object with only its `name` and `size`.
  public func refusal(ofFile file: FormValue, for questionID: String) -> AnswerError? {
    guard let field = navigator.step?.fields.first(where: { $0.id == questionID && $0.type == .file }) else {
      return nil
    }
    do throws(Objection) {
      try FileField.admit(name: file["name"].string ?? "", size: file["size"].int ?? 0, to: field, in: scope)
      if file.member("sha256") != nil { _ = try AnswerReader.read(file, for: field, style: .data, in: scope) }
      return nil
    } catch {
      return scope.errorWording.error(for: error, to: field).at(navigator.walker.path(of: field))
    }
  }

  /// The answers that ``finish(verdicts:)`` still needs a verdict on: those that were prefilled or restored.
  public var unverified: [Verification] {
    navigator.stack.top.isEnd ? navigator.verifications().filter { !ledger.hasAccepted($0) } : []
  }

  var passedUnverified: [Verification] {
    navigator.verifications(from: stack.verifiedDepth).filter { !ledger.hasAccepted($0) }
  }

  /// Whether ``FormHost/catchUp(with:)`` has anything to ask.
  public var awaitsHost: Bool { !navigator.missingLookups(onlyCurrent: true).isEmpty || !passedUnverified.isEmpty }

  // MARK: For the command

  package var scope: Scope { navigator.scope }
  package var sheet: AnswerSheet { navigator.walker.sheet }
  /// The `end` step that was reached.
  package var ending: Step? { navigator.stack.top.isEnd ? navigator.step : nil }

}

extension FormSession: CustomStringConvertible, CustomReflectable {
  /// The form and the status, without any answer.
  public var description: String { "FormSession(\(navigator.form.id), \(status))" }
  /// A mirror that shows no answers.
  public var customMirror: Mirror {
    Mirror(self, children: ["form": navigator.form.id, "status": status, "stack": stack], displayStyle: .struct)
  }
}
