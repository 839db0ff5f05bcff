import FormEngine
import FormSystem
import FormTools

/// A file that its first bytes show to be a workbook, whatever its name says.
struct WorkbookFile {
  private static let zip: [UInt8] = [0x50, 0x4B, 0x03, 0x04]
  private static let oldExcel: [UInt8] = [0xD0, 0xCF, 0x11, 0xE0]

  private let stream: TextStream

  /// It is `nil` for any other file.
  init?(_ stream: TextStream) throws(UnusableTable) {
    guard stream.signature != Self.oldExcel else {
      throw UnusableTable("it is an old Excel file (.xls), or a workbook with a password; save it as .xlsx without one")
    }
    guard stream.signature == Self.zip else { return nil }
    self.stream = stream
  }

  /// Whether a file that has failed to be read as text is a workbook, of any age.
  static func isOne(at path: String) -> Bool {
    // A pipe cannot be read twice.
    guard Files.status(of: path)?.st_size ?? 0 > 0, let stream = try? TextStream(path: path, encoding: nil) else {
      return false
    }
    return [zip, oldExcel].contains(stream.signature)
  }

  #if Workbooks
    private var path: String {
      get throws { try stream.pathOfWholeFile(limit: WorkbookLimits.sheetBytes) }
    }

    func rows(sheet: String?, ignoring ignored: [String], in scope: Scope) throws -> any RowSource {
      try SheetRows(path: try path, sheet: sheet, ignoring: ignored, in: scope)
    }

    func sheets(where isWanted: (String, Bool) -> Bool) throws -> [TextSheet] {
      try TextSheet.all(inWorkbookAt: try path, where: isWanted)
    }
  #else
    private static let unsupported = UnusableTable(
      "this wizard was built without workbooks; build it with 'make build' or 'swift build --traits Workbooks'")

    func rows(sheet: String?, ignoring ignored: [String], in scope: Scope) throws -> any RowSource {
      throw UnusableTable(Self.unsupported.reason + ", or save the sheet as CSV")
    }

    func sheets(where isWanted: (String, Bool) -> Bool) throws -> [TextSheet] { throw Self.unsupported }
  #endif
}
