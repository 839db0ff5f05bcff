import FormService
import FoundationEssentials

/// A result that its receiver has not accepted yet.
package struct Delivery: Sendable {
  package let resultID: Int
  package let reference: Reference
  package let failures: Int
  package let due: Date
  /// Why the last attempt failed.
  package let error: String?
}

/// The queue of deliveries, which any number of servers can work on.
extension SQLStore {
  /// Takes a delivery that is due. If nothing is heard of it by `retry`, as after a crash, it is due again.
  package func claimDelivery(at time: Date, until retry: Date) throws -> (result: StoredResult, failures: Int)? {
    let first = "SELECT result FROM wizard_deliveries WHERE due <= $1 ORDER BY due LIMIT 1"
    guard try !run(first, time.milliseconds).isEmpty else { return nil }
    let claim = """
      UPDATE wizard_deliveries SET due = $2 WHERE due <= $1 AND result = (\(first)\(dialect.lockFreeRows))
      RETURNING result, failures
      """
    guard let claimed = try note(claim, time.milliseconds, retry.milliseconds).first,
      let row = try run("SELECT \(resultColumns) FROM wizard_results WHERE id = $1", claimed[0]).first
    else { return nil }
    return (StoredResult(row: row), Int(claimed[1]) ?? 0)
  }

  package func completeDelivery(of result: StoredResult) throws {
    try note("DELETE FROM wizard_deliveries WHERE result = $1", result.id)
  }

  package func postponeDelivery(of result: StoredResult, until time: Date, because error: String) throws {
    let sql = "UPDATE wizard_deliveries SET due = $1, failures = failures + 1, error = $2 WHERE result = $3"
    try note(sql, time.milliseconds, error, result.id)
  }

  /// Records an attempt. If a power cut loses the record, the result is only sent once more.
  @discardableResult private func note(_ sql: String, _ values: any LosslessStringConvertible...) throws -> [[String]] {
    try pool.use { try $0.runUnsynced(sql, with: values.map { .text($0.description) }) }
  }

  /// Makes one delivery due, or with no reference all of them, and returns how many there were.
  package func retryDeliveries(of reference: Reference?, at time: Date) throws -> Int {
    guard let reference else {
      return try run("UPDATE wizard_deliveries SET due = $1 RETURNING 1", time.milliseconds).count
    }
    let sql = """
      UPDATE wizard_deliveries SET due = $2 WHERE result IN (SELECT id FROM wizard_results WHERE \(Self.hasReference))
      RETURNING 1
      """
    return try run(sql, reference.draftIDPrefix, time.milliseconds).count
  }

  package func deliveries() throws -> [Delivery] {
    let sql = """
      SELECT id, draft, failures, due, error FROM wizard_deliveries JOIN wizard_results ON wizard_deliveries.result = id
      ORDER BY id
      """
    return try run(sql).map { row in
      Delivery(
        resultID: Int(row[0]) ?? 0, reference: Reference(draftID: row[1]), failures: Int(row[2]) ?? 0,
        due: Date(timeIntervalSince1970: (Double(row[3]) ?? 0) / 1000), error: row[4].isEmpty ? nil : row[4])
    }
  }

  package func countDeliveries() throws -> (waiting: Int, failing: Int) {
    let row = try run("SELECT count(*), count(error) FROM wizard_deliveries")[0]
    return (Int(row[0]) ?? 0, Int(row[1]) ?? 0)
  }
}
