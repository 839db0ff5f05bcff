import CPostgres
import FoundationEssentials
import Glibc

/// Every statement runs in a transaction that has its own settings. So the database's defaults do not matter, and
/// nothing leaks to other clients of a pooler. In a pipeline, that costs no more round trips.
final class PostgresConnection: Connection {
  private struct Statement {
    let sql: String
    var values: [Parameter] = []
    var resultFormat = textFormat
    var waitsForDisk = true
  }

  private final class Reply {
    let handle: OpaquePointer

    init(_ handle: OpaquePointer) { self.handle = handle }

    deinit { PQclear(handle) }
  }

  static let dialect = Dialect(
    findSchema: "SELECT 1 WHERE to_regclass('wizard_schema') IS NOT NULL",
    lockSchema: "SELECT pg_advisory_xact_lock(hashtext('wizard_schema'))",
    lockRows: " FOR UPDATE", serialKey: "BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY", bytesType: "BYTEA",
    submittedSeconds: "floor(extract(epoch FROM submitted))::bigint", timeOfSeconds: "to_timestamp($1)",
    checkpoint: nil)

  private static let textFormat: Int32 = 0
  private static let binaryFormat: Int32 = 1

  var patience: Double
  private let connection: OpaquePointer?
  /// Whether the caller has begun a transaction. The database hears of it with its first statement.
  private var isInTransaction = false

  init(url: PostgresURL, patience: Double) throws {
    self.patience = patience
    // The URL comes last, so that its own settings win.
    let settings = [
      ("connect_timeout", String(max(2, Int(patience / 2)))), ("tcp_user_timeout", "10000"), ("keepalives_idle", "10"),
      ("dbname", url.text), ("client_encoding", "UTF8"),
    ]
    connection = Self.withCStrings(settings.map { Data($0.0.utf8) }) { names in
      Self.withCStrings(settings.map { Data($0.1.utf8) }) { PQconnectdbParams(names, $0, 1) }
    }
    guard PQstatus(connection) == CONNECTION_OK else {
      throw url.mayHaveStrayPassword ? PostgresURL.malformed : failure
    }
    PQsetNoticeProcessor(connection, { _, _ in }, nil)
    guard PQsetnonblocking(connection, 1) == 0, PQenterPipelineMode(connection) == 1 else { throw failure }
  }

  deinit { PQfinish(connection) }

  /// A server has nothing to say to an idle client but goodbye.
  var isAlive: Bool {
    var socket = pollfd(fd: PQsocket(connection), events: Int16(POLLIN), revents: 0)
    return poll(&socket, 1, 0) == 0
  }

  /// `SQL_ASCII` stores any bytes as they are.
  var narrowEncoding: String? {
    let name = PQparameterStatus(connection, "server_encoding").map { String(cString: $0) }
    return name == "UTF8" || name == "SQL_ASCII" ? nil : name
  }

  func begin() { isInTransaction = true }

  func commit() throws {
    isInTransaction = false
    _ = try exchange([Statement(sql: "COMMIT")])
  }

  func run(_ sql: String, with values: [Parameter]) throws -> [[String]] {
    try execute(Statement(sql: sql, values: values), reading: Self.texts)
  }

  func runUnsynced(_ sql: String, with values: [Parameter]) throws -> [[String]] {
    try execute(Statement(sql: sql, values: values, waitsForDisk: false), reading: Self.texts)
  }

  private static func texts(in result: OpaquePointer) -> [[String]] {
    (0..<PQntuples(result)).map { row in
      (0..<PQnfields(result)).map { String(cString: PQgetvalue(result, row, $0)) }
    }
  }

  func bytes(from sql: String, with values: [Parameter]) throws -> Data? {
    try execute(Statement(sql: sql, values: values, resultFormat: Self.binaryFormat)) { result in
      guard PQntuples(result) > 0 else { return nil }
      return Data(bytes: PQgetvalue(result, 0, 0), count: Int(PQgetlength(result, 0, 0)))
    }
  }

  private func execute<Rows>(_ statement: Statement, reading read: (OpaquePointer) -> Rows) throws -> Rows {
    var opening = PQtransactionStatus(connection) == PQTRANS_IDLE ? opening : []
    if !statement.waitsForDisk { opening.append(Statement(sql: "SET LOCAL synchronous_commit = off")) }
    let closing = isInTransaction ? [] : [Statement(sql: "COMMIT")]
    let reply = try exchange(opening + [statement] + closing)[opening.count]
    return withExtendedLifetime(reply) { read(reply.handle) }
  }

  private var opening: [Statement] {
    let limits = ["statement_timeout"] + (isInTransaction ? ["idle_in_transaction_session_timeout"] : [])
    return [Statement(sql: "BEGIN ISOLATION LEVEL READ COMMITTED")]
      + limits.map { Statement(sql: "SET LOCAL \($0) = \(Int(patience * 1000))") }
  }

  /// Gives a reply for each statement. A backend that has stopped enforces no timeout, so this has its own.
  private func exchange(_ statements: [Statement]) throws -> [Reply] {
    let deadline = ContinuousClock.now + .seconds(patience)
    try statements.forEach(send)
    guard PQpipelineSync(connection) == 1 else { throw failure }
    while PQflush(connection) == 1 { try wait(for: POLLIN | POLLOUT, until: deadline) }
    var replies: [Reply] = []
    while PQstatus(connection) == CONNECTION_OK {
      while PQisBusy(connection) == 1 { try wait(for: POLLIN, until: deadline) }
      // Each statement's reply is followed by `nil`.
      guard let reply = PQgetResult(connection).map(Reply.init) else { continue }
      switch PQresultStatus(reply.handle) {
      case PGRES_PIPELINE_SYNC: return replies
      case PGRES_COMMAND_OK, PGRES_TUPLES_OK: replies.append(reply)
      default: throw failure
      }
    }
    throw failure
  }

  private func send(_ statement: Statement) throws {
    let encoded = statement.values.map { value -> (bytes: Data, format: Int32) in
      switch value {
      case .text(let text): (Data(text.utf8), Self.textFormat)
      case .bytes(let bytes): (bytes, Self.binaryFormat)
      }
    }
    let lengths = encoded.map { Int32($0.bytes.count) }
    let status = Self.withCStrings(encoded.map(\.bytes)) {
      PQsendQueryParams(
        connection, statement.sql, Int32(encoded.count), nil, $0, lengths, encoded.map(\.format), statement.resultFormat
      )
    }
    guard status == 1 else { throw failure }
  }

  private func wait(for events: Int32, until deadline: ContinuousClock.Instant) throws {
    var socket = pollfd(fd: PQsocket(connection), events: Int16(events), revents: 0)
    let milliseconds = max(0, (deadline - .now) / .milliseconds(1))
    guard poll(&socket, 1, Int32(milliseconds)) != 0 else { throw StoreError("PostgreSQL did not answer in time") }
    guard PQconsumeInput(connection) == 1 else { throw failure }
  }

  /// Only the first line: the details may quote a row.
  private var failure: StoreError {
    StoreError("PostgreSQL: " + String(cString: PQerrorMessage(connection)).prefix { $0 != "\n" })
  }

  private static func withCStrings<Result>(_ values: [Data], _ body: ([UnsafePointer<CChar>?]) -> Result) -> Result {
    let copies = values.map { value in
      let copy = UnsafeMutableBufferPointer<CChar>.allocate(capacity: value.count + 1)
      copy[value.copyBytes(to: copy)] = 0
      return copy
    }
    defer { for copy in copies { copy.deallocate() } }
    return body(copies.map { UnsafePointer($0.baseAddress) } + [nil])
  }
}
