import FormEngine
import FormTools

/// The lists of the choices sheet, and the CSV files beside the workbook.
final class Tables {
  private static let fileEndings = [".csv", ".xml", ".geojson"]
  /// Finding a name that is near takes time, so only the first faults get one.
  private static let mostSuggestions = 50
  /// A file has one column if none of its first rows has more.
  private static let rowsMeasured = 5

  let media: XLSFormImport.Media
  private let map: CellMap
  private var lists: [String: Table] = [:]
  private var files: [String: Table] = [:]

  init(choices sheets: [Table], tree: SurveyTree, media: XLSFormImport.Media, map: CellMap) {
    self.media = media
    self.map = map
    for sheet in sheets {
      for row in sheet.rows {
        guard let name = row["list_name"]?.text else { continue }
        guard row["name"] != nil else {
          map.warn(Subject("a choice of '\(name.clipped())'", at: row.origin), "has no name; it is left out")
          continue
        }
        let list = lists[name] ?? Table(name: name, headings: sheet.headings)
        list.rows.append(row)
        lists[name] = list
      }
    }
    for (name, origin) in tree.listsWithOther {
      guard let list = lists[name], !list.rows.contains(where: { $0["name"]?.text == "other" }) else { continue }
      list.rows.append(Table.Row(["name": "other", "label": "Other"], origin: origin))
    }
    for select in tree.root.descendants where select.type.hasChoices { requireList(of: select) }
  }

  static func isFile(_ name: String) -> Bool { fileEndings.contains(where: name.lowercased().hasSuffix) }

  private func requireList(of select: SurveyNode) {
    let name = select.listName
    guard lists[name] == nil, !Self.isFile(name), select.repeatedSource == nil else { return }
    let nearest = map.faults.count < Self.mostSuggestions ? name.nearest(in: lists.keys.sorted()) : nil
    map.fail(
      .unknownName, "the sheet 'choices' has no list '\(name.clipped())'", at: select.subject(in: "type").origin,
      suggestion: nearest.map { "did you mean '\($0)'?" })
  }

  /// A list, or else a file, with or without its ending. A file that is missing has no headings and no rows.
  func table(named name: String, for subject: Subject) -> Table {
    if let list = lists[name] { return list }
    let file = Self.isFile(name) ? name : name + ".csv"
    let table = files[file] ?? read(file, for: subject)
    files[file] = table
    if table.headings.isEmpty {
      let reason = file.lowercased().hasSuffix(".csv") ? "is not in \(media.folder)" : "cannot be read, as only CSV can"
      map.warn(subject, "needs \(file.clipped()), which \(reason); it is taken to have no rows")
    }
    return table
  }

  private func read(_ file: String, for subject: Subject) -> Table {
    let missing = Table(name: file)
    // A name in a cell must not lead out of the folder.
    guard file.lowercased().hasSuffix(".csv"), !file.contains("/"), !file.contains("\0") else { return missing }
    do {
      guard let text = try media.text(file) else { return missing }
      let sheet = try TextSheet(name: file, csv: text)
      let width = sheet.rows.prefix(Self.rowsMeasured).map(\.cells.count).max() ?? 0
      return Table(sheet, isFromMedia: true, map: map) { $0.count > 1 || width == 1 } ?? missing
    } catch {
      let reason = (error as? UnusableTable).map { "\(file) \($0.reason)" } ?? "\(error)"
      map.fail(.invalidValue, reason, at: subject.origin)
      return missing
    }
  }
}
