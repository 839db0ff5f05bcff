@_spi(Wizard) import FormPrompt
import FormSystem
import FoundationEssentials

/// A line on the terminal that says how far a batch has come.
struct BatchBar {
  private let theme = Theme(environment: ProcessInfo.processInfo.environment)
  private let isShown: Bool
  private var nextDrawing = ContinuousClock.now

  init(isShown: Bool) {
    self.isShown = isShown && Console.isErrorTerminal && Environment["TERM"] != "dumb"
  }

  var isDue: Bool { nextDrawing <= .now }

  mutating func show(rows: Int, share: Double?) {
    guard isShown else { return }
    nextDrawing = .now + .milliseconds(50)
    let bar = share.map { min(1, $0) }.map {
      theme.bar(at: $0, cells: max(3, min(40, TerminalSize.ofStandardError.columns - 24))) + " \(Int($0 * 100))% "
    }
    Console.send("\r\u{1B}[K" + (bar ?? "") + "rows: \(rows)")
  }

  func clear() {
    if isShown { Console.send("\r\u{1B}[K") }
  }
}
