/// The tables. A released migration never changes: add another.
enum Schema {
  /// The first version with tables for files.
  static let versionWithFiles = 2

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
    ]
  }

  static func version(of connection: any Connection) throws -> Int {
    let version = Int(try connection.run("SELECT max(version) FROM wizard_schema")[0][0]) ?? 0
    guard version <= migrations(in: type(of: connection).dialect).count else {
      throw StoreError("the database is at schema version \(version), made by a newer wizard-server")
    }
    return version
  }

  /// For reading, which must change nothing under a server that is running.
  static func requireKnown(_ connection: any Connection) throws { _ = try version(of: connection) }

  static func migrate(_ connection: any Connection) throws {
    let dialect = type(of: connection).dialect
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
