#if Workbooks
  import FormEngine

  /// An .xlsx file: its sheets, and the texts and formats that their cells share.
  final class Workbook {
    struct Sheet {
      let name: String
      let isHidden: Bool
      let entry: ZipArchive.Entry
    }

    /// Where a part finds another.
    private struct Link {
      let id: String
      let kind: String
      let path: String
    }

    let path: String
    private(set) var sheets: [Sheet] = []
    private(set) var texts: [String] = []
    /// The format of each cell style.
    private(set) var formats: [NumberFormat] = []
    private(set) var countsFrom1904 = false
    private let archive: ZipArchive

    init(path: String) throws(UnusableTable) {
      self.path = path
      archive = try ZipArchive(path: path)
      let main = try links(of: "").first { $0.kind == "officeDocument" }?.path ?? ""
      guard main.lowercased().hasSuffix(".xml"), let contents = try stream(main),
        try contents.nextTag()?.name == "workbook"
      else { throw UnusableTable("it is not an Excel workbook; save it as .xlsx or as CSV") }
      let links = try links(of: main)
      try readSheets(of: main, among: links)
      if let path = links.first(where: { $0.kind == "styles" })?.path { try readFormats(at: path) }
      if let path = links.first(where: { $0.kind == "sharedStrings" })?.path { try readTexts(at: path) }
    }

    private func stream(_ path: String) throws(UnusableTable) -> XMLStream? {
      guard let entry = archive.entry(named: path) else { return nil }
      try Self.refuse(entry, past: WorkbookLimits.partBytes)
      return try XMLStream(entry, in: archive)
    }

    static func refuse(_ entry: ZipArchive.Entry, past limit: Int) throws(UnusableTable) {
      guard entry.size > limit else { return }
      throw UnusableTable(
        "\(entry.name.clipped()) unpacks to more than the limit of \(limit >> 20) MiB; save the sheet as CSV")
    }

    private func links(of part: String) throws(UnusableTable) -> [Link] {
      let folder = part.lastIndex(of: "/").map { String(part[...$0]) } ?? ""
      guard let stream = try stream(folder + "_rels/" + part.dropFirst(folder.count) + ".rels") else { return [] }
      var links: [Link] = []
      while let tag = try stream.nextTag(), links.count < WorkbookLimits.parts {
        guard let id = tag["Id"], let kind = tag["Type"]?.split(separator: "/").last, let target = tag["Target"] else {
          continue
        }
        let path = target.hasPrefix("/") ? String(target.dropFirst()) : folder + target
        links.append(Link(id: id, kind: String(kind), path: path))
      }
      return links
    }

    private func readSheets(of main: String, among links: [Link]) throws(UnusableTable) {
      var paths = Dictionary(links.filter { $0.kind == "worksheet" }.map { ($0.id, $0.path) }) { first, _ in first }
      let stream = try stream(main)
      while let tag = try stream?.nextTag() {
        if tag.name == "workbookPr", let flag = tag["date1904"] { countsFrom1904 = flag == "1" || flag == "true" }
        guard tag.name == "sheet", let path = paths.removeValue(forKey: tag["id"] ?? ""),
          let entry = archive.entry(named: path)
        else { continue }
        let isHidden = (tag["state"] ?? "visible") != "visible"
        sheets.append(Sheet(name: tag["name"] ?? "", isHidden: isHidden, entry: entry))
      }
    }

    private func readFormats(at path: String) throws(UnusableTable) {
      var own: [Int: NumberFormat] = [:]
      var list = ""
      let stream = try stream(path)
      while let tag = try stream?.nextTag() {
        // Other lists have the same tags, for named styles and conditional formats.
        if ["numFmts", "cellXfs", "cellStyleXfs", "dxfs"].contains(tag.name) { list = tag.name }
        let id = tag["numFmtId"].flatMap { Int($0) } ?? 0
        if tag.name == "numFmt", list == "numFmts" { own[id] = NumberFormat(code: tag["formatCode"] ?? "") }
        if tag.name == "xf", list == "cellXfs" { formats.append(own[id] ?? NumberFormat(builtIn: id)) }
      }
    }

    private func readTexts(at path: String) throws(UnusableTable) {
      guard let stream = try stream(path) else { return }
      while let tag = try stream.nextTag() {
        if tag.name == "si" { texts.append(try stream.text(endingAt: "si", in: "t")) }
      }
    }
  }
#endif
