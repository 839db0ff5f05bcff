import Dispatch
import FoundationEssentials
import Synchronization

enum Threads {
  static var available: Int { ProcessInfo.processInfo.activeProcessorCount }

  /// Runs the work for each index side by side, and gives the results in order.
  static func map<Result: Sendable>(_ count: Int, _ work: @Sendable (Int) -> Result) -> [Result] {
    let results = Mutex([Result?](repeating: nil, count: count))
    DispatchQueue.concurrentPerform(iterations: count) { index in
      let result = work(index)
      results.withLock { $0[index] = result }
    }
    return results.withLock { $0.compactMap { $0 } }
  }
}
