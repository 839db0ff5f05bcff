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
    // A file's first bytes say what it is, where its name may not.
    if stream.signature == [0x50, 0x4B, 0x03, 0x04] { return try openWorkbook(stream) }
    if stream.signature == [0xD0, 0xCF, 0x11, 0xE0] {
      throw UnusableTable(
        "it is an old Excel file (.xls), or a workbook with a password; save it as .xlsx without one, or as CSV")
    }
    guard sheet == nil else { throw Failure.usage("--sheet is for a workbook, and \(name) is none") }
    return try TextRows(stream, options: self)
  }

  private func openWorkbook(_ stream: TextStream) throws -> any RowSource {
    #if Workbooks
      let file = try stream.pathOfWholeFile(limit: WorkbookLimits.sheetBytes)
      return try SheetRows(path: file, sheet: sheet, ignoring: ignoredColumns, in: scope)
    #else
      throw UnusableTable(
        "this wizard was built without workbooks; build it with 'make build' or 'swift build --traits Workbooks', "
          + "or save the sheet as CSV")
    #endif
  }
}
