import FormEngine
import Observation

/// A session as the model of a view: what is typed is kept and checked as it comes, and the host is asked as needed.
///
/// ```swift
/// let model = ObservableSession(try FormSession(form, context: context))
/// model[text: "age"] = "200"
/// model.error(for: "age")  // "Age must be at most 120"
/// model[text: "age"] = "20"
/// await model.next()
/// ```
@MainActor @Observable
public final class ObservableSession {
  /// The session, with all that has been typed. Save its draft whenever it changes.
  public private(set) var session: FormSession
  /// What to show now.
  public private(set) var screen: FormScreen
  /// The result, once the review has been submitted.
  public private(set) var result: FormResult?
  /// Whether ``next()`` is waiting for the host. Typing goes on meanwhile, but nothing else moves the session.
  public private(set) var isSubmitting = false
  /// Whether choices are on their way.
  public private(set) var isLookingUp = false
  /// What the person has entered on this screen, as they entered it.
  private(set) var entries: [String: FormValue] = [:]

  /// What the form's own rules make of the screen's answers as they stand.
  private var faults: [AnswerError] = []
  /// What the last attempt to go on was refused for. It is `nil` if there was none on this screen.
  private var refusals: [AnswerError]?
  @ObservationIgnored private var lookupTask: Task<Void, Never>?
  /// What has been entered since the host was last handed a copy of the session.
  @ObservationIgnored private var lateEntries: [(id: String, value: FormValue)] = []
  private let host: FormHost

  /// A postcode is not looked up at every letter.
  private static let pauseInTyping = Duration.milliseconds(300)

  /// Takes over a session, and begins any look-up that its screen waits for.
  public init(_ session: FormSession, host: FormHost = FormHost()) {
    self.session = session
    self.host = host
    screen = session.screen
    beginLookups(after: .zero)
  }

  /// The questions and notes to show. They come and go with the answers above them.
  public var questions: [FormQuestion] { screen.questions.filter { !$0.isPending } }
  /// How far the person has come.
  public var progress: FormProgress { screen.progress }

  /// The errors to show: those of the questions that have been touched or, once going on has been tried, of all.
  public var errors: [AnswerError] {
    let touched = Set(screen.questions.filter { entries[$0.id] != nil }.map(\.path))
    let live = faults.filter { refusals != nil || touched.contains($0.path) }
    var paths: Set<String> = []
    return (live + (refusals ?? []) + screen.errors).filter { error in
      !(error.code == .notLookedUp && isLookingUp) && paths.insert(error.path).inserted
    }
  }

  /// The message to show beside the question with this id.
  public func error(for id: String) -> String? {
    let path = question(id)?.path
    return errors.first { $0.path == path }?.message
  }

  // MARK: Moving

  /// Submits the screen or, at the review, the form. Returns whether that was accepted.
  @discardableResult
  public func next() async -> Bool {
    guard !isSubmitting, result == nil else { return false }
    isSubmitting = true
    defer { isSubmitting = false }
    cancelLookups()
    var copy = handOverSession()
    var refusal: AnswerErrors?
    do {
      if copy.status == .reviewing {
        result = try await host.finish(&copy)
      } else {
        try await host.submit(byID: answersNotKept, style: .typed, to: &copy)
      }
    } catch {
      refusal = error
    }
    // An answer that was changed meanwhile has not been submitted, so the person stays with it.
    let isOvertaken = !lateEntries.isEmpty
    if isOvertaken, copy.screenID != screen.id { copy.edit(id: screen.id) }
    takeBack(copy)
    if isOvertaken {
      beginLookups(after: .zero)
    } else {
      refusals = refusal?.errors
    }
    return refusal == nil && !isOvertaken
  }

  /// Goes back one screen, and keeps what was typed on this one.
  public func back() { update { $0.back() } }

  /// Returns to a screen or to one answer of the review, by its id.
  public func edit(id: String) { update { $0.edit(id: id) } }

  /// Makes any other change to the session, such as adding an item, changing language or restoring a draft.
  public func update(_ change: (inout FormSession) throws -> Void) rethrows {
    guard !isSubmitting else { return }
    var copy = session
    try change(&copy)
    cancelLookups()
    lateEntries = []
    // The session may respell what was typed, but it never gives a secret back.
    entries = entries.filter { question($0.key)?.isSecret == true }
    takeBack(copy)
    if screen.kind != .finished { result = nil }
    beginLookups(after: .zero)
  }

  /// Asks the host for the choices that the screen waits for, at once. Call it to try again after a failure.
  public func lookUp() async {
    guard !isSubmitting else { return }
    cancelLookups()
    beginLookups(after: .zero)
    await lookupTask?.value
  }

  // MARK: Entering

  func question(_ id: String) -> FormQuestion? { screen.questions.first { $0.id == id } }

  func enter(_ value: FormValue, for id: String) {
    guard let question = question(id), question.type != .note else { return }
    let earlierLookups = screen.lookups
    entries[id] = value
    lateEntries.append((id, value))
    session.keep(byID: [id: value])
    // From here on the live errors say what the form's own rules refuse. Only the host's word on other answers stays.
    let ownFaults = Set(faults)
    refusals?.removeAll { $0.path == question.path || ownFaults.contains($0) }
    refresh()
    guard screen.lookups != earlierLookups, !isSubmitting else { return }
    cancelLookups()
    beginLookups(after: question.allOptions.isEmpty ? Self.pauseInTyping : .zero)
  }

  /// The session keeps the answers of a page, but not that to "add another?", nor the no of a box left empty.
  private var answersNotKept: [String: FormValue] {
    guard screen.kind == .questions else { return entries }
    let emptyBoxes = screen.questions.filter { $0.type == .boolean && $0.appearance == .checkbox && !$0.hasOffer }
    return Dictionary(emptyBoxes.map { ($0.id, false) }) { first, _ in first }
  }

  private func refresh() {
    screen = session.screen
    // An answer goes with an earlier one that the host reads with it, as a code does with its phone number.
    for question in screen.questions
    where !question.hasOffer && entries[question.id]?.string?.allSatisfy(\.isWhitespace) == false {
      entries[question.id] = nil
    }
    do {
      if screen.kind == .questions { _ = try session.prepare(byID: answersNotKept, style: .typed) }
      faults = []
    } catch {
      faults = error.errors
    }
  }

  // MARK: Waiting for the host

  private func handOverSession() -> FormSession {
    lateEntries = []
    return session
  }

  private func takeBack(_ copy: FormSession) {
    session = copy
    if copy.screenID == screen.id {
      for (id, value) in lateEntries { session.keep(byID: [id: value]) }
    } else {
      entries = [:]
      refusals = nil
    }
    lateEntries = []
    refresh()
  }

  private func beginLookups(after pause: Duration) {
    guard !screen.lookups.isEmpty || session.awaitsHost else { return }
    isLookingUp = true
    lookupTask = Task { [weak self, host] in
      try? await Task.sleep(for: pause)
      guard !Task.isCancelled, var copy = self?.handOverSession() else { return }
      await host.prepare(&copy)
      guard !Task.isCancelled, let self else { return }
      isLookingUp = false
      takeBack(copy)
    }
  }

  private func cancelLookups() {
    lookupTask?.cancel()
    isLookingUp = false
  }
}
