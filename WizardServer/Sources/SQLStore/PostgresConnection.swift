import CPostgres
import FoundationEssentials
import Glibc

final class PostgresConnection: Connection {
  static let dialect = Dialect(
    begin: "BEGIN", lockSchema: "SELECT pg_advisory_xact_lock(hashtext('wizard_schema'))",
    lockRows: " FOR UPDATE", serialKey: "BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY", bytesType: "BYTEA")

  private static let textFormat: Int32 = 0
  private static let binaryFormat: Int32 = 1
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
    connection = Self.withCStrings(settings.map { Data($0.0.utf8) }) { names in
      Self.withCStrings(settings.map { Data($0.1.utf8) }) { PQconnectdbParams(names, $0, 1) }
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

  func run(_ sql: String, with values: [Parameter]) throws -> [[String]] {
    try execute(sql, with: values, resultFormat: Self.textFormat) { result in
      (0..<PQntuples(result)).map { row in
        (0..<PQnfields(result)).map { String(cString: PQgetvalue(result, row, $0)) }
      }
    }
  }

  func bytes(from sql: String, with values: [Parameter]) throws -> Data? {
    try execute(sql, with: values, resultFormat: Self.binaryFormat) { result in
      guard PQntuples(result) > 0 else { return nil }
      return Data(bytes: PQgetvalue(result, 0, 0), count: Int(PQgetlength(result, 0, 0)))
    }
  }

  private func execute<Rows>(
    _ sql: String, with values: [Parameter], resultFormat: Int32, reading read: (OpaquePointer?) -> Rows
  ) throws -> Rows {
    let encoded = values.map { value -> (bytes: Data, format: Int32) in
      switch value {
      case .text(let text): (Data(text.utf8), Self.textFormat)
      case .bytes(let bytes): (bytes, Self.binaryFormat)
      }
    }
    let lengths = encoded.map { Int32($0.bytes.count) }
    let result = Self.withCStrings(encoded.map(\.bytes)) {
      PQexecParams(connection, sql, Int32(values.count), nil, $0, lengths, encoded.map(\.format), resultFormat)
    }
    defer { PQclear(result) }
    guard [PGRES_COMMAND_OK, PGRES_TUPLES_OK].contains(PQresultStatus(result)) else { throw failure }
    return read(result)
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
