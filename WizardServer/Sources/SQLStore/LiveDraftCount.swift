import Synchronization

/// The number of unsubmitted drafts, in the one row of `wizard_totals`. Changing it locks that row until the commit.
final class LiveDraftCount: Sendable {
  private let nextRecount = Mutex(ContinuousClock.now)

  /// Adds one, unless the limit is reached.
  func reserve(within limit: Int, in database: any Connection) throws -> Bool {
    func increase() throws -> Bool {
      try !database.run(
        "UPDATE wizard_totals SET live_drafts = live_drafts + 1 WHERE live_drafts < $1 RETURNING 1", limit
      ).isEmpty
    }
    return try increase() || recount(in: database) && increase()
  }

  func release(_ count: Int, in database: any Connection) throws {
    if count > 0 { try database.run("UPDATE wizard_totals SET live_drafts = live_drafts - $1", count) }
  }

  /// Rows may have been deleted by hand. Returns whether the count was wrong.
  ///
  /// A flood of refused requests must not keep the database counting, so that takes at most a tenth of the time.
  private func recount(in database: any Connection) throws -> Bool {
    guard nextRecount.withLock({ $0 <= .now }) else { return false }
    let recorded = try database.run("SELECT live_drafts FROM wizard_totals" + database.dialect.lockRows)
    let start = ContinuousClock.now
    let counted = try database.run("SELECT count(*) FROM wizard_drafts WHERE is_live = 1")
    nextRecount.withLock { $0 = start + (.now - start) * 10 }
    guard counted != recorded else { return false }
    try database.run("UPDATE wizard_totals SET live_drafts = $1", counted[0][0])
    return true
  }
}
