import Synchronization

/// What one service has done since it started.
final class Counters: Sendable {
  struct Totals {
    /// Each count is by the values of its labels.
    var requests: [[String]: Int] = [:]
    var started: [[String]: Int] = [:]
    var submitted: [[String]: Int] = [:]
    /// How many requests took at most each of ``Counters/durationBounds``.
    var withinBounds = Counters.durationBounds.map { _ in 0 }
    var seconds = 0.0
  }

  static let durationBounds = [0.005, 0.025, 0.1, 0.5, 2.5, 10]

  private let state = Mutex(Totals())

  var totals: Totals { state.withLock { $0 } }

  func count(_ record: RequestRecord) {
    let seconds = record.duration / .seconds(1)
    state.withLock { totals in
      totals.requests[[record.method, record.route, String(record.status)], default: 0] += 1
      totals.seconds += seconds
      for (index, bound) in Self.durationBounds.enumerated() where seconds <= bound { totals.withinBounds[index] += 1 }
    }
  }

  func countStart(of form: String) { state.withLock { $0.started[[form], default: 0] += 1 } }

  func countSubmission(of form: String, outcome: String) {
    state.withLock { $0.submitted[[form, outcome], default: 0] += 1 }
  }
}
