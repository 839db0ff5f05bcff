/// The steps that have been shown on the way to the current one, which is on top.
public struct StepStack: Sendable, CustomReflectable {
  struct Frame: Sendable {
    let step: Int
    let progress: FormProgress
  }

  private(set) var frames: [Frame] = []
  private var forecast: Forecast
  private let form: CompiledForm

  init(_ inputs: Scope) {
    forecast = Forecast(inputs)
    form = inputs.form
  }

  /// The id of each step, and the progress on arriving at it, from the bottom up.
  public var entries: [(step: String, progress: FormProgress)] { frames.map { (form.steps[$0.step].id, $0.progress) } }
  /// A mirror that shows the steps and no answers.
  public var customMirror: Mirror { Mirror(self, children: ["steps": entries.map(\.step)], displayStyle: .struct) }

  mutating func push(_ step: Step, knowing scope: Scope) {
    let (least, most) = forecast.bounds(at: step, knowing: scope)
    let proposed = step.host.ratio(at: StackPosition(index: frames.count, least: least, most: most))
    let previous = frames.last?.progress.ratio ?? 0
    let ratio = proposed.isNaN ? previous : min(1, max(previous, proposed))
    frames.append(
      Frame(step: step.index, progress: FormProgress(ratio: ratio, position: frames.count, least: least, most: most)))
  }

  mutating func pop(to step: Int) {
    while let top = frames.last, top.step > step { frames.removeLast() }
    forecast.forget(from: step)
  }

  var trace: FormValue {
    FormValue(
      entries.map { step, progress in
        let ratio = ExactDecimal(Int64((progress.ratio * 10_000).rounded()), exponent: -4) ?? .zero
        return [
          "step": FormValue(step), "ratio": Value.number(ratio).written, "least": FormValue(progress.least),
          "most": FormValue(progress.most),
        ]
      })
  }
}
