/// Judges a whole sheet of answers in one pass, finding every error that can be known.
package struct AnswerRun {
  /// A question, in one item of its step.
  package struct Place: Hashable, Sendable {
    package let step: Int
    package let item: Int
    package let slot: Int
  }

  /// Where each answer stands, for those who ask.
  package struct Survey {
    /// The questions on the route, with whether each has an answer.
    package var asked: [(place: Place, isAnswered: Bool)] = []
    package var setAside: [Place] = []
    /// The steps on the route, shown or not.
    package var route: [Int] = []
  }

  package private(set) var scope: Scope
  package private(set) var errors: [AnswerError]
  /// The `end` step that was reached.
  package private(set) var ending: Step?
  package private(set) var survey: Survey?
  private(set) var stack: StepStack?
  private let sheet: AnswerSheet
  private let style: AnswerStyle
  private let isUnfinished: Bool
  private var blamed: Set<String>

  /// - Parameter isUnfinished: Whether an unanswered question is yet to be asked, and so neither missing nor defaulted.
  package init(
    _ sheet: AnswerSheet, in scope: Scope, style: AnswerStyle = .data, errors: [AnswerError] = [], traces: Bool = false,
    surveys: Bool = false, isUnfinished: Bool = false
  ) {
    self.sheet = sheet
    self.scope = scope
    self.style = style
    self.errors = errors
    self.isUnfinished = isUnfinished
    blamed = errors.isEmpty ? [] : Set(errors.map(\.path))
    survey = surveys || scope.form.hasVerifications ? Survey() : nil
    stack = traces ? StepStack(scope) : nil
    for step in scope.form.steps {
      let verdict = ending == nil ? step.applies(in: self.scope) : .boolean(false)
      if verdict.isTrue {
        run(step)
      } else if verdict.isFalse {
        skip(step)
      } else {
        if case .failed = verdict { report(self.scope.errorWording.notComputable(step)) }
        for undecided in step.outcome == nil ? [step][...] : scope.form.steps[step.index...] {
          self.scope.fill(undecided, with: .undecided)
        }
        if step.outcome != nil { break }
      }
    }
  }

  private mutating func report(_ error: AnswerError) {
    if blamed.insert(error.path).inserted { errors.append(error) }
  }

  private mutating func skip(_ step: Step, fromItem first: Int = 0) {
    if first == 0 { scope.fill(step, with: .absent) }
    guard survey != nil else { return }
    for item in stride(from: first, to: step.repetition == nil ? 1 : sheet.repeats[step.index]?.rows.count ?? 0, by: 1)
    {
      for field in step.fields { noteSetAside(field, in: step, item: item) }
    }
  }

  private mutating func noteSetAside(_ field: Field, in step: Step, item: Int) {
    guard survey != nil, field.role == .question, !sheet[field, in: step, item: item].value.isEmptyAnswer else {
      return
    }
    survey?.setAside.append(Place(step: step.index, item: item, slot: field.slot))
  }

  private mutating func run(_ step: Step) {
    survey?.route.append(step.index)
    if step.outcome != nil { return ending = step }
    if stack != nil, errors.isEmpty, !step.isShown(in: scope).isFalse { stack?.push(step, knowing: scope) }
    if let repetition = step.repetition {
      guard runItems(of: step, repetition) else { return }
    } else {
      runFields(of: step, item: 0)
    }
    for error in step.failedChecks(in: scope) {
      let culprit = step.fields.first { step.path(of: $0, item: 0) == error.path }
      if culprit == nil { errors.append(error) } else { report(error) }
      if let culprit { scope[culprit.slot] = .undecided }
    }
  }

  private mutating func runFields(of step: Step, item: Int) {
    for field in step.fields {
      let answer = sheet[field, in: step, item: item]
      let isOpen = isUnfinished && field.role == .question && (answer.state == .unanswered || answer.state == .typed)
      var verdict = Value.boolean(true)
      do {
        if isOpen {
          verdict = field.applies(in: scope)
          scope[field.slot] = verdict.isFalse ? .absent : .undecided
        } else {
          verdict = try AnswerReader.admit(field, in: &scope)
          if verdict.isTrue { try AnswerReader.fill(field, given: answer.given, style: style, in: &scope) }
        }
      } catch {
        report(error.at(step.path(of: field, item: item)))
      }
      guard survey != nil, field.role == .question else { continue }
      if verdict.isTrue { survey?.asked.append((Place(step: step.index, item: item, slot: field.slot), !isOpen)) }
      if verdict.isFalse { noteSetAside(field, in: step, item: item) }
    }
  }

  /// Returns whether the list is known, so that the step's checks can be judged.
  private mutating func runItems(of step: Step, _ repetition: Repetition) -> Bool {
    let given = sheet.repeats[step.index] ?? AnswerSheet.Items()
    var count = given.count
    var isKnown = !given.isFaulty
    do {
      let required = try step.beginItems(in: &scope)
      let shown = step.isShown(in: scope)
      if required == nil, !shown.isTrue {
        if shown.isFalse { skip(step) } else { scope.fill(step, with: .undecided) }
        return false
      }
      if let required, isUnfinished || !step.fields.contains(where: { $0.role == .question }) || shown.isFalse {
        count = required
      } else if isUnfinished {
        count = max(count, repetition.min)
        isKnown = given.isClosed
      } else if isKnown {
        try enforce(required.map { $0...$0 } ?? repetition.min...repetition.max, on: count, of: step)
      }
    } catch {
      report(error)
      isKnown = false
    }
    var items = [Value]()
    var identities = [[Value]: Int]()
    for item in 0..<count {
      scope[repetition.indexSlot] = Value(item + 1)
      runFields(of: step, item: item)
      if let identity = step.uniqueValues(of: step.item(in: scope)) {
        if let twin = identities[identity] {
          report(scope.errorWording.duplicate(step, item: item, twin: twin))
        } else {
          identities[identity] = item
        }
      }
      items.append(step.item(in: scope))
    }
    skip(step, fromItem: count)
    scope[repetition.indexSlot] = .absent
    scope[repetition.listSlot] = isKnown ? Value(list: items) : .undecided
    return isKnown
  }

  private func enforce(_ range: ClosedRange<Int>, on count: Int, of step: Step) throws(AnswerError) {
    if count > range.upperBound { throw scope.errorWording.tooManyItems(in: step, most: range.upperBound) }
    guard count < range.lowerBound else { return }
    throw scope.errorWording.tooFewItems(count, in: step, fewest: range.lowerBound)
  }
}

extension AnswerRun {
  /// Judges a document of answers.
  package init(
    _ answers: FormValue, in scope: Scope, style: AnswerStyle = .data, traces: Bool = false, surveys: Bool = false
  ) {
    var binder = AnswerBinder(scope)
    binder.bind(answers)
    self.init(binder.sheet, in: scope, style: style, errors: binder.errors, traces: traces, surveys: surveys)
    if answers.members == nil { errors = binder.errors }
  }

  package func field(at place: Place) -> Field {
    let fields = scope.form.steps[place.step].fields
    return fields[fields.partitionIndex { $0.slot >= place.slot }]
  }

  package func path(of place: Place) -> String {
    scope.form.steps[place.step].path(of: field(at: place), item: place.item)
  }

  package func value(at place: Place) -> Value {
    let step = scope.form.steps[place.step]
    guard let repetition = step.repetition else { return scope[place.slot] }
    let items = scope[repetition.listSlot].elements
    return place.item < items.count ? items[place.item].elements[field(at: place).offset] : .undecided
  }

  package var verifications: [Verification] {
    (survey?.asked ?? []).compactMap {
      Verification(of: value(at: $0.place), to: field(at: $0.place), path: path(of: $0.place))
    }
  }

  package func result(verdicts: [Verification: Verdict] = [:]) throws(AnswerErrors) -> FormResult {
    guard errors.isEmpty else { throw AnswerErrors(errors) }
    if scope.form.hasVerifications { try scope.enforce(verdicts, on: verifications) }
    return FormResult(scope, ending: ending, trace: stack?.trace)
  }
}
