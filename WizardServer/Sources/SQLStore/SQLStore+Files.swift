import FormService
import FoundationEssentials

/// Each piece is a row and a transaction of its own, so a slow upload holds no lock and no connection.
extension SQLStore: FileStore {
  package func append(_ piece: Data, number: Int, to upload: FileUpload, limit: Int) throws -> Bool {
    try transaction { database in
      guard try lockLiveDraft(of: upload, in: database) else { return false }
      let used = try database.run("SELECT sum(size) FROM wizard_files WHERE draft = $1", upload.draftID)[0][0]
      guard (Int(used) ?? 0) + piece.count <= limit else { return false }
      if number == 0 {
        try database.run(
          "INSERT INTO wizard_files (id, draft, revision, size) VALUES ($1, $2, $3, 0)", upload.id, upload.draftID,
          upload.revision)
      }
      let grown = "UPDATE wizard_files SET size = size + $1 WHERE id = $2 RETURNING 1"
      guard try !database.run(grown, piece.count, upload.id).isEmpty else { return false }
      try database.run(
        "INSERT INTO wizard_file_pieces (file, number, bytes) VALUES ($1, $2, $3)",
        with: [.text(upload.id), .text(String(number)), .bytes(piece)])
      return true
    }
  }

  package func complete(_ upload: FileUpload, sha256: String) throws -> Bool {
    try transaction { database in
      guard try lockLiveDraft(of: upload, in: database),
        try !database.run("UPDATE wizard_files SET sha256 = $1 WHERE id = $2 RETURNING 1", sha256, upload.id).isEmpty
      else { return false }
      try database.run(
        "DELETE FROM wizard_files WHERE draft = $1 AND sha256 = $2 AND id <> $3", upload.draftID, sha256, upload.id)
      return true
    }
  }

  package func discard(_ upload: FileUpload) throws { try removeFile(id: upload.id) }

  package func piece(_ number: Int, ofFile sha256: String, inDraft id: String) throws -> Data? {
    let sql = """
      SELECT bytes FROM wizard_files JOIN wizard_file_pieces ON file = id
      WHERE (draft = $1 OR result = $1) AND sha256 = $2 AND number = $3
      """
    return try pool.use { try $0.bytes(from: sql, with: [.text(id), .text(sha256), .text(String(number))]) }
  }

  package func removeFiles(ofDraft id: String, before revision: Int, keeping digests: Set<String>) throws {
    let sql = "SELECT id, sha256 FROM wizard_files WHERE (draft = $1 OR result = $1) AND revision < $2"
    for row in try run(sql, id, revision) where !digests.contains(row[1]) {
      try removeFile(id: row[0])
    }
  }

  /// The files of a result. A database from before there were any has no table for them.
  package func files(of result: StoredResult) throws -> [(sha256: String, size: Int)] {
    guard schemaVersion >= Schema.versionWithFiles, result.result.contains(#""sha256":"#) else { return [] }
    let sql = "SELECT sha256, size FROM wizard_files WHERE result = $1 AND sha256 IS NOT NULL"
    return try run(sql, result.draftID).map { ($0[0], Int($0[1]) ?? 0) }
  }

  private func removeFile(id: String) throws { try run("DELETE FROM wizard_files WHERE id = $1", id) }

  /// Uploads to one draft take turns, so that together they cannot pass its limit.
  private func lockLiveDraft(of upload: FileUpload, in database: any Connection) throws -> Bool {
    let sql = "SELECT 1 FROM wizard_drafts WHERE id = $1 AND is_live = 1" + dialect.lockRows
    return try !database.run(sql, upload.draftID).isEmpty
  }
}
