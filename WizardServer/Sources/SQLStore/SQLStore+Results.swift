import FormService
import FoundationEssentials

extension SQLStore: ResultStore {
  /// What ``StoredResult/init(row:)`` reads.
  var resultColumns: String { "id, draft, \(dialect.submittedSeconds), wizard_results.result" }
  static let hasReference = "substr(draft, 1, 15) = $1"

  /// Part of the transaction that marks the draft as submitted.
  func add(_ result: String, of draft: StoredDraft, in database: any Connection) throws {
    let sql =
      "INSERT INTO wizard_results (submitted, draft, result) VALUES (\(dialect.timeOfSeconds), $2, $3) RETURNING id"
    let id = try database.run(sql, (draft.summary?.submitted ?? Date()).seconds, draft.id, result)[0][0]
    try database.run("UPDATE wizard_files SET result = draft, draft = NULL WHERE draft = $1", draft.id)
    if queuesDeliveries {
      try database.run("INSERT INTO wizard_deliveries (result, due) VALUES ($1, $2)", id, Date().milliseconds)
    }
  }

  package func results(after id: Int) throws -> [StoredResult] {
    try run("SELECT \(resultColumns) FROM wizard_results WHERE id > $1 ORDER BY id LIMIT 200", id).map(
      StoredResult.init)
  }

  /// Reads a few at a time, so that memory stays constant.
  package func forEachResult(after start: Int = 0, _ visit: (StoredResult) throws -> Void) throws {
    var page = try results(after: start)
    while let last = page.last {
      try page.forEach(visit)
      page = try results(after: last.id)
    }
  }

  package func erase(_ reference: Reference) throws -> Bool {
    try erase(where: Self.hasReference, reference.draftIDPrefix)
  }

  /// One that has not been delivered stays until it is.
  package func eraseResults(before time: Date) throws {
    let condition = """
      submitted < \(dialect.timeOfSeconds) AND NOT EXISTS (SELECT 1 FROM wizard_deliveries WHERE wizard_deliveries.result = id)
      """
    _ = try erase(where: condition, time.seconds)
  }

  /// Goes a few at a time, since their files may be large. Returns whether there were any.
  private func erase(where condition: String, _ value: any LosslessStringConvertible) throws -> Bool {
    let sql =
      "DELETE FROM wizard_results WHERE id IN (SELECT id FROM wizard_results WHERE \(condition) LIMIT 20) RETURNING draft"
    func eraseSome() throws -> Bool {
      try transaction { database in
        let drafts = try database.run(sql, value)
        for draft in drafts { try database.run("DELETE FROM wizard_drafts WHERE id = $1", draft[0]) }
        return !drafts.isEmpty
      }
    }
    guard try eraseSome() else { return false }
    while try eraseSome() {}
    try checkpoint()
    return true
  }
}

extension StoredResult {
  init(row: [String]) {
    self.init(id: Int(row[0]) ?? 0, draftID: row[1], submitted: Date(seconds: row[2]), result: row[3])
  }
}
