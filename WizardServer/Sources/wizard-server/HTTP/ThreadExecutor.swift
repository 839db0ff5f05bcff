import Dispatch
import Synchronization

/// Runs async work on the calling thread, so that a blocking database call holds up its own connection and no other.
final class ThreadExecutor: TaskExecutor {
  private let jobs = Mutex<[UnownedJob]>([])
  private let arrivals = DispatchSemaphore(value: 0)

  func enqueue(_ job: consuming ExecutorJob) {
    let job = UnownedJob(job)
    jobs.withLock { $0.append(job) }
    arrivals.signal()
  }

  static func run<Result: Sendable>(_ work: @escaping @Sendable () async -> Result) -> Result {
    let executor = ThreadExecutor()
    let outcome = Outcome<Result>()
    Task(executorPreference: executor) {
      let result = await work()
      outcome.value.withLock { $0 = result }
    }
    while true {
      executor.arrivals.wait()
      executor.jobs.withLock { $0.removeFirst() }.runSynchronously(on: executor.asUnownedTaskExecutor())
      if let result = outcome.value.withLock({ $0 }) { return result }
    }
  }

  private final class Outcome<Result: Sendable>: Sendable {
    let value = Mutex<Result?>(nil)
  }
}
