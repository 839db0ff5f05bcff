#if Workbooks
  import CWorkbook
  import FormEngine

  /// A zip file, whose entries are read one at a time.
  final class ZipArchive {
    struct Entry {
      let name: String
      /// The size that it claims to unpack to. Reading stops there, whatever the data says.
      let size: UInt64
      fileprivate let position: unz64_file_pos
    }

    private(set) var entries: [Entry] = []
    private let file: unzFile

    private static let damaged = UnusableTable("the workbook is damaged or incomplete; save it again")

    init(path: String) throws(UnusableTable) {
      guard let file = unzOpen64(path) else { throw Self.damaged }
      self.file = file
      var name = [CChar](repeating: 0, count: 1024)
      var status = unzGoToFirstFile(file)
      while status == UNZ_OK {
        guard entries.count < WorkbookLimits.parts else {
          throw UnusableTable("it has more than the limit of \(WorkbookLimits.parts) parts")
        }
        var info = unz_file_info64()
        var position = unz64_file_pos()
        guard unzGetCurrentFileInfo64(file, &info, &name, uLong(name.count - 1), nil, 0, nil, 0) == UNZ_OK,
          unzGetFilePos64(file, &position) == UNZ_OK
        else { throw Self.damaged }
        let bytes = name.prefix { $0 != 0 }.map(UInt8.init(bitPattern:))
        entries.append(
          Entry(name: String(decoding: bytes, as: UTF8.self), size: UInt64(info.uncompressed_size), position: position))
        status = unzGoToNextFile(file)
      }
      guard status == UNZ_END_OF_LIST_OF_FILE else { throw Self.damaged }
    }

    deinit { unzClose(file) }

    /// The names of a workbook's parts are caseless.
    func entry(named name: String) -> Entry? {
      let wanted = name.lowercased()
      return entries.first { $0.name.lowercased() == wanted }
    }

    /// Makes an entry the one that ``read(into:)`` reads.
    func open(_ entry: Entry) throws(UnusableTable) {
      var position = entry.position
      guard unzGoToFilePos64(file, &position) == UNZ_OK, unzOpenCurrentFile(file) == UNZ_OK else { throw Self.damaged }
    }

    /// Returns how many bytes it has read, which is 0 at the end, once the checksum has been found right.
    func read(into buffer: inout [UInt8]) throws(UnusableTable) -> Int {
      let count = unzReadCurrentFile(file, &buffer, UInt32(buffer.count))
      guard count > 0 || count == 0 && unzCloseCurrentFile(file) == UNZ_OK else { throw Self.damaged }
      return Int(count)
    }
  }
#endif
