import FormPrompt
import FoundationEssentials

/// A line on the terminal that says how far a batch has come.
struct BatchBar {
  var bytes = 0
  private let total: Int?
  private let theme = Theme(environment: ProcessInfo.processInfo.environment)
  private let isShown: Bool
  private var nextDrawing = ContinuousClock.now

  init(total: Int?, isShown: Bool) {
    self.total = total
    self.isShown = isShown && Console.isErrorTerminal && Environment["TERM"] != "dumb"
  }

  var isDue: Bool { nextDrawing <= .now }

  mutating func show(rows: Int) {
    guard isShown else { return }
    nextDrawing = .now + .milliseconds(50)
    let share = total.flatMap { $0 > 0 ? min(1, Double(bytes) / Double($0)) : nil }
    let bar = share.map {
      theme.bar(at: $0, cells: max(3, min(40, TerminalSize.ofStandardError.columns - 24))) + " \(Int($0 * 100))% "
    }
    Console.send("\r\u{1B}[K" + (bar ?? "") + "rows: \(rows)")
  }

  func clear() {
    if isShown { Console.send("\r\u{1B}[K") }
  }
}
