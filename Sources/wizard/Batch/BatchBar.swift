/// The progress line of a batch, which is drawn between its blocks so that it never mixes with other output.
struct BatchBar {
  private let isShown: Bool
  private var nextDrawing = ContinuousClock.now

  init(isShown: Bool) { self.isShown = isShown && ProgressLine.canBeShown }

  var isDue: Bool { nextDrawing <= .now }

  mutating func show(rows: Int, share: Double?) {
    guard isShown else { return }
    nextDrawing = .now + .milliseconds(50)
    ProgressLine.draw("rows: \(rows)", share: share)
  }

  func clear() {
    if isShown { ProgressLine.clear() }
  }
}
