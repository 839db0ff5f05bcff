/// The tables. A released migration never changes: add another.
enum Schema {
  /// The first version with tables for files.
  static let versionWithFiles = 2
  /// Indexing a large table takes longer than a request may.
  private static let secondsToMigrate = 3600.0

  private static func migrations(in dialect: Dialect) -> [[String]] {
    [
      [
        """
        CREATE TABLE wizard_drafts (id TEXT PRIMARY KEY, revision BIGINT NOT NULL, expiry BIGINT NOT NULL,
          is_live INTEGER NOT NULL, content TEXT NOT NULL)
        """,
        "CREATE INDEX wizard_drafts_by_expiry ON wizard_drafts (expiry)",
        """
        CREATE TABLE wizard_results (id \(dialect.serialKey), draft TEXT NOT NULL UNIQUE,
          submitted TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT CURRENT_TIMESTAMP, result TEXT NOT NULL)
        """,
        // Counting the drafts on every insert would cost their number, and could not hold the limit under races.
        "CREATE TABLE wizard_totals (live_drafts BIGINT NOT NULL)",
        "INSERT INTO wizard_totals VALUES (0)",
      ],
      [
        // A file belongs to a draft and then to its result, and is deleted with whichever has it.
        """
        CREATE TABLE wizard_files (id TEXT PRIMARY KEY, draft TEXT REFERENCES wizard_drafts (id) ON DELETE CASCADE,
          result TEXT REFERENCES wizard_results (draft) ON DELETE CASCADE, revision BIGINT NOT NULL,
          size BIGINT NOT NULL, sha256 TEXT)
        """,
        "CREATE INDEX wizard_files_by_draft ON wizard_files (draft)",
        "CREATE INDEX wizard_files_by_result ON wizard_files (result)",
        """
        CREATE TABLE wizard_file_pieces (file TEXT NOT NULL REFERENCES wizard_files (id) ON DELETE CASCADE,
          number INTEGER NOT NULL, bytes \(dialect.bytesType) NOT NULL, PRIMARY KEY (file, number))
        """,
      ],
      [
        "ALTER TABLE wizard_drafts ADD COLUMN form TEXT",
        "ALTER TABLE wizard_drafts ADD COLUMN step TEXT",
        "ALTER TABLE wizard_drafts ADD COLUMN owner TEXT",
        "ALTER TABLE wizard_drafts ADD COLUMN is_empty INTEGER NOT NULL DEFAULT 0",
        "UPDATE wizard_drafts SET is_empty = 1 WHERE revision = 1",
        "CREATE INDEX wizard_drafts_by_owner ON wizard_drafts (owner) WHERE owner IS NOT NULL",
        "CREATE INDEX wizard_empty_drafts ON wizard_drafts (expiry) WHERE is_empty = 1",
        """
        CREATE TABLE wizard_abandoned (form TEXT NOT NULL, step TEXT NOT NULL, drafts BIGINT NOT NULL,
          PRIMARY KEY (form, step))
        """,
        "CREATE INDEX wizard_results_by_reference ON wizard_results (substr(draft, 1, 15))",
        "CREATE INDEX wizard_results_by_time ON wizard_results (submitted)",
        // A row is a result that has not been accepted yet. `due` is in milliseconds.
        """
        CREATE TABLE wizard_deliveries (result BIGINT PRIMARY KEY REFERENCES wizard_results (id) ON DELETE CASCADE,
          due BIGINT NOT NULL, failures INTEGER NOT NULL DEFAULT 0, error TEXT)
        """,
        "CREATE INDEX wizard_deliveries_by_due ON wizard_deliveries (due)",
      ],
    ]
  }

  private static func version(of connection: any Connection) throws -> Int {
    let version = Int(try connection.run("SELECT max(version) FROM wizard_schema")[0][0]) ?? 0
    guard version <= migrations(in: connection.dialect).count else {
      throw StoreError("the database is at schema version \(version), made by a newer wizard-server")
    }
    return version
  }

  /// A database that has our tables may hold people's answers, so it only gets a warning.
  static func checkEncoding(of connection: any Connection) throws -> String? {
    guard let encoding = connection.narrowEncoding else { return nil }
    let fault = "the database's encoding is \(encoding), which cannot hold every answer"
    guard try exists(in: connection) else { throw StoreError(fault + "; create it with ENCODING 'UTF8'") }
    return fault + "; dump it, and restore it into one with ENCODING 'UTF8'"
  }

  /// Returns the version that the tables are then at.
  ///
  /// Tables that are up to date are only read, so a role that may not create any can use them.
  static func prepare(_ connection: any Connection, for access: SQLStore.Access) throws -> Int {
    let latest = migrations(in: connection.dialect).count
    if try access != .create || exists(in: connection) {
      let found = try version(of: connection)
      if found == latest || access == .read { return found }
    }
    let usualPatience = connection.patience
    defer { connection.patience = usualPatience }
    connection.patience = secondsToMigrate
    try migrate(connection)
    return latest
  }

  private static func exists(in connection: any Connection) throws -> Bool {
    try !connection.run(connection.dialect.findSchema).isEmpty
  }

  private static func migrate(_ connection: any Connection) throws {
    let dialect = connection.dialect
    let migrations = migrations(in: dialect)
    try connection.transaction {
      if let lock = dialect.lockSchema { try connection.run(lock) }
      try connection.run("CREATE TABLE IF NOT EXISTS wizard_schema (version INTEGER PRIMARY KEY)")
      let version = try version(of: connection)
      for (index, statements) in migrations.enumerated().dropFirst(max(0, version)) {
        for statement in statements { try connection.run(statement) }
        try connection.run("INSERT INTO wizard_schema VALUES ($1)", index + 1)
      }
    }
  }
}
