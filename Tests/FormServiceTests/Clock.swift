import Foundation
import Synchronization

/// A clock that a test moves on.
final class Clock: Sendable {
  private let seconds = Mutex(0.0)

  @Sendable func now() -> Date { Date(timeIntervalSince1970: seconds.withLock { $0 }) }

  func advance(by interval: Double) { seconds.withLock { $0 += interval } }
}
