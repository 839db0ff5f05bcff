import FoundationEssentials

/// One connection to a database. It blocks, and one thread uses it at a time.
protocol Connection: AnyObject {
  /// Runs one statement, with values for `$1`, `$2` and so on, and gives its rows as text.
  @discardableResult func run(_ sql: String, with values: [Parameter]) throws -> [[String]]
  /// Runs a query for one column of bytes, and gives those of its first row.
  func bytes(from sql: String, with values: [Parameter]) throws -> Data?
  func begin() throws
  func commit() throws
  /// Runs one statement without waiting for the disk, so that a power cut may undo it.
  @discardableResult func runUnsynced(_ sql: String, with values: [Parameter]) throws -> [[String]]
  /// How many seconds a statement may wait for the database.
  var patience: Double { get set }
  /// The name of the database's encoding, if that cannot hold every character.
  var narrowEncoding: String? { get }
  /// Whether it can still be used after lying idle.
  var isAlive: Bool { get }
  static var dialect: Dialect { get }
}

enum Parameter {
  case text(String)
  case bytes(Data)
}

/// The little SQL in which the databases differ.
struct Dialect {
  /// Gives a row if the table `wizard_schema` is there.
  let findSchema: String
  /// Keeps two servers that start together from both changing the schema.
  let lockSchema: String?
  /// Ends a query whose rows no other transaction may change until this one is over.
  let lockRows: String
  /// The same, passing over rows that are locked already.
  var lockFreeRows: String { lockRows.isEmpty ? "" : lockRows + " SKIP LOCKED" }
  let serialKey: String
  let bytesType: String
  /// The column `submitted` as seconds since 1970.
  let submittedSeconds: String
  /// The time that `$1` gives in seconds since 1970.
  let timeOfSeconds: String
  /// Moves all that has been written into the database's own file, and leaves no copy of what was deleted.
  let checkpoint: String?
}

struct StoreError: Error, CustomStringConvertible {
  let description: String

  init(_ description: String) { self.description = description }
}

extension Connection {
  @discardableResult func run(_ sql: String, _ values: any LosslessStringConvertible...) throws -> [[String]] {
    try run(sql, with: values.map { .text($0.description) })
  }

  var dialect: Dialect { Self.dialect }

  /// After a failure the pool closes the connection, which rolls the transaction back.
  func transaction<Result>(_ work: () throws -> Result) throws -> Result {
    try begin()
    let result = try work()
    try commit()
    return result
  }
}
