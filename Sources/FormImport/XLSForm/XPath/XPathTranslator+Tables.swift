import FormEngine

/// Some rows of a list of choices or of a CSV file, as `instance()` and `pulldata()` pick them.
struct Rows {
  let table: Table
  var conditions: [XPath]
  /// It is `nil` for the rows themselves.
  var column: String?
}

extension XPathTranslator {
  /// A condition that is no plain look-up is spelt out for each row.
  private static let mostRowsSpeltOut = 500

  func rows(ofInstance name: String, _ steps: [XPath.Step]) throws(Untranslatable) -> Rows {
    let named = steps.filter { $0.name != "." }
    guard named.prefix(2).map(\.name) == ["root", "item"], named.count <= 3 else {
      throw Untranslatable("has a path in instance() that is not /root/item[…]/column")
    }
    return Rows(
      table: form.tables.table(named: name, for: subject), conditions: named[1].predicates.flatMap(\.conjuncts),
      column: named.count == 3 ? named[2].name : nil)
  }

  func pulldata(_ arguments: [XPath]) throws(Untranslatable) -> XPathValue {
    let names = try arguments.prefix(3).map(value).compactMap(\.constantText)
    guard names.count == 3 else { throw Untranslatable("calls pulldata() with a file or a column that is not fixed") }
    let key = XPath.chain(
      .path(.context, [XPath.Step(name: names[2])]), [("=", .call("string", [arguments[3].outsideRows]))])
    return try firstValue(
      in: Rows(table: form.tables.table(named: names[0], for: subject), conditions: [key], column: names[1]))
  }

  func firstValue(in rows: Rows) throws(Untranslatable) -> XPathValue {
    guard let column = rows.column else { throw Untranslatable("reads a whole row of instance() as one value") }
    if let found = try lookUp(rows, as: column, kind: .text, summary: { FormValue($0[0].text(under: column)) }) {
      return XPathValue(found)
    }
    let cases = try spellOut(rows).map { (condition: $0.condition, result: Fragment.text($0.row.text(under: column))) }
    return XPathValue(.choosing(cases, otherwise: .text("")))
  }

  func aggregate(_ function: String, over rows: Rows, separator: Fragment) throws(Untranslatable) -> XPathValue {
    let column = rows.column ?? ""
    if function == "count", let found = try lookUp(rows, as: "count", kind: .number, summary: { FormValue($0.count) }) {
      return XPathValue(found.orZero, .whole)
    }
    let isText = function == "join" || function == "concat"
    let cells = try spellOut(rows).compactMap { row, condition -> Fragment? in
      let cell = XPathValue(.text(row.text(under: column)))
      if function != "count", cell.isBlank { return nil }
      return (isText || function.hasPrefix("count") ? cell.fragment : cell.number.fragment).only(if: condition)
    }
    guard !isText else { return XPathValue(Fragment.list(cells).call("join", .text, separator)) }
    var result = Fragment.list(cells).call(function.hasPrefix("count") ? "size" : function, .number)
    result.mayBeAbsent = function == "min" || function == "max"
    return XPathValue(computed: result, function.hasPrefix("count") ? .whole : .exact)
  }

  /// A filter's condition for each row that it can let through. Rows that agree in the columns read share one.
  func conditions(_ filter: [XPath], on rows: [Table.Row], of table: Table) throws(Untranslatable) -> [(
    row: Table.Row, condition: Fragment
  )] {
    let columns = filter.flatMap(\.columns).uniqued()
    warnOfMissing(columns, in: table)
    var known: [[String]: Fragment] = [:]
    var result: [(row: Table.Row, condition: Fragment)] = []
    for (index, row) in rows.enumerated() {
      let key = columns.map { $0 == "position()" ? String(index) : row.text(under: $0) }
      var inner = self
      inner.focus = .row(row, place: index + 1)
      let condition = if let same = known[key] { same } else { Fragment.all(try filter.map(inner.condition)) }
      known[key] = condition
      if condition.constant != false { result.append((row, condition)) }
    }
    return result
  }

  private func warnOfMissing(_ columns: [String], in table: Table) {
    for column in columns where column != "position()" && !table.headings.isEmpty && !table.hasColumn(column) {
      warn("reads the column '\(column.clipped())', which '\(table.name)' does not have; it reads as blank", as: .fault)
    }
  }

  private func spellOut(_ rows: Rows) throws(Untranslatable) -> [(row: Table.Row, condition: Fragment)] {
    let result = try conditions(rows.conditions, on: rows.table.rows, of: rows.table)
    guard result.count <= Self.mostRowsSpeltOut else {
      throw Untranslatable("picks from over \(Self.mostRowsSpeltOut) rows by something other than column = value")
    }
    return result
  }

  /// A datum of the rows whose columns equal some values, from a list in the form. It is `nil` for other conditions.
  private func lookUp(_ rows: Rows, as datum: String, kind: Fragment.Kind, summary: ([Table.Row]) -> FormValue)
    throws(Untranslatable) -> Fragment?
  {
    var keys: [(column: String, value: XPathValue)] = []
    for condition in rows.conditions {
      guard let (left, symbol, right) = condition.binary, symbol == "=", let column = left.column ?? right.column else {
        return nil
      }
      let other = left.column == nil ? left : right
      guard other.columns.isEmpty else { return nil }
      keys.append((column, try value(of: other)))
    }
    guard keys.contains(where: { $0.value.fragment.constant == nil }) else { return nil }
    warnOfMissing(keys.map(\.column) + (rows.column.map { [$0] } ?? []), in: rows.table)
    func key(of row: Table.Row) -> String {
      keys.map { column, value in
        let cell = row.text(under: column)
        return value.isNumber ? XPathValue.number(in: cell)?.text() ?? cell : cell
      }.joined(separator: "|")
    }
    let entries = rows.table.rows.grouped(by: key).map { (key: key(of: $0[0]), datum: summary($0)) }
    let name = ([rows.table.name, "by"] + keys.map(\.column)).joined(separator: "_")
    guard let (list, id) = form.lists.addLookup(named: name, datum: datum, entries: entries) else {
      return .absent(kind)
    }
    let texts = Array(keys.flatMap { [Fragment.text("|"), $0.value.text] }.dropFirst())
    return Fragment.text(list).call("lookup", .choice, texts.count == 1 ? texts[0] : .concatenating(texts)).member(
      id, kind)
  }
}

extension XPath {
  /// The same expression, for use inside a predicate: its relative paths still start from the question.
  fileprivate var outsideRows: XPath {
    mappingPaths { start, steps in .path(start == .context ? .current : start, steps) }
  }
}
