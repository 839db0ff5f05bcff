import FormEngine
import FormTools

/// The file that `batch` is given, and what the options say of it.
struct BatchInput {
  let path: String
  let kind: String?
  let encoding: String?
  let sheet: String?
  let ignoredColumns: [String]
  let scope: Scope
  /// How many bytes of text to take at a time.
  let blockSize: Int

  init(_ invocation: Invocation, scope: Scope, jobs: Int) {
    path = invocation.operands[1]
    kind = invocation[.from]
    encoding = invocation[.encoding]
    sheet = invocation[.sheet]
    ignoredColumns = invocation.all(.ignoreColumn)
    self.scope = scope
    // Small blocks let malloc reuse its pages, but several threads need enough to be worth waking.
    blockSize = jobs == 1 ? 1 << 15 : jobs << 18
  }

  var name: String { path == "-" ? "standard input" : path }

  func open() throws -> any RowSource {
    let stream = try TextStream(path: path, encoding: encoding)
    if let workbook = try WorkbookFile(stream) {
      return try workbook.rows(sheet: sheet, ignoring: ignoredColumns, in: scope)
    }
    guard sheet == nil else { throw Failure.usage("--sheet is for a workbook, and \(name) is none") }
    return try TextRows(stream, options: self)
  }
}
