import CSQLite
import FoundationEssentials

final class SQLiteConnection: Connection {
  static let dialect = Dialect(
    findSchema: "SELECT 1 FROM sqlite_master WHERE name = 'wizard_schema'", lockSchema: nil, lockRows: "",
    serialKey: "INTEGER PRIMARY KEY AUTOINCREMENT",
    bytesType: "BLOB", submittedSeconds: "strftime('%s', submitted)", timeOfSeconds: "datetime($1, 'unixepoch')",
    checkpoint: "PRAGMA wal_checkpoint(TRUNCATE)")

  private var database: OpaquePointer?
  private var statements: [String: OpaquePointer] = [:]
  let isAlive = true
  let narrowEncoding: String? = nil
  var patience: Double { didSet { applyPatience() } }

  init(path: String, creates: Bool, patience: Double) throws {
    self.patience = patience
    let flags = SQLITE_OPEN_READWRITE | (creates ? SQLITE_OPEN_CREATE : 0)
    guard sqlite3_open_v2(path, &database, flags, nil) == SQLITE_OK else {
      throw StoreError("\(path): " + String(cString: sqlite3_errmsg(database)))
    }
    applyPatience()
    if creates { try run("PRAGMA journal_mode = WAL") }
    // An acknowledged answer must survive a power cut too.
    try run("PRAGMA synchronous = FULL")
    try run("PRAGMA foreign_keys = ON")
    try run("PRAGMA secure_delete = ON")
  }

  deinit {
    for statement in statements.values { sqlite3_finalize(statement) }
    sqlite3_close(database)
  }

  /// A request may have waited as long again for its turn with the connection.
  private func applyPatience() { sqlite3_busy_timeout(database, Int32(patience * 500)) }

  func begin() throws { try run("BEGIN IMMEDIATE") }

  func commit() throws { try run("COMMIT") }

  func run(_ sql: String, with values: [Parameter]) throws -> [[String]] {
    try rows(of: sql, with: values) { statement in
      (0..<sqlite3_column_count(statement)).map { column in
        sqlite3_column_text(statement, column).map { String(cString: $0) } ?? ""
      }
    }
  }

  func runUnsynced(_ sql: String, with values: [Parameter]) throws -> [[String]] {
    // After a failure the pool closes the connection, so the setting cannot stay behind.
    try check(sqlite3_exec(database, "PRAGMA synchronous = NORMAL", nil, nil, nil))
    let rows = try run(sql, with: values)
    try check(sqlite3_exec(database, "PRAGMA synchronous = FULL", nil, nil, nil))
    return rows
  }

  func bytes(from sql: String, with values: [Parameter]) throws -> Data? {
    try rows(of: sql, with: values) { statement in
      guard let start = sqlite3_column_blob(statement, 0) else { return Data() }
      return Data(bytes: start, count: Int(sqlite3_column_bytes(statement, 0)))
    }.first
  }

  private func rows<Row>(of sql: String, with values: [Parameter], reading read: (OpaquePointer?) -> Row) throws
    -> [Row]
  {
    var statement = statements[sql]
    if statement == nil { try check(sqlite3_prepare_v2(database, sql, -1, &statement, nil)) }
    statements[sql] = statement
    defer { sqlite3_reset(statement) }
    for (index, value) in values.enumerated() {
      try check(bind(value, at: sqlite3_bind_parameter_index(statement, "$\(index + 1)"), of: statement))
    }
    var rows: [Row] = []
    while try check(sqlite3_step(statement)) == SQLITE_ROW { rows.append(read(statement)) }
    return rows
  }

  private func bind(_ value: Parameter, at place: Int32, of statement: OpaquePointer?) -> Int32 {
    let copying = unsafeBitCast(-1, to: sqlite3_destructor_type.self)
    switch value {
    case .text(let text):
      return sqlite3_bind_text(statement, place, text, -1, copying)
    case .bytes(let bytes) where bytes.isEmpty:
      // No bytes may have no address, which would be bound as NULL.
      return sqlite3_bind_zeroblob(statement, place, 0)
    case .bytes(let bytes):
      return bytes.withUnsafeBytes { sqlite3_bind_blob(statement, place, $0.baseAddress, Int32($0.count), copying) }
    }
  }

  @discardableResult private func check(_ status: Int32) throws -> Int32 {
    guard [SQLITE_OK, SQLITE_ROW, SQLITE_DONE].contains(status) else {
      throw StoreError("SQLite: " + String(cString: sqlite3_errmsg(database)))
    }
    return status
  }
}
