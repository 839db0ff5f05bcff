import Dispatch
import Synchronization

/// Lends out connections, and replaces those that fail, so that the server outlives a restart of its database.
final class ConnectionPool: Sendable {
  /// Safe to share, since a connection is either idle here or lent to one thread.
  private struct Idle: @unchecked Sendable {
    let connection: any Connection
  }

  /// It is `nil` once the pool is closed.
  private let idle = Mutex<[Idle]?>([])
  private let patience: Double
  private let permits: DispatchSemaphore
  private let connect: @Sendable () throws -> any Connection

  init(size: Int, patience: Double, connect: @escaping @Sendable () throws -> any Connection) {
    permits = DispatchSemaphore(value: size)
    self.connect = connect
    self.patience = patience
  }

  func use<Result>(_ work: (any Connection) throws -> Result) throws -> Result {
    guard permits.wait(timeout: .now() + patience) == .success else { throw StoreError("the database is too busy") }
    defer { permits.signal() }
    let connection =
      try idle.withLock { $0?.popLast() }.flatMap { $0.connection.isAlive ? $0.connection : nil } ?? connect()
    let result = try work(connection)
    let returned = Idle(connection: connection)
    idle.withLock { $0?.append(returned) }
    return result
  }

  /// A connection that is in use, or is made later, is closed when its work is done.
  func close() { idle.withLock { $0 = nil } }
}
