import CPostgres
import Glibc

final class PostgresConnection: Connection {
  static let dialect = Dialect(
    begin: "BEGIN", lockSchema: "SELECT pg_advisory_xact_lock(hashtext('wizard_schema'))",
    serialKey: "BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY")

  private let connection: OpaquePointer?

  init(url: String) throws {
    // libpq's message about a malformed URL quotes it, password and all.
    guard let parsed = PQconninfoParse(url, nil) else { throw StoreError("the PostgreSQL URL is malformed") }
    PQconninfoFree(parsed)
    // The URL comes last, so that its own settings win.
    let settings = [
      ("connect_timeout", "5"), ("tcp_user_timeout", "10000"), ("keepalives_idle", "10"), ("dbname", url),
      ("client_encoding", "UTF8"),
    ]
    connection = Self.withCStrings(settings.map(\.0)) { names in
      Self.withCStrings(settings.map(\.1)) { PQconnectdbParams(names, $0, 1) }
    }
    guard PQstatus(connection) == CONNECTION_OK else { throw failure }
    try run("SET statement_timeout = '10s'")
    try run("SET idle_in_transaction_session_timeout = '10s'")
    try run("SET client_min_messages = error")
  }

  deinit { PQfinish(connection) }

  /// A server has nothing to say to an idle client but goodbye.
  var isAlive: Bool {
    var socket = pollfd(fd: PQsocket(connection), events: Int16(POLLIN), revents: 0)
    return poll(&socket, 1, 0) == 0
  }

  func run(_ sql: String, with values: [String]) throws -> [[String]] {
    let result = Self.withCStrings(values) { PQexecParams(connection, sql, Int32(values.count), nil, $0, nil, nil, 0) }
    defer { PQclear(result) }
    guard [PGRES_COMMAND_OK, PGRES_TUPLES_OK].contains(PQresultStatus(result)) else { throw failure }
    return (0..<PQntuples(result)).map { row in
      (0..<PQnfields(result)).map { String(cString: PQgetvalue(result, row, $0)) }
    }
  }

  /// Only the first line: the details may quote a row.
  private var failure: StoreError {
    StoreError("PostgreSQL: " + String(cString: PQerrorMessage(connection)).prefix { $0 != "\n" })
  }

  private static func withCStrings<Result>(_ texts: [String], _ body: ([UnsafePointer<CChar>?]) -> Result) -> Result {
    let copies = texts.map { (text: String) in strdup(text) }
    defer { for copy in copies { free(copy) } }
    return body(copies.map { UnsafePointer($0) } + [nil])
  }
}
