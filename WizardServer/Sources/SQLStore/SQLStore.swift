import FormService
import FoundationEssentials

/// Drafts, results and files in SQLite or PostgreSQL. Its methods block, so each request needs a thread of its own.
package struct SQLStore: DraftStore {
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
    warning = try pool.use { database in
      let warning = try Schema.checkEncoding(of: database)
      try Schema.prepare(database, for: access)
      return warning
    }
  }

  /// After this, an SQLite file holds everything by itself.
  package func close() throws {
    defer { pool.close() }
    try checkpoint()
  }

  func checkpoint() throws {
    if let sql = dialect.checkpoint { try pool.use { _ = try $0.run(sql) } }
  }

  package func insert(_ draft: StoredDraft, liveLimit: Int) throws -> Bool {
    try transaction { database in
      let counted = "UPDATE wizard_totals SET live_drafts = live_drafts + 1 WHERE live_drafts < $1 RETURNING 1"
      guard try !database.run(counted, liveLimit).isEmpty else { return false }
      try database.run(
        "INSERT INTO wizard_drafts (id, revision, expiry, is_live, content) VALUES ($1, $2, $3, 1, $4)", draft.id,
        draft.revision, draft.expiry.seconds, draft.content)
      return true
    }
  }

  package func draft(id: String) throws -> StoredDraft? {
    try pool.use { try $0.run("SELECT revision, content, expiry FROM wizard_drafts WHERE id = $1", id) }.first.map {
      StoredDraft(
        id: id, revision: Int($0[0]) ?? 0, content: $0[1], expiry: Date(timeIntervalSince1970: Double($0[2]) ?? 0))
    }
  }

  package func replace(_ draft: StoredDraft, ifAt revision: Int, result: String?) throws -> Bool {
    func swap(in database: any Connection) throws -> Bool {
      let sql = """
        UPDATE wizard_drafts SET revision = $1, content = $2, expiry = $3, is_live = $4
        WHERE id = $5 AND revision = $6 RETURNING 1
        """
      return try !database.run(
        sql, draft.revision, draft.content, draft.expiry.seconds, result == nil ? 1 : 0, draft.id, revision
      ).isEmpty
    }
    guard let result else { return try pool.use(swap) }
    return try transaction { database in
      guard try swap(in: database) else { return false }
      try database.run("INSERT INTO wizard_results (draft, result) VALUES ($1, $2)", draft.id, result)
      try database.run("UPDATE wizard_files SET result = draft, draft = NULL WHERE draft = $1", draft.id)
      try release(1, in: database)
      return true
    }
  }

  package func remove(id: String) throws {
    try remove(by: "DELETE FROM wizard_drafts WHERE id = $1 RETURNING is_live", id)
  }

  package func removeExpired(at time: Date) throws {
    let sample = "SELECT 1 FROM wizard_drafts WHERE expiry <= $1 LIMIT 1"
    guard try !pool.use({ try $0.run(sample, time.seconds) }).isEmpty else { return }
    try remove(by: "DELETE FROM wizard_drafts WHERE expiry <= $1 RETURNING is_live", time.seconds)
  }

  /// Visits the JSON of each result, oldest first.
  package func forEachResult(_ visit: (String) throws -> Void) throws {
    try forEachRow(of: "SELECT id, result FROM wizard_results WHERE id > $1 ORDER BY id LIMIT 200", after: "0") {
      try visit($0[1])
    }
  }

  /// Reads a few rows at a time, so that memory stays constant. `sql` gives those whose first column is past `$1`.
  func forEachRow(of sql: String, after start: String, _ visit: ([String]) throws -> Void) throws {
    var last = start
    while true {
      let rows = try pool.use { try $0.run(sql, last) }
      guard let end = rows.last else { return }
      try rows.forEach(visit)
      last = end[0]
    }
  }

  private func remove(by sql: String, _ value: any LosslessStringConvertible) throws {
    try transaction { try release(try $0.run(sql, value).count { $0 == ["1"] }, in: $0) }
  }

  private func release(_ count: Int, in database: any Connection) throws {
    if count > 0 { try database.run("UPDATE wizard_totals SET live_drafts = live_drafts - $1", count) }
  }

  func transaction<Result>(_ work: (any Connection) throws -> Result) throws -> Result {
    try pool.use { database in try database.transaction { try work(database) } }
  }
}

extension Date {
  fileprivate var seconds: Int { Int(timeIntervalSince1970) }
}
