import FormEngine

/// Some rows of a list of choices or of a CSV file, as `instance()` and `pulldata()` pick them.
struct Rows {
  let table: Table
  var conditions: [XPath]
  /// It is `nil` for the rows themselves.
  var column: String?
  /// Which of the rows that meet the conditions is meant, from 1.
  var place: Fragment?
}

extension XPathTranslator {
  /// A condition that is no plain look-up is spelt out for each row.
  private static let mostRowsSpeltOut = 500

  func rows(ofInstance name: String, _ steps: [XPath.Step]) throws(Untranslatable) -> Rows {
    let named = steps.filter { $0.name != "." }
    guard named.prefix(2).map(\.name) == ["root", "item"], named.count <= 3 else {
      throw Untranslatable("has a path in instance() that is not /root/item[…]/column")
    }
    var predicates = named[1].predicates
    var place: Fragment?
    if case .number(let number) = predicates.last {
      warnOfBarePlace()
      place = Fragment(number)
    } else if predicates.count > 1, let (left, symbol, right) = predicates.last?.binary,
      case .call("position", _) = left, symbol == "=", right.columns.isEmpty
    {
      place = try value(of: right).truncated.fragment
    }
    if place != nil { predicates.removeLast() }
    guard !predicates.dropFirst().flatMap(\.columns).contains("position()") else { throw Self.placeAmongFiltered }
    return Rows(
      table: form.tables.table(named: name, for: subject), conditions: predicates.flatMap(\.conjuncts),
      column: named.count == 3 ? named[2].name : nil, place: place)
  }

  func pulldata(_ arguments: [XPath]) throws(Untranslatable) -> XPathValue {
    let names = try arguments.prefix(3).map(value).compactMap(\.constantText)
    guard names.count == 3 else { throw Untranslatable("calls pulldata() with a file or a column that is not fixed") }
    let table = form.tables.table(named: names[0], for: subject)
    let column = XPath.path(.context, [XPath.Step(name: table.column(speltAs: names[2]))])
    let key = XPath.chain(column, [("=", .call("string", [arguments[3].outsideRows]))])
    return try firstValue(in: Rows(table: table, conditions: [key], column: table.column(speltAs: names[1])))
  }

  func firstValue(in rows: Rows) throws(Untranslatable) -> XPathValue {
    guard let column = rows.column else { throw Untranslatable("reads a whole row of instance() as one value") }
    if let found = try lookUp(rows, as: column, kind: .text, summary: { FormValue($0[0].text(under: column)) }) {
      return XPathValue(found)
    }
    let cases = try spellOut(rows).map { (condition: $0.condition, result: Fragment.text($0.row.text(under: column))) }
    guard let place = rows.place else { return XPathValue(.choosing(cases, otherwise: .text(""))) }
    return XPathValue(
      Fragment.list(cases.map { $0.result.only(if: $0.condition) }).element(at: place.adding(-1), .text))
  }

  func aggregate(_ function: String, over rows: Rows, separator: Fragment) throws(Untranslatable) -> XPathValue {
    guard rows.place == nil else { throw Self.placeAmongFiltered }
    let column = rows.column ?? ""
    if function == "count", let found = try lookUp(rows, as: "count", kind: .number, summary: { FormValue($0.count) }) {
      return XPathValue(found.orZero, .whole)
    }
    func cells(_ convert: (XPathValue) -> Fragment) throws(Untranslatable) -> Fragment {
      let cells = try spellOut(rows).compactMap { row, condition -> Fragment? in
        let cell = XPathValue(.text(row.text(under: column)))
        if function != "count", cell.isBlank { return nil }
        return convert(cell).only(if: condition)
      }
      return .list(cells)
    }
    switch function {
    case "join", "concat": return XPathValue(try cells(\.fragment).call("join", .text, separator))
    case "count", "count-non-empty":
      var size = try cells(\.fragment).call("size", .number)
      size.mayBeAbsent = false
      return XPathValue(computed: size, .whole)
    default:
      var result = try cells(\.number.fragment).call(function, .number)
      result.mayBeAbsent = function == "min" || function == "max"
      return XPathValue(computed: result, .exact)
    }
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
    let equalities = rows.conditions.compactMap(\.equalityWithColumn)
    guard equalities.count == rows.conditions.count, !equalities.isEmpty else { return nil }
    let keys = try equalities.map { each throws(Untranslatable) in
      (column: each.column, value: try value(of: each.other))
    }
    warnOfMissing(keys.map(\.column) + (rows.column.map { [$0] } ?? []), in: rows.table)
    func key(of row: Table.Row) -> String {
      keys.map { column, value in
        let cell = row.text(under: column)
        guard value.isNumber else { return cell }
        return XPathValue.number(in: cell)?.text() ?? cell
      }.joined(separator: "|")
    }
    let entries = rows.table.rows.grouped(by: key).flatMap { alike -> [(key: String, datum: FormValue)] in
      guard rows.place != nil else { return [(key(of: alike[0]), summary(alike))] }
      return alike.indices.map { (key(of: alike[0]) + "|\($0 + 1)", summary([alike[$0]])) }
    }
    let parts = keys.map(\.value.text) + (rows.place.map { [XPathValue($0).text] } ?? [])
    var sought = parts[0]
    if parts.count > 1 { sought = .concatenating(Array(parts.flatMap { [Fragment.text("|"), $0] }.dropFirst())) }
    func entry(for key: String) -> Fragment {
      entries.first { $0.key == key }.map { Fragment(constant: $0.datum) } ?? .absent(kind)
    }
    if let fixed = sought.constant?.string { return entry(for: fixed) }
    var nameParts = [rows.table.name, "by"] + keys.map(\.column)
    if rows.place != nil { nameParts.append("place") }
    let list = form.lists.addLookup(named: nameParts.joined(separator: "_"), datum: datum, entries: entries)
    let found =
      list.map { Fragment.text($0.list).call("lookup", .choice, sought).member($0.datum, kind) } ?? .absent(kind)
    // A blank equals an empty cell, and no list can have that as a value.
    let forBlank = entry(for: "")
    guard forBlank.constant?.isBlank != true else { return found }
    return .choosing([(sought.isPresent, found)], otherwise: forBlank)
  }
}

extension XPath {
  /// The parts of `column = value`.
  fileprivate var equalityWithColumn: (column: String, other: XPath)? {
    guard let (left, symbol, right) = binary, symbol == "=", let column = left.column ?? right.column else {
      return nil
    }
    let other = left.column == nil ? left : right
    guard other.columns.isEmpty else { return nil }
    return (column, other)
  }

  /// The same expression, for use inside a predicate: its relative paths still start from the question.
  fileprivate var outsideRows: XPath {
    mappingPaths { start, steps in .path(start == .context ? .current : start, steps) }
  }
}
