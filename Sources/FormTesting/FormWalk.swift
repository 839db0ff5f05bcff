import FormEngine
import FormTools
import Synchronization
import Testing

/// Takes a form through its screens with scripted answers, as a person would.
///
/// ```swift
/// var walk = try await FormWalk(form)
/// try await walk.submit(["name": "Ana", "coming": true])
/// #expect(try await walk.errors(for: ["guests": 9]) == ["guests": "Number of guests must be at most 3"])
/// let result = try await walk.finish(with: ["guests": 1])
/// #expect(walk.route == ["you", "lunch"])
/// ```
///
/// A call that does not go as it says fails the test at the caller's line, and throws to end it.
public struct FormWalk: Sendable {
  /// The session, for whatever else a test wants to know.
  public private(set) var session: FormSession
  /// Each screen that has been come to, in order, the current one too.
  public private(set) var screens: [FormScreen]

  private let form: FormDefinition
  private var host: FormHost
  private let hostFailure = HostFailure()

  /// Starts at the first screen.
  ///
  /// - Parameters:
  ///   - form: The form to walk.
  ///   - context: The date, the language and the inputs. The default date is always 1 January 2030.
  ///   - host: What answers verifications and look-ups.
  public init(_ form: FormDefinition, context: FormContext = .forTests, host: FormHost = FormHost()) async throws {
    var context = context
    context.generateInputs(for: form, hour: 12, minute: 0)
    self.form = form
    self.host = host
    self.host.report = { [hostFailure] error in
      host.report(error)
      hostFailure.last.withLock { $0 = error }
    }
    session = try FormSession(form, context: context)
    screens = []
    await arrive()
  }

  /// What is shown now.
  public var screen: FormScreen { session.screen }
  /// The ids of the steps that have been shown on the way to the current screen. A repeat is one step.
  public var route: [String] { session.stack.entries.map(\.step) }

  /// Submits the current screen, which must accept these answers. Any that is left out takes the value on offer.
  public mutating func submit(_ answers: FormValue = [:], sourceLocation: SourceLocation = #_sourceLocation)
    async throws
  {
    try await advance(at: sourceLocation) { host, session throws(AnswerErrors) in
      try await host.submit(answers, to: &session)
    }
  }

  /// The messages, by path, with which the current screen must refuse these answers. The walk stays where it is.
  public mutating func errors(for answers: FormValue, sourceLocation: SourceLocation = #_sourceLocation) async throws
    -> [String: String]
  {
    do { try await host.submit(answers, to: &session) } catch {
      return Dictionary(error.errors.map { ($0.path, $0.message) }) { $0 + "\n" + $1 }
    }
    try fail(
      "\(screens[screens.count - 1].name) accepted \(answers), which it was meant to refuse.", at: sourceLocation)
  }

  /// Goes back one screen, which there must be.
  public mutating func back(sourceLocation: SourceLocation = #_sourceLocation) async throws {
    guard session.back() else { try fail("There is no screen before \(screen.name).", at: sourceLocation) }
    await arrive()
  }

  /// Returns to a step that must have been shown, as from the review.
  public mutating func edit(step: String, item: Int = 0, sourceLocation: SourceLocation = #_sourceLocation) async throws
  {
    guard session.edit(step: step, item: item) else {
      try fail("The step '\(step)' has not been shown.", at: sourceLocation)
    }
    await arrive()
  }

  /// Goes through the remaining screens and submits the form.
  ///
  /// - Parameters:
  ///   - answers: A document of answers to the whole form. Each screen takes its own, and else what is on offer.
  ///   - sourceLocation: Where a failure is reported.
  /// - Returns: The result.
  @discardableResult
  public mutating func finish(with answers: FormValue = [:], sourceLocation: SourceLocation = #_sourceLocation)
    async throws -> FormResult
  {
    var binder = AnswerBinder(session.scope)
    binder.bind(answers)
    guard binder.errors.isEmpty else {
      try fail("The answers do not fit the form:" + binder.errors.listed, at: sourceLocation)
    }
    while screen.outcome == nil {
      let own = self.answers(toScreenIn: answers)
      try await advance(at: sourceLocation) { host, session throws(AnswerErrors) in
        try await host.submit(byID: own, to: &session)
      }
      // A later check that leads back here would do so again with the same answers.
      guard !screen.isBlocked else {
        try fail("The walk was sent back to \(screen.name):" + screen.errors.listed, at: sourceLocation)
      }
    }
    try await advance(at: sourceLocation) { host, session throws(AnswerErrors) in try await host.finish(&session) }
    return try session.finish()
  }

  private func answers(toScreenIn document: FormValue) -> [String: FormValue] {
    let screen = screen
    var answers: [String: FormValue] = [:]
    for question in screen.questions where question.type != .note {
      guard let given = document.value(at: AnswerPath(question.path, in: form.compiled.keys).parts) else { continue }
      answers[question.id] = screen.itemCount.map { FormValue($0 < given.list?.count ?? 0) } ?? given
    }
    return answers
  }

  private mutating func advance(
    at location: SourceLocation, by change: (FormHost, inout FormSession) async throws(AnswerErrors) -> Void
  ) async throws {
    do { try await change(host, &session) } catch {
      try fail("\(screen.name) refused its answers:" + error.errors.listed, at: location)
    }
    screens.append(session.screen)
  }

  private mutating func arrive() async {
    await host.prepare(&session)
    screens.append(session.screen)
  }

  private func fail(_ message: String, at location: SourceLocation) throws -> Never {
    var lines = [message.capitalisingFirst, "Route so far: " + route.joined(separator: " > ")]
    if let failure = hostFailure.last.withLock({ $0 }) { lines.append("The host's last failure: \(failure)") }
    // This records the issue and throws an error that Swift Testing does not report a second time.
    let walkGoesAsScripted = false
    try #require(walkGoesAsScripted, Comment(rawValue: lines.joined(separator: "\n")), sourceLocation: location)
    preconditionFailure("a requirement that fails throws")
  }
}

private final class HostFailure: Sendable {
  let last = Mutex<(any Error)?>(nil)
}

extension FormScreen {
  fileprivate var name: String { outcome == nil ? "the screen \(id)" : "the review" }
}

extension [AnswerError] {
  fileprivate var listed: String { map { "\n  \(AnswerErrors([$0])) (\($0.code))" }.joined() }
}

extension FormContext {
  /// A context whose date never changes, so that a test gives the same on every day.
  public static var forTests: FormContext {
    guard let day = CalendarDate(year: 2030, month: 1, day: 1) else { preconditionFailure("that day exists") }
    return FormContext(today: day)
  }
}
