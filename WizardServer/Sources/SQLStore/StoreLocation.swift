import CPostgres
import Glibc

/// What `--store` names. No error about it may quote it, since it can hold a password.
enum StoreLocation {
  case sqlite(path: String)
  case postgres(PostgresURL)

  init(_ text: String) throws {
    if text.hasPrefix("postgres://") || text.hasPrefix("postgresql://") {
      self = .postgres(try PostgresURL(text))
    } else if Self.isMeantForAServer(text), access(text, F_OK) != 0 {
      throw StoreError("--store must be an SQLite file, or a URL such as postgres://USER@HOST/DATABASE")
    } else {
      self = .sqlite(path: text)
    }
  }

  /// Another URL, or libpq's settings by keyword.
  private static func isMeantForAServer(_ text: String) -> Bool {
    guard !text.hasPrefix("file:") else { return false }
    return text.contains("://") || text.lowercased().hasPrefix("postgres:")
      || text.contains("=") && settings(in: text) != nil
  }
}

struct PostgresURL {
  static let malformed = StoreError(
    "the PostgreSQL URL is malformed; a password with @, / or % in it is best given in PGPASSWORD")

  let text: String
  /// Whether part of a password may have been taken for a setting that libpq's messages quote.
  let mayHaveStrayPassword: Bool

  init(_ text: String) throws {
    guard let settings = settings(in: text) else { throw Self.malformed }
    self.text = text
    let isPortANumber = settings["port", default: ""].allSatisfy { $0.isNumber || $0 == "," }
    mayHaveStrayPassword = !isPortANumber || ["host", "dbname"].contains { settings[$0]?.contains("@") == true }
  }
}

/// The settings as libpq reads them, or `nil` if it cannot.
private func settings(in text: String) -> [String: String]? {
  guard let options = PQconninfoParse(text, nil) else { return nil }
  defer { PQconninfoFree(options) }
  var settings: [String: String] = [:]
  for option in sequence(first: options, next: { $0 + 1 }).prefix(while: { $0.pointee.keyword != nil }) {
    settings[String(cString: option.pointee.keyword)] = option.pointee.val.map { String(cString: $0) }
  }
  return settings
}
