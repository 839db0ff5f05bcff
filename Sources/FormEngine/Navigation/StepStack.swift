/// The steps that have been shown on the way to the current one, which is on top.
///
/// Going on pushes and going back pops. Each step computes its progress ratio from its position as it is pushed.
public struct StepStack: Sendable, CustomReflectable {
  private struct Frame: Sendable {
    let ratio: Double
    // Narrow, because frames are much of a session's memory.
    private let least: Int32
    private let most: Int32
    private let stepIndex: Int32
    private let firstStopIndex: Int32

    init(step: Int, ratio: Double, at position: StackPosition, firstStop: Int) {
      self.ratio = ratio
      least = Int32(position.least)
      most = Int32(position.most)
      stepIndex = Int32(step)
      firstStopIndex = Int32(firstStop)
    }

    var step: Int { Int(stepIndex) }
    /// Where this step's stops begin in ``stops``.
    var firstStop: Int { Int(firstStopIndex) }

    func progress(at position: Int) -> FormProgress {
      FormProgress(ratio: ratio, position: position, least: Int(least), most: Int(most))
    }
  }

  private var frames: [Frame] = []
  /// The stops of every frame, from the bottom up, whether or not the person had to be asked there.
  private(set) var stops: [Stop] = []
  /// The host is known to have accepted every answer below this depth, which spares looking at them after each new one.
  var verifiedDepth = 0
  /// The ratios inside repeating groups, each with the depth of the first stop that has it.
  private var innerRatios: [(firstStop: Int, ratio: Double)] = []
  private var forecast: Forecast
  private let form: CompiledForm

  init(_ inputs: Scope) {
    forecast = Forecast(inputs)
    form = inputs.form
    // Growing by doubling would leave up to half of each unused.
    frames.reserveCapacity(form.steps.count)
    stops.reserveCapacity(form.slotCount + 1)
  }

  /// The id of each step, and the progress on arriving at it, from the bottom up.
  public var entries: [(step: String, progress: FormProgress)] {
    frames.enumerated().map { position, frame in (form.steps[frame.step].id, frame.progress(at: position)) }
  }
  /// A mirror that shows the steps and no answers.
  public var customMirror: Mirror { Mirror(self, children: ["steps": entries.map(\.step)], displayStyle: .struct) }

  // MARK: Going on

  /// Pushes a step on the route, unless it has nothing to show, and asks it for its ratio.
  mutating func pushIfShown(_ step: Step, knowing scope: Scope) {
    guard step.isOnStack, !step.isShown(in: scope).isFalse else { return }
    assert(frames.last.map { $0.step < step.index } ?? true, "steps are pushed in the form's order")
    let left = forecast.stepsLeft(at: step, knowing: scope)
    let position = StackPosition(index: frames.count, least: left.least, most: left.most)
    let ratio = keptInBounds(step.host.ratio(at: position))
    frames.append(Frame(step: step.index, ratio: ratio, at: position, firstStop: stops.count))
  }

  private var progressOnArrival: FormProgress? { frames.last?.progress(at: frames.count - 1) }

  /// A host's step may propose anything, but the bar neither falls nor passes its end.
  private func keptInBounds(_ proposed: Double) -> Double {
    let previous = max(frames.last?.ratio ?? 0, innerRatios.last?.ratio ?? 0)
    return proposed.isNaN ? previous : min(1, max(previous, proposed))
  }

  /// Pushes a stop of the step on top, or the end.
  mutating func push(_ stop: Stop) {
    assert(
      stop.isEnd || frames.last.map { form.steps[$0.step].span.contains(stop.step ?? -1) } == true,
      "a stop belongs to the step on top")
    stops.append(stop)
  }

  /// Moves the bar on through the share of the step on top, for the stops that are pushed from now on.
  mutating func advance(through share: Double) {
    guard let start = progressOnArrival else { return }
    let end = Double(start.position + 1) / Double(start.position + start.most)
    let ratio = min(end.nextDown, start.ratio + (end - start.ratio) * share)
    if ratio > keptInBounds(0) { innerRatios.append((stops.count, ratio)) }
  }

  // MARK: Going back

  mutating func popStop() { popStops(from: depth) }

  private mutating func popStops(from depth: Int) {
    stops.removeSubrange(depth...)
    while let inner = innerRatios.last, inner.firstStop >= depth { innerRatios.removeLast() }
  }

  /// Pops everything above the stop at this depth, which becomes the top.
  mutating func pop(to depth: Int) {
    verifiedDepth = min(verifiedDepth, depth)
    popStops(from: depth + 1)
    while let frame = frames.last, frame.firstStop > depth { frames.removeLast() }
    if let frame = frames.last { forecast.forget(from: frame.step) }
  }

  /// Pops the stop at this depth too, but not its step, so that what it began can be gone through again.
  mutating func pop(below depth: Int) {
    pop(to: depth)
    popStop()
  }

  // MARK: Where the person is

  /// The depth of the top stop, which is also the number of stops that have been passed.
  var depth: Int { stops.count - 1 }
  var top: Stop { stops[depth] }
  var passed: ArraySlice<Stop> { stops.dropLast() }

  var progress: FormProgress {
    guard let start = progressOnArrival, !top.isEnd else {
      return FormProgress(ratio: 1, position: frames.count, least: 0, most: 0)
    }
    return FormProgress(ratio: keptInBounds(0), position: start.position, least: start.least, most: start.most)
  }

  /// The depths of the stops that share a screen with the one at this depth.
  func screen(at depth: Int) -> ClosedRange<Int> {
    var first = depth
    var last = depth
    while first > 0, stops[first - 1].sharesScreen(with: stops[depth]) { first -= 1 }
    while last < self.depth, stops[last + 1].sharesScreen(with: stops[depth]) { last += 1 }
    return first...last
  }

  /// What `--trace` prints.
  package var trace: FormValue {
    let lines = entries.map { step, progress -> FormValue in
      let ratio = ExactDecimal(Int64((progress.ratio * 10_000).rounded()), exponent: -4) ?? .zero
      return [
        "step": FormValue(step), "ratio": Value.number(ratio).written, "least": FormValue(progress.least),
        "most": FormValue(progress.most),
      ]
    }
    return FormValue(lines)
  }
}
