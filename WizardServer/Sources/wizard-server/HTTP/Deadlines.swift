import Dispatch
import Glibc
import Synchronization

/// Closes a connection that idles, or spends on one request, more than its time, or that must make way for a newcomer.
///
/// libmicrohttpd's own timeout restarts with every byte, so a slow client could hold a thread for ever.
final class Deadlines: Sendable {
  enum Phase { case idle, sendingHeaders, served }

  private let allowance: Duration
  private let sockets = Mutex<[Int32: (deadline: ContinuousClock.Instant, phase: Phase)]>([:])

  init(allowing allowance: Duration) { self.allowance = allowance }

  var isBusy: Bool { sockets.withLock { $0.values.contains { $0.phase != .idle } } }

  /// Past the limit, the connection that has waited longest without being served is closed. That may be the new one.
  func admit(_ socket: Int32, limit: Int) {
    restart(socket, in: .idle)
    sockets.withLock { sockets in
      guard sockets.count > limit else { return }
      let unserved = sockets.filter { $0.value.phase != .served }
      guard let oldest = unserved.min(by: { $0.value.deadline < $1.value.deadline })?.key else { return }
      shutdown(oldest, Int32(SHUT_RDWR))
      sockets[oldest] = nil
    }
  }

  func restart(_ socket: Int32, in phase: Phase) { sockets.withLock { $0[socket] = (.now + allowance, phase) } }

  func noteHeaders(on socket: Int32) { sockets.withLock { $0[socket]?.phase = .served } }

  func forget(_ socket: Int32) { sockets.withLock { $0[socket] = nil } }

  func enforce() {
    sockets.withLock { sockets in
      for (socket, state) in sockets where state.deadline < .now { shutdown(socket, Int32(SHUT_RDWR)) }
    }
    DispatchQueue.global().asyncAfter(deadline: .now() + 0.5, execute: enforce)
  }
}
