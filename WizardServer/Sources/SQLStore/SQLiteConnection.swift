import CSQLite

final class SQLiteConnection: Connection {
  static let dialect = Dialect(
    begin: "BEGIN IMMEDIATE", lockSchema: nil, serialKey: "INTEGER PRIMARY KEY AUTOINCREMENT")

  private var database: OpaquePointer?
  private var statements: [String: OpaquePointer] = [:]
  let isAlive = true

  init(path: String, creates: Bool) throws {
    let flags = SQLITE_OPEN_READWRITE | (creates ? SQLITE_OPEN_CREATE : 0)
    guard sqlite3_open_v2(path, &database, flags, nil) == SQLITE_OK else {
      throw StoreError("\(path): " + String(cString: sqlite3_errmsg(database)))
    }
    sqlite3_busy_timeout(database, 5000)
    if creates { try run("PRAGMA journal_mode = WAL") }
    // An acknowledged answer must survive a power cut too.
    try run("PRAGMA synchronous = FULL")
  }

  deinit {
    for statement in statements.values { sqlite3_finalize(statement) }
    sqlite3_close(database)
  }

  func run(_ sql: String, with values: [String]) throws -> [[String]] {
    var statement = statements[sql]
    if statement == nil { try check(sqlite3_prepare_v2(database, sql, -1, &statement, nil)) }
    statements[sql] = statement
    defer { sqlite3_reset(statement) }
    let copying = unsafeBitCast(-1, to: sqlite3_destructor_type.self)
    for (index, value) in values.enumerated() {
      try check(
        sqlite3_bind_text(statement, sqlite3_bind_parameter_index(statement, "$\(index + 1)"), value, -1, copying))
    }
    var rows: [[String]] = []
    while try check(sqlite3_step(statement)) == SQLITE_ROW {
      rows.append(
        (0..<sqlite3_column_count(statement)).map {
          sqlite3_column_text(statement, $0).map { String(cString: $0) } ?? ""
        })
    }
    return rows
  }

  @discardableResult private func check(_ status: Int32) throws -> Int32 {
    guard [SQLITE_OK, SQLITE_ROW, SQLITE_DONE].contains(status) else {
      throw StoreError("SQLite: " + String(cString: sqlite3_errmsg(database)))
    }
    return status
  }
}
