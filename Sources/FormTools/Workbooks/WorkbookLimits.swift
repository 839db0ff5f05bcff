/// The sizes past which a workbook is refused. `docs/batch.md` lists them.
package enum WorkbookLimits {
  /// One sheet, unpacked. It is also the limit of a workbook that comes through a pipe.
  package static let sheetBytes = 512 << 20
  /// Any other part, such as the texts, which are held in memory.
  static let partBytes = 128 << 20
  static let parts = 10_000
  static let columns = 16_384
  static let tagBytes = 1 << 20
}
