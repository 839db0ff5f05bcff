/// One person's way through a form. It is a value: copy it to keep a state, and send it anywhere.
///
/// ```swift
/// var session = try FormSession(form, context: FormContext(today: today))
/// try session.submit(["name": "Ana", "spent": false])
/// try session.finish().outcome  // "nothing_to_claim"
/// ```
public struct FormSession: Sendable {
  // Only this file can change these, so every way to change a session is here.
  private(set) var navigator: Navigator
  private(set) var isFinished = false
  private(set) var ledger: VerificationLedger
  /// Kept only for a form with generated inputs, which restoring a draft replaces.
  private var origin: Origin?

  private final class Origin: Sendable {
    let context: FormContext

    init?(_ context: FormContext, of form: CompiledForm) {
      guard form.generatesInputs else { return nil }
      self.context = context
    }
  }

  // MARK: Starting

  /// Starts a session at its first step.
  ///
  /// - Parameters:
  ///   - form: The form to fill in.
  ///   - context: Today's date, the language and the inputs.
  ///   - prefill: Answers given beforehand. Only what is missing or invalid is then asked.
  /// - Throws: Errors for bad or missing inputs, and for keys of `prefill` that the form does not have.
  public init(_ form: FormDefinition, context: FormContext, prefill: FormValue? = nil) throws(AnswerErrors) {
    let inputs = try Scope(form.compiled, context: context)
    var sheet = AnswerSheet(form.compiled)
    if let prefill { sheet = try AnswerBinder.laying(prefill, over: sheet, in: inputs) }
    navigator = try Navigator(sheet, in: inputs)
    origin = Origin(context, of: form.compiled)
    ledger = VerificationLedger(spent: context.hostRecord.spent)
  }

  /// Resumes a draft, without the cost of the report that ``restore(_:)`` gives.
  public init(_ form: FormDefinition, context: FormContext, draft: FormDraft) throws(AnswerErrors) {
    let inputs = try Scope(form.compiled, context: context.resuming(draft, of: form.compiled))
    navigator = try Navigator(DraftReader(draft, scope: inputs).sheet, in: inputs)
    origin = Origin(context, of: form.compiled)
    ledger = VerificationLedger(spent: context.hostRecord.spent)
  }

  package init(_ inputs: Scope, sheet: AnswerSheet) throws(AnswerErrors) {
    navigator = try Navigator(sheet, in: inputs)
    ledger = VerificationLedger()
  }

  /// Replaces the session's answers with a draft's, replayed through today's form. Nothing in the draft is trusted.
  ///
  /// - Throws: An error if the draft is another form's. The session is then unchanged.
  @discardableResult
  public mutating func restore(_ draft: FormDraft) throws(AnswerErrors) -> RestoreReport {
    var inputs = scope
    if let origin {
      inputs = try Scope(navigator.form, context: origin.context.resuming(draft, of: navigator.form))
      inputs.lookedUp = scope.lookedUp
    }
    let reader = try DraftReader(draft, scope: inputs)
    navigator = try Navigator(reader.sheet, in: inputs)
    isFinished = false
    ledger = VerificationLedger(spent: ledger.spent)
    return reader.report(after: navigator.outlook)
  }

  /// Lays answers over those that the session has, as over a restored draft's, and goes to the first that is then needed.
  ///
  /// - Throws: Errors for keys that the form does not have. The session is then unchanged.
  public mutating func prefill(_ answers: FormValue) throws(AnswerErrors) {
    let filled = try AnswerBinder.laying(answers, over: sheet, in: scope)
    if !isFinished { navigator = try Navigator(filled, in: scope) }
  }

  /// Goes on in another language, from the same place.
  ///
  /// Every answer keeps its meaning: a half-typed `1.500` in German becomes `1500` in English.
  public mutating func changeLanguage(to tag: String) {
    // Only a fault before the first stop could be thrown, and this session has started.
    guard let translated = try? navigator.translated(into: navigator.form.wording(in: tag)) else { return }
    navigator = translated
    if var context = origin?.context {
      context.language = tag
      origin = Origin(context, of: navigator.form)
    }
  }

  // MARK: A screen at a time

  /// Submits the current screen's answers and moves on. A rejected submission changes nothing.
  ///
  /// - Parameters:
  ///   - answers: An object by the questions' keys. A question that is left out takes the value on offer. A page of
  ///     text takes `[:]`, and "add another?" takes `["another": true]`.
  ///   - style: Whether a person typed the answers.
  ///   - verdicts: The host's verdict on each answer that ``prepare(_:style:)`` lists. One that is passed in wins over
  ///     an earlier one.
  /// - Throws: Everything that is wrong with the answers.
  public mutating func submit(_ answers: FormValue, style: AnswerStyle = .data, verdicts: [Verification: Verdict] = [:])
    throws(AnswerErrors)
  {
    let sorted = try navigator.sort(answers)
    try submit(sorted, style: style, verdicts: verdicts)
  }

  /// As ``submit(_:style:verdicts:)``, with the answers by their questions' ids, which need no nesting.
  public mutating func submit(
    byID answers: [String: FormValue], style: AnswerStyle = .data, verdicts: [Verification: Verdict] = [:]
  ) throws(AnswerErrors) {
    try submit(navigator.sort(byID: answers), style: style, verdicts: verdicts)
  }

  mutating func submit(_ answers: ScreenAnswers, style: AnswerStyle, verdicts: [Verification: Verdict])
    throws(AnswerErrors)
  {
    switch answers {
    case .stop(let given):
      try navigator.submit(stop: given, style: style)
    case .page(let page):
      var verified: [Verification] = []
      try navigator.submit(page: page, style: style) { asked, walker throws(AnswerErrors) in
        verified = walker.verifications(at: asked)
        guard !verified.isEmpty else { return }
        try ledger.enforce(verdicts, on: verified, wording: walker.scope.wording)
      }
      ledger.accept(verified)
    }
  }

  /// Keeps what has been typed on the current screen without judging it, so that going back loses nothing.
  ///
  /// The screen then offers these answers, and shows the questions that they bring about.
  public mutating func keep(_ answers: FormValue) throws(AnswerErrors) {
    guard navigator.field != nil, case .page(let page) = try navigator.sort(answers) else { return }
    navigator.keep(page: page)
  }

  /// As ``keep(_:)``, with the answers by their questions' ids.
  public mutating func keep(byID answers: [String: FormValue]) {
    guard case .page(let page) = try? navigator.sort(byID: answers) else { return }
    navigator.keep(page: page)
  }

  /// Goes back one screen, and returns whether there was one. Errors never prevent it.
  @discardableResult
  public mutating func back() -> Bool { !isFinished && navigator.backOneScreen() }

  // MARK: A question at a time

  /// Answers the question of ``questionScreen`` and moves on. On a page of text, it marks the page as read.
  ///
  /// - Parameters:
  ///   - given: The answer, or `nil` for the value on offer.
  ///   - style: Whether a person typed it.
  /// - Returns: The question as it was answered, unless it was "add another?" or a check has led back to it.
  /// - Throws: What is wrong with the answer. Nothing has changed then.
  @discardableResult
  public mutating func answer(_ given: FormValue?, style: AnswerStyle = .data) throws(AnswerError) -> AnsweredQuestion?
  {
    let stop = navigator.stack.top
    let depth = navigator.stack.depth
    try navigator.answer(given, style: style)
    guard navigator.stack.depth > depth, let cell = stop.cell else { return nil }
    return navigator.answered(at: cell)
  }

  /// Keeps what was typed for the current question without judging it.
  public mutating func keep(typed text: String) {
    guard let field = navigator.field else { return }
    navigator.keep(FormValue(text), for: field)
    navigator.walker.noteBasis(of: field)
  }

  /// Goes back one question, which is asked again with its answer on offer. Returns whether there was one.
  @discardableResult
  public mutating func backOneQuestion() -> Bool { !isFinished && navigator.backOneStop() }

  // MARK: Changing earlier answers

  /// Returns to a step that has been shown, or to one item of it, and returns whether there is such a screen.
  ///
  /// Once it is submitted, everything later is checked again, and only what is missing or invalid is asked.
  @discardableResult
  public mutating func edit(step id: String, item: Int = 0) -> Bool { edit(step: id, item: item, in: []) }

  /// As ``edit(step:item:)``, in a repeat inside repeats. For a group, all its screens are gone through again.
  ///
  /// `parents` are the places of the items around `item`, as ``ReviewSection/parents`` gives them.
  @discardableResult
  public mutating func edit(step id: String, item: Int, in parents: [Int]) -> Bool {
    let depths = isFinished ? [] : navigator.depths(ofStep: id, place: item, in: parents)
    navigator.edit(stopsAt: depths)
    return !depths.isEmpty
  }

  /// Returns to a screen or to one answer, by its id, and returns whether it has been passed.
  @discardableResult
  public mutating func edit(id: String) -> Bool {
    guard !isFinished else { return false }
    if let depth = navigator.stack.passed.firstIndex(where: { navigator.screenID(of: $0) == id }) {
      navigator.edit(screenAt: depth)
      return true
    }
    guard let depth = navigator.stack.passed.firstIndex(where: { $0.cell.map(navigator.answerID) == id }) else {
      return false
    }
    navigator.edit(stopAt: depth)
    return true
  }

  /// Adds an item to a repeat that has been passed, and goes to it. Returns whether the repeat allows that.
  @discardableResult
  public mutating func addItem(to stepID: String) -> Bool { addItem(to: stepID, in: []) }

  /// As ``addItem(to:)``, in the item at these places, the outermost first.
  @discardableResult
  public mutating func addItem(to stepID: String, in parents: [Int]) -> Bool {
    guard !isFinished, let list = navigator.list(stepID, in: parents) else { return false }
    return navigator.addItem(to: list.step, in: list.parent)
  }

  /// Removes an item, counted from 0, and computes every later one again. Returns whether the repeat allows that.
  ///
  /// All that was said of it goes too, wherever that was. An answer that chose it is asked again, and so is a repeat
  /// whose `count` reads this one, from that place on.
  @discardableResult
  public mutating func removeItem(_ item: Int, from stepID: String) -> Bool { removeItem(item, from: stepID, in: []) }

  /// As ``removeItem(_:from:)``, in the item at these places, the outermost first.
  @discardableResult
  public mutating func removeItem(_ item: Int, from stepID: String, in parents: [Int]) -> Bool {
    guard !isFinished, let list = navigator.list(stepID, in: parents) else { return false }
    let before = ledger.spent.isEmpty ? nil : navigator.outlook
    guard navigator.removeItem(at: item, from: list.step, in: list.parent) else { return false }
    if let before { ledger.followItems(from: before, to: sheet) }
    return true
  }

  // MARK: What only the host knows

  /// Takes the choices for one of ``FormScreen/lookups``. If there are none, the question is skipped.
  public mutating func supply(_ choices: [ChoiceLookup.Choice], for lookup: ChoiceLookup) {
    if !isFinished { navigator.supply(choices, for: lookup) }
  }

  mutating func stayOnPage() { navigator.stayOnPage() }

  mutating func noteAllPassedAreVerified() { navigator.stack.verifiedDepth = navigator.stack.depth }

  /// Takes the verdict on an answer that has been passed. Unless it is accepted, its question is asked again.
  mutating func take(_ verdict: Verdict, on verification: Verification) {
    do {
      try ledger.enforce([verification: verdict], on: [verification], wording: scope.wording)
      ledger.accept([verification])
    } catch {
      navigator.refuse(verification, with: error.errors, isFinal: verdict != .unavailable)
    }
  }

  // MARK: Finishing

  /// Ends the session and gives its result. Doing so again gives the same result.
  ///
  /// - Throws: What is still missing or invalid, lacks a verdict, or is refused by one that is passed in.
  @discardableResult
  public mutating func finish(verdicts: [Verification: Verdict] = [:]) throws(AnswerErrors) -> FormResult {
    guard navigator.stack.top.isEnd else { throw AnswerErrors(whatIsMissing) }
    if !isFinished {
      let verifications = navigator.verifications()
      navigator.stack.verifiedDepth = 0
      try ledger.enforce(verdicts, on: verifications, wording: scope.wording)
      ledger.accept(verifications)
      isFinished = true
    }
    return FormResult(scope, ending: ending, trace: nil)
  }

  private var whatIsMissing: [AnswerError] {
    let found = AnswerRun(sheet, in: scope).errors
    guard found.isEmpty else { return found }
    let path = navigator.path(of: navigator.stack.top)
    return [AnswerError(path: path, code: .required, message: scope.wording.say(.unfinished))]
  }
}
