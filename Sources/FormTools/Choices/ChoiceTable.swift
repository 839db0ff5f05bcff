import FormEngine

/// Choices in rows. A column is the value, the label, the help or a datum.
struct ChoiceTable {
  /// The titles that can head each, the likeliest first.
  private static let valueTitles = ["value", "code", "id", "key", "name"]
  private static let labelTitles = ["label", "name", "title", "text"]

  private let titles: [String]
  private let rows: [[String]]
  private var separator = UInt8(ascii: "\t")

  /// In a line, a label and then help may follow the value, after tabs.
  init(lines: [String]) {
    titles = ["value", "label", "help"]
    rows = lines.map { line in
      line.unicodeScalars.split(separator: "\t", maxSplits: 2, omittingEmptySubsequences: false).map { String($0) }
    }
  }

  /// It is `nil` if the text is no table.
  init?(_ text: String, isNamedAsTable: Bool) throws(UnusableTable) {
    // Only a file that is named as a table can have one column, and so no separator in it.
    let separators = ",;\t|".utf8.filter { isNamedAsTable || text.utf8.contains($0) }
    let readings = separators.map { SeparatedRows(text, separator: $0) }
    let best = readings.compactMap { rows in
      Self.header(in: rows, isNamedAsTable: isNamedAsTable).map { (rows: rows, header: $0) }
    }
    .max { $0.rows.width(at: $0.header) < $1.rows.width(at: $1.header) }
    if let best {
      titles = best.rows.cells[best.header] ?? []
      rows = try best.rows.whole(from: best.header + 1)
      separator = best.rows.separator
    } else if isNamedAsTable {
      guard !readings.contains(where: \.hasSeveralColumns) else {
        throw UnusableTable("has several columns, so it needs a header with 'value' and perhaps 'label'")
      }
      titles = ["value"]
      rows = try readings[0].whole(from: 0)
    } else {
      return nil
    }
  }

  /// Only titles, which fill one cell, may stand above a header. It takes more than one likely word to make one, since
  /// `ID,Idaho` is a choice.
  private static func header(in rows: SeparatedRows, isNamedAsTable: Bool) -> Int? {
    guard let index = rows.cells.indices.first(where: { rows.width(at: $0) > 1 }) else {
      let title = rows.cells.first??.first?.caseless ?? ""
      return isNamedAsTable && valueTitles.contains(title) ? 0 : nil
    }
    let titles = Set((rows.cells[index] ?? []).map(\.caseless))
    guard isNamedAsTable else {
      let mayBeLine = rows.separator == UInt8(ascii: "\t")
      let isHeader = titles.contains("value") && (!mayBeLine || titles.contains("label"))
      return isHeader ? index : nil
    }
    let known = titles.intersection(valueTitles + labelTitles)
    let hasLikelyTitles = known.count > 1 && !known.isDisjoint(with: valueTitles)
    return titles.contains("value") || hasLikelyTitles ? index : nil
  }

  func choices(like examples: [FormValue]) throws(UnusableTable) -> [FormValue] {
    let names = titles.map(\.caseless)
    let value = Self.valueTitles.lazy.compactMap(names.firstIndex).first ?? 0
    let label = Self.labelTitles.lazy.compactMap(names.firstIndex).first { $0 != value }
    let help = names.firstIndex(of: "help")
    let values = try column(value, like: examples.first.map { $0.member("value") ?? $0 } ?? "")
    let known = examples.flatMap { $0["data"].members ?? [] }
    var data: [(key: String, cells: [FormValue?])] = []
    for index in names.indices where ![value, label, help].contains(index) && !names[index].isEmpty {
      let example = known.first { $0.key.caseless == names[index] }
      data.append((example?.key ?? titles[index].trimmed, try column(index, like: example?.value)))
    }
    return try rows.indices.map { row throws(UnusableTable) in
      guard rows[row].dropFirst(titles.count).allSatisfy(\.isBlank), let value = values[row] else {
        let fault = values[row] == nil ? "no value" : "more cells than the header"
        throw UnusableTable("has a row with \(fault): \(rows[row].joined(separator: ", ").clipped())")
      }
      let constants = data.compactMap { key, cells in cells[row].map { FormValue.Member(key, $0) } }
      return FormValue(members: [
        "value": value, "label": cell(row, label).map { FormValue($0) }, "help": cell(row, help).map { FormValue($0) },
        "data": constants.isEmpty ? nil : FormValue(.object(constants)),
      ])
    }.uniqued()
  }

  private func cell(_ row: Int, _ column: Int?) -> String? {
    guard let column, column < rows[row].count, !rows[row][column].isBlank else { return nil }
    return rows[row][column].trimmed
  }

  /// A column's cells with the type of an example. With none, they are numbers if all of them can be.
  private func column(_ index: Int, like example: FormValue?) throws(UnusableTable) -> [FormValue?] {
    let cells = rows.indices.map { cell($0, index) }
    let hasDecimalComma = mayHaveDecimalComma(cells.compactMap { $0 })
    func number(in text: String) -> FormValue? { Self.number(in: text, withDecimalComma: hasDecimalComma) }
    let areNumbers = example == nil && cells.allSatisfy { $0.map { number(in: $0) != nil } ?? true }
    let wantsTyped = areNumbers || (example != nil && example?.string == nil)
    guard wantsTyped else { return cells.map { $0.map { FormValue($0) } } }
    let areFlags = example?.bool != nil
    return try cells.map { text throws(UnusableTable) in
      guard let text else { return nil }
      if let value = areFlags ? Bool(text.caseless).map({ FormValue($0) }) : number(in: text) { return value }
      let wanted = areFlags ? "true or false" : "a plain number, such as 1500 or 4.5"
      throw UnusableTable("has '\(text.clipped())' under '\(titles[index].clipped())', where the form needs \(wanted)")
    }
  }

  /// Semicolons are what a spreadsheet writes where the comma is taken, unless a number shows that it is not.
  private func mayHaveDecimalComma(_ cells: [String]) -> Bool {
    guard separator != UInt8(ascii: ",") else { return false }
    if cells.contains(where: { $0.contains(",") }) { return true }
    let hasDecimalPoint = cells.contains { $0.contains(".") && $0.split(separator: ".").last?.count != 3 }
    return separator == UInt8(ascii: ";") && !hasDecimalPoint
  }

  /// A leading zero makes a code. Where the comma is in use, `1,500` and `1.500` could each be read in two ways.
  private static func number(in text: String, withDecimalComma: Bool) -> FormValue? {
    let parts = text.split(separator: ",", omittingEmptySubsequences: false)
    if withDecimalComma, text.contains(".") || parts.count == 2 && parts[1].count == 3 { return nil }
    let value = try? FormValue(json: withDecimalComma ? parts.joined(separator: ".") : text)
    return value?.string == nil && value?.decimal != nil ? value : nil
  }
}
