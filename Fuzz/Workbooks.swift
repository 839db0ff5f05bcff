import CWorkbook
import FoundationEssentials

@testable import FormEngine
@testable import FormImport
@testable import FormTools

private let choices = "list_name|name|label|side\nyn|1|Yes\nyn|0|No\nabc|a|A|x\nabc|b b|B|y"

private func imported(survey: String) throws -> ImportedForm {
  let sheets = [try TextSheet(name: "survey", csv: survey), try TextSheet(name: "choices", csv: choices)]
  return try XLSFormImport.form(from: sheets, id: "f", media: .init(folder: "f") { _ in "name,label,k\n1,One,x" })
}

/// Whatever parses must become an expression that loads, wherever it stands, unless it passes one of the loader's limits.
func checkXPath(_ text: String) {
  let cell = "\"" + text.replacing("\"", with: "\"\"") + "\""
  let survey = """
    type|name|label|calculation|relevant|constraint|choice_filter
    integer|i|I
    decimal|d|D
    text|t|T
    date|a|A
    time|h|H
    dateTime|w|W
    geopoint|g|G
    select_one yn|y|Y
    select_multiple abc|m|M
    begin_repeat|r|R
    integer|x|X|||\(cell)
    calculate|inner||\(cell)
    end_repeat
    calculate|c||\(cell)
    select_one abc|s|S||\(cell)||\(cell)
    """
  guard let form = try? imported(survey: survey) else { return }
  for warning in form.warnings where warning.message.includes("has a part that cannot carry over") {
    precondition(warning.message.includes("limit"), warning.message)
  }
}

/// A tilde stands for a line break, so that a seed fits on one line.
func checkXLSForm(_ text: String) throws {
  let form = try imported(survey: text.replacing("~", with: "\n"))
  _ = try! FormDefinition(json: form.text)
}

/// A whole file, or else the insides of a sheet, its texts and its styles with bars between them, which get a sound zip.
func checkWorkbook(_ bytes: [UInt8]) throws {
  let insides = bytes.split(separator: UInt8(ascii: "|"), omittingEmptySubsequences: false) + [[], []]
  let links = [("worksheet", "sheet"), ("sharedStrings", "texts"), ("styles", "styles")]
  let linked = links.map { kind, name in #"<r Id="\#(name)" Type="\#(kind)" Target="\#(name)"/>"# }.joined()
  var parts: [(name: String, content: [UInt8])] = [
    ("_rels/.rels", Array(#"<r><r Id="b" Type="officeDocument" Target="book.xml"/></r>"#.utf8)),
    ("book.xml", Array(#"<workbook><sheet name="survey" id="sheet"/></workbook>"#.utf8)),
    ("_rels/book.xml.rels", Array("<r>\(linked)</r>".utf8)),
  ]
  for (link, inside) in zip(links, insides) { parts.append((link.1, Array("<r>".utf8) + inside + Array("</r>".utf8))) }
  let path = ".build/fuzz/workbook-\(ProcessInfo.processInfo.processIdentifier).xlsx"
  try Data(bytes.starts(with: "PK".utf8) ? bytes : zipped(parts)).write(to: URL(filePath: path))
  defer { try? FileManager.default.removeItem(atPath: path) }
  _ = try TextSheet.all(inWorkbookAt: path) { _, _ in true }
}

/// A zip whose entries are stored as they are.
private func zipped(_ parts: [(name: String, content: [UInt8])]) -> [UInt8] {
  func little(_ number: Int, _ width: Int) -> [UInt8] {
    (0..<width).map { UInt8(truncatingIfNeeded: number >> (8 * $0)) }
  }
  func zeros(_ count: Int) -> [UInt8] { Array(repeating: 0, count: count) }
  var entries: [UInt8] = []
  var directory: [UInt8] = []
  for (name, content) in parts {
    let checksum = little(Int(crc32(0, content, UInt32(content.count))), 4)
    let size = little(content.count, 4)
    let header = Array([little(10, 2), zeros(8), checksum, size, size, little(name.utf8.count, 2), zeros(2)].joined())
    directory += [[0x50, 0x4B, 1, 2, 0, 0], header, zeros(10), little(entries.count, 4), Array(name.utf8)].joined()
    entries += [[0x50, 0x4B, 3, 4], header, Array(name.utf8), content].joined()
  }
  let count = little(parts.count, 2)
  let end = [
    [0x50, 0x4B, 5, 6], zeros(4), count, count, little(directory.count, 4), little(entries.count, 4), zeros(2),
  ]
  return entries + directory + end.joined()
}
