import FormEngine

/// `batch --format csv`: a column for each answer. A repeat is one cell of JSON, since its length is not known ahead.
struct CSVResults: Sendable {
  static let leadingTitles = ["row", "outcome", "errors"]

  private typealias Column = (path: [String], isNumber: Bool, isJSON: Bool)

  private let columns: [Column]
  private let columnsByPath: [[String]: Int]

  init(_ form: CompiledForm) {
    func columns(of tree: KeyTree, at path: [String]) -> [Column] {
      guard tree.children.isEmpty else { return tree.children.flatMap { columns(of: $0, at: path + [$0.name]) } }
      if tree.item != nil { return [(path, isNumber: false, isJSON: true)] }
      guard tree.fields.contains(where: \.isOutput) else { return [] }
      let isNumber = tree.fields.allSatisfy { $0.shape.type == .number }
      return [(path, isNumber, isJSON: Self.hasCommas(in: tree))]
    }
    self.columns = columns(of: form.keys, at: [])
    columnsByPath = Dictionary(uniqueKeysWithValues: self.columns.enumerated().map { ($1.path, $0) })
  }

  /// Whether commas might not tell several choices apart on reading back.
  private static func hasCommas(in tree: KeyTree) -> Bool {
    tree.fields.contains { field in
      field.selection == .several
        && field.rules.choices?.choices.contains { $0.value.text?.contains(where: ",;[".contains) == true } != false
    }
  }

  /// Starts with a byte order mark, without which Excel misreads UTF-8.
  var header: String {
    "\u{FEFF}"
      + CSV.row((Self.leadingTitles + columns.map { $0.path.joined(separator: ".").printable }).map { ($0, false) })
  }

  private func place(_ value: FormValue, at path: [String], in values: inout [FormValue]) {
    if let column = columnsByPath[path] {
      values[column] = value
      return
    }
    for member in value.members ?? [] { place(member.value, at: path + [member.key], in: &values) }
  }

  func row(line: Int, result: FormResult?, errors: [AnswerError]) -> String {
    var values = [FormValue](repeating: .blank, count: columns.count)
    place(result?.answers ?? .blank, at: [], in: &values)
    let cells = zip(columns, values).map { column, value -> (String, Bool) in
      let isNumber = column.isNumber
      let needsJSON = (column.isJSON && value.list != nil) || value.members != nil
      if needsJSON { return (value.json, isNumber) }
      return (value.parts.compactMap(\.spelling).joined(separator: ", "), isNumber)
    }
    return CSV.row(
      [(String(line), true), (result?.outcome ?? "", false), (AnswerErrors(errors).description.printable, false)]
        + cells)
  }
}
