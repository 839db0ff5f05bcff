import Dispatch
import FormService
import FoundationEssentials
import SQLStore
import Synchronization

/// Delivers the results in the store's queue, a few at a time. All that it knows is in the store, so it may die at any time.
final class Courier: Sendable {
  private static let workerCount = 4
  /// Longer than an attempt can take, so that no two servers send one result at once.
  private static let claimSeconds = Double(Receiver.secondsToAnswer + 5)

  private let store: SQLStore
  private let receiver: Receiver
  private let alarm = DispatchSemaphore(value: 0)
  private let workers = DispatchGroup()
  private let isStopping = Atomic(false)

  init(from store: SQLStore, to receiver: Receiver) {
    self.store = store
    self.receiver = receiver
  }

  func start() {
    for _ in 0..<Self.workerCount { DispatchQueue(label: "delivery").async(group: workers) { self.work() } }
  }

  /// Spares a new result the wait for the next look at the queue.
  func wake() { alarm.signal() }

  /// Waits briefly for the attempts in flight. One that is cut off is made again when its claim runs out.
  func stop() {
    isStopping.store(true, ordering: .relaxed)
    for _ in 0..<Self.workerCount { wake() }
    _ = workers.wait(timeout: .now() + 3)
  }

  private func work() {
    let line = Receiver.Line()
    while !isStopping.load(ordering: .relaxed) {
      do {
        if try !deliverNext(over: line) { _ = alarm.wait(timeout: .now() + 0.5) }
      } catch {
        log("\(error)")
        _ = alarm.wait(timeout: .now() + 5)
      }
    }
  }

  /// Returns whether one was due.
  private func deliverNext(over line: Receiver.Line) throws -> Bool {
    guard let (result, failures) = try store.claimDelivery(at: Date(), until: Date() + Self.claimSeconds) else {
      return false
    }
    guard let error = receiver.post(result, over: line) else {
      try store.completeDelivery(of: result)
      return true
    }
    let seconds = Webhook.delay(afterFailures: failures + 1).components.seconds
    try store.postponeDelivery(of: result, until: Date() + Double(seconds), because: error)
    log("the delivery of result \(result.id) failed (\(error)), and is tried again in \(seconds) s")
    return true
  }
}
