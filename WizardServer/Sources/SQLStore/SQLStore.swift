import FoundationEssentials

/// Drafts, results and files in SQLite or PostgreSQL. Its methods block, so each request needs a thread of its own.
package struct SQLStore: Sendable {
  package enum Access {
    /// Makes the database if there is none, and brings its tables up to date.
    case create
    /// Brings the tables of an existing database up to date.
    case change
    /// Changes nothing, so that it is safe beside a server of an earlier release.
    case read
  }

  /// What an operator should know of the database.
  package let warning: String?
  let pool: ConnectionPool
  let dialect: Dialect
  /// It is behind only in a store that was opened for reading.
  let schemaVersion: Int
  let liveDrafts = LiveDraftCount()
  /// Whether each new result is queued for delivery.
  package var queuesDeliveries = false

  /// - Parameters:
  ///   - location: A PostgreSQL URL, or the path of an SQLite file.
  ///   - access: What may be done to the database.
  ///   - patience: How many seconds to wait for the database.
  package init(location: String, access: Access = .create, patience: Double = 10) throws {
    switch try StoreLocation(location) {
    case .postgres(let url):
      dialect = PostgresConnection.dialect
      pool = ConnectionPool(size: 8, patience: patience / 2) { try PostgresConnection(url: url, patience: patience) }
    case .sqlite(let path):
      dialect = SQLiteConnection.dialect
      // SQLite has one writer, and waiting for it here is quicker than its own retries.
      pool = ConnectionPool(size: 1, patience: patience / 2) {
        try SQLiteConnection(path: path, creates: access == .create, patience: patience)
      }
    }
    warning = try pool.use(Schema.checkEncoding)
    schemaVersion = try pool.use { try Schema.prepare($0, for: access) }
  }

  /// After this, an SQLite file holds everything by itself.
  package func close() throws {
    defer { pool.close() }
    try checkpoint()
  }

  func checkpoint() throws {
    if let sql = dialect.checkpoint { try run(sql) }
  }

  @discardableResult func run(_ sql: String, _ values: any LosslessStringConvertible...) throws -> [[String]] {
    try pool.use { try $0.run(sql, with: values.map { .text($0.description) }) }
  }

  func transaction<Result>(_ work: (any Connection) throws -> Result) throws -> Result {
    try pool.use { database in try database.transaction { try work(database) } }
  }
}

extension Date {
  var seconds: Int { Int(timeIntervalSince1970) }
  var milliseconds: Int { Int(timeIntervalSince1970 * 1000) }

  init(seconds: String) { self.init(timeIntervalSince1970: Double(seconds) ?? 0) }
}
