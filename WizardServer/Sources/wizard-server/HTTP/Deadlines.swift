import Dispatch
import Glibc
import Synchronization

/// Closes a connection that idles, or spends on one request, more than its time.
///
/// libmicrohttpd's own timeout restarts with every byte, so a slow client could hold a thread for ever.
final class Deadlines: Sendable {
  private let allowance: Duration
  private let sockets = Mutex<[Int32: (deadline: ContinuousClock.Instant, isBusy: Bool)]>([:])

  init(allowing allowance: Duration) { self.allowance = allowance }

  var isBusy: Bool { sockets.withLock { $0.values.contains(where: \.isBusy) } }

  func restart(_ socket: Int32, isBusy: Bool) { sockets.withLock { $0[socket] = (.now + allowance, isBusy) } }

  func forget(_ socket: Int32) { sockets.withLock { $0[socket] = nil } }

  func enforce() {
    sockets.withLock { sockets in
      for (socket, state) in sockets where state.deadline < .now { shutdown(socket, Int32(SHUT_RDWR)) }
    }
    DispatchQueue.global().asyncAfter(deadline: .now() + 0.5, execute: enforce)
  }
}
