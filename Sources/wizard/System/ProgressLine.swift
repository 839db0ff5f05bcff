import Dispatch
@_spi(Wizard) import FormPrompt
import FormSystem
import FormTools
import FoundationEssentials
import Synchronization

/// One line on the terminal that says how far some work has come.
enum ProgressLine {
  /// Work that is over sooner shows nothing.
  private static let patience = DispatchTimeInterval.milliseconds(500)

  static var canBeShown: Bool { Console.isErrorTerminal && Environment["TERM"] != "dumb" }

  /// Does work that prints nothing. If it takes long, the line shows its share if it reports one, and else its time.
  static func showing<Result>(_ activity: String, work: (_ report: @escaping ShareReport) throws -> Result) rethrows
    -> Result
  {
    guard canBeShown else { return try work { _ in } }
    let state = State()
    let start = ContinuousClock.now
    let queue = DispatchQueue(label: "progress")
    let timer = DispatchSource.makeTimerSource(queue: queue)
    timer.schedule(deadline: .now() + patience, repeating: .milliseconds(100))
    timer.setEventHandler { @Sendable in
      state.isDrawn.store(true, ordering: .relaxed)
      draw("\(activity), \((.now - start).components.seconds) s", share: state.share.withLock { $0 })
    }
    timer.activate()
    defer {
      queue.sync { timer.cancel() }
      if state.isDrawn.load(ordering: .relaxed) { clear() }
    }
    return try work { share in state.share.withLock { $0 = share } }
  }

  static func draw(_ caption: String, share: Double?) {
    var line = caption
    if let share = share.map({ min(1, $0) }) {
      let theme = Theme(environment: ProcessInfo.processInfo.environment)
      let cells = max(3, min(40, TerminalSize.ofStandardError.columns - caption.count - 8))
      line = theme.bar(at: share, cells: cells) + " \(Int(share * 100))% " + caption
    }
    clear(then: line)
  }

  static func clear(then line: String = "") { Console.send("\r\u{1B}[K" + line) }

  private final class State: Sendable {
    let share = Mutex<Double?>(nil)
    let isDrawn = Atomic(false)
  }
}
