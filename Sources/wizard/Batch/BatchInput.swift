import FormEngine
import FormTools

/// The file that `batch` is given, and what the options say of it.
struct BatchInput {
  let path: String
  let kind: String?
  let encoding: String?
  let ignoredColumns: [String]
  let scope: Scope
  /// How many bytes of text to take at a time.
  let blockSize: Int

  init(_ invocation: Invocation, scope: Scope, jobs: Int) {
    path = invocation.operands[1]
    kind = invocation[.from]
    encoding = invocation[.encoding]
    ignoredColumns = invocation.all(.ignoreColumn)
    self.scope = scope
    // Small blocks let malloc reuse its pages, but several threads need enough to be worth waking.
    blockSize = jobs == 1 ? 1 << 15 : jobs << 18
  }

  var name: String { path == "-" ? "standard input" : path }

  func open() throws -> any RowSource {
    try TextRows(TextStream(path: path, encoding: encoding), options: self)
  }
}
