import Dispatch
import Synchronization

/// Async work that a thread outside Swift's own pool waits for.
public final class Job<Value: Sendable>: Sendable {
  private final class Outcome: Sendable {
    let value = Mutex<Value?>(nil)
    let arrival = DispatchSemaphore(value: 0)
  }

  private let outcome: Outcome
  private let task: Task<Void, Never>

  /// Starts the work.
  public init(_ work: @escaping @Sendable () async -> Value) {
    let outcome = Outcome()
    self.outcome = outcome
    task = Task {
      let value = await work()
      outcome.value.withLock { $0 = value }
      outcome.arrival.signal()
    }
  }

  /// What the work gives, if it ends within this time.
  public func value(withinMilliseconds wait: Int) -> Value? {
    _ = outcome.arrival.wait(timeout: .now() + .milliseconds(wait))
    return outcome.value.withLock { $0 }
  }

  package var value: Value {
    while true {
      if let value = value(withinMilliseconds: 60_000) { return value }
    }
  }

  /// Cancels the work's task.
  public func cancel() { task.cancel() }
}
