import FormService
import FoundationEssentials

extension SQLStore: IndexedStore {
  private static let selectDraft = "SELECT id, revision, content, expiry FROM wizard_drafts "

  package func insert(_ draft: StoredDraft, liveLimit: Int) throws -> Bool {
    let sql = """
      INSERT INTO wizard_drafts (id, revision, content, expiry, form, step, owner, is_empty, is_live)
      VALUES ($1, $2, $3, $4, NULLIF($5, ''), $6, NULLIF($7, ''), $8, 1)
      """
    return try transaction { database in
      guard try liveDrafts.reserve(within: liveLimit, in: database) else { return false }
      try database.run(sql, with: draft.columns)
      return true
    }
  }

  package func draft(id: String) throws -> StoredDraft? {
    try run(Self.selectDraft + "WHERE id = $1", id).first.map(StoredDraft.init)
  }

  package func latestDraft(ofForm form: String, owner: String) throws -> StoredDraft? {
    let sql = Self.selectDraft + "WHERE owner = $1 AND form = $2 ORDER BY is_empty, expiry DESC, is_live DESC LIMIT 1"
    return try run(sql, owner, form).first.map(StoredDraft.init)
  }

  package func replace(_ draft: StoredDraft, ifAt revision: Int, result: String?) throws -> Bool {
    func swap(in database: any Connection) throws -> Bool {
      let sql = """
        UPDATE wizard_drafts
        SET revision = $2, content = $3, expiry = $4, form = NULLIF($5, ''), step = $6, owner = NULLIF($7, ''), is_empty = $8
        \(result == nil ? "" : ", is_live = 0") WHERE id = $1 AND revision = $9 RETURNING 1
        """
      return try !database.run(sql, with: draft.columns + [.text(String(revision))]).isEmpty
    }
    guard let result else { return try pool.use(swap) }
    return try transaction { database in
      guard try swap(in: database) else { return false }
      // The lock that this takes is held until the commit, so results are committed in the order of their ids.
      try liveDrafts.release(1, in: database)
      try add(result, of: draft, in: database)
      return true
    }
  }

  package func remove(id: String) throws { try transaction { _ = try remove(where: "id = $1", id, in: $0) } }

  package func removeEmptyDraft(expiringBy time: Date) throws -> Bool {
    let condition = """
      is_empty = 1 AND expiry <= $1
      AND id = (SELECT id FROM wizard_drafts WHERE is_empty = 1 ORDER BY expiry LIMIT 1\(dialect.lockFreeRows))
      """
    return try transaction { try !remove(where: condition, time.seconds, in: $0).isEmpty }
  }

  package func removeExpired(at time: Date) throws {
    guard try !run("SELECT 1 FROM wizard_drafts WHERE expiry <= $1 LIMIT 1", time.seconds).isEmpty else { return }
    let count = """
      INSERT INTO wizard_abandoned (form, step, drafts) VALUES ($1, $2, $3)
      ON CONFLICT (form, step) DO UPDATE SET drafts = wizard_abandoned.drafts + excluded.drafts
      """
    try transaction { database in
      let stops = try remove(where: "expiry <= $1", time.seconds, in: database).filter { !$0[0].isEmpty }
      for (stop, drafts) in Dictionary(stops.map { ($0, 1) }, uniquingKeysWith: +) {
        try database.run(count, stop[0], stop[1], drafts)
      }
    }
  }

  package func stepTallies() throws -> [StepTally] {
    let sql = """
      SELECT form, step, sum(waiting), sum(abandoned) FROM (
        SELECT form, step, 1 AS waiting, 0 AS abandoned FROM wizard_drafts WHERE is_live = 1 AND form IS NOT NULL
        UNION ALL SELECT form, step, 0, drafts FROM wizard_abandoned
      ) AS stops GROUP BY form, step
      """
    return try run(sql).map {
      StepTally(form: $0[0], step: $0[1].isEmpty ? nil : $0[1], waiting: Int($0[2]) ?? 0, abandoned: Int($0[3]) ?? 0)
    }
  }

  /// Gives the form and the step of each unsubmitted draft that it has removed.
  private func remove(where condition: String, _ value: any LosslessStringConvertible, in database: any Connection)
    throws
    -> [[String]]
  {
    let removed = try database.run("DELETE FROM wizard_drafts WHERE \(condition) RETURNING form, step, is_live", value)
    let live = removed.filter { $0[2] == "1" }
    try liveDrafts.release(live.count, in: database)
    return live
  }
}

extension StoredDraft {
  fileprivate init(row: [String]) {
    self.init(id: row[0], revision: Int(row[1]) ?? 0, content: row[2], expiry: Date(seconds: row[3]))
  }

  /// `id`, `revision`, `content`, `expiry`, `form`, `step`, `owner` and `is_empty`.
  fileprivate var columns: [Parameter] {
    let own = [id, String(revision), content, String(expiry.seconds)]
    let indexed = [
      summary?.form ?? "", summary?.step ?? "", summary?.owner ?? "", summary?.isEmpty == true ? "1" : "0",
    ]
    return (own + indexed).map(Parameter.text)
  }
}
