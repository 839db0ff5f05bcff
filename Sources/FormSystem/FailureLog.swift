import FormEngine
import Synchronization

/// Gathers what goes wrong in a host, for a front end to say when its wait is over.
public final class FailureLog: Sendable {
  private let failures = Mutex<[any Error]>([])

  /// Creates an empty log.
  public init() {}

  /// The same host, which also reports here.
  public func watching(_ host: FormHost) -> FormHost {
    var watched = host
    watched.report = { error in
      host.report(error)
      self.failures.withLock { $0.append(error) }
    }
    return watched
  }

  /// What has been reported. A missing function is thrown, since trying again cannot mend it.
  public func passingFailures() throws -> [any Error] {
    let all = failures.withLock { $0 }
    if let missing = all.first(where: { $0 is FormHost.MissingFunction }) { throw missing }
    return all
  }
}
