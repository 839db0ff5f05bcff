import FormEngine

/// Writes the choices of selects. A filter becomes a condition on each choice.
final class ChoiceWriter {
  /// The keys that give a field its choices, and what is known of them.
  struct Source {
    var settings: FormValue
    var names: SelectNames?
    /// The kind of one value.
    var kind = Fragment.Kind.choice
    /// When each choice is on offer, if it is not always.
    var conditions: [String: Fragment] = [:]
  }

  private typealias OfferedRows = [(row: Table.Row, condition: Fragment)]

  /// A list as the form has it.
  private struct List {
    var id = ""
    var names: [String] = []
    var conditions: [String: Fragment] = [:]
    let declared: Set<String>
    let areNumbers: Bool
  }

  /// A name with more digits than this stays a text.
  private static let longestNumber = 15

  private unowned let form: XLSFormWriter
  /// The lists that read no answers, by their names and the columns used.
  private var unfiltered: [[String]: List] = [:]
  private var isLookingUp = false

  init(form: XLSFormWriter) { self.form = form }

  func source(of node: SurveyNode, in reading: Reading) -> Source {
    if node.parameters["randomize"] == "true" { form.map.warn(node.subject, "choices in random order", as: .looks) }
    if node.row["appearance"]?.text.includes("search(") == true {
      reading.warn(
        node.subject(in: "appearance"), "takes its choices through search(); write select_one_from_file instead")
    }
    if let name = node.repeatedSource { return answers(to: name, for: node, in: reading) }
    let table = form.tables.table(named: node.listName, for: node.subject(in: "type"))
    let filtered = reading.translate("choice_filter", of: node, otherwise: "every choice is offered") {
      translator, filter in
      try translator.conditions([filter], on: table.rows, of: table)
    }
    if filtered?.isEmpty == true, !table.rows.isEmpty {
      reading.warn(
        node.subject(in: "choice_filter"), "has a filter that no choice passes; it is never asked", as: .fault)
      var source = source(of: node, in: table, offering: nil, reading: reading)
      source.settings.set("when", to: FormValue("false").at(node.subject(in: "choice_filter").origin))
      source.conditions = Dictionary(uniqueKeysWithValues: (source.names?.offered ?? []).map { ($0, .flag(false)) })
      return source
    }
    return source(of: node, in: table, offering: filtered, reading: reading)
  }

  /// A select's choices without its filter.
  func wholeList(of node: SurveyNode, in reading: Reading) -> SelectNames? {
    // A label of the list may show what is being looked up in it.
    guard node.repeatedSource == nil, !isLookingUp else { return nil }
    isLookingUp = true
    defer { isLookingUp = false }
    let table = form.tables.table(named: node.listName, for: node.subject(in: "type"))
    return source(of: node, in: table, offering: nil, reading: reading).names
  }

  private func source(of node: SurveyNode, in table: Table, offering filtered: OfferedRows?, reading: Reading) -> Source
  {
    let columns = Columns(of: node)
    if !table.headings.isEmpty, !table.hasColumn(columns.value) {
      reading.warn(node.subject(in: "type"), "needs the column '\(columns.value)', which \(table.name) does not have")
    }
    let list: List
    if let filtered {
      list = write(filtered, of: table, for: node, in: reading.section)
    } else {
      list = unfilteredList(of: table, for: node, in: reading.section)
    }
    var source = Source(settings: ["choices": FormValue(list.id)], conditions: list.conditions)
    guard !list.names.isEmpty else { return source }
    source.kind = list.areNumbers ? .number : .text
    source.names = SelectNames(
      of: node, listID: list.id, declared: list.declared, offered: list.names, areNumbers: list.areNumbers)
    return source
  }

  private func unfilteredList(of table: Table, for node: SurveyNode, in section: Section) -> List {
    let columns = Columns(of: node)
    let key = [table.name, columns.value, columns.label]
    if let known = unfiltered[key] { return known }
    let list = write(table.rows.map { ($0, .flag(true)) }, of: table, for: node, in: section)
    if !table.rows.contains(where: \.showsAnswers) { unfiltered[key] = list }
    return list
  }

  private func write(_ offered: OfferedRows, of table: Table, for node: SurveyNode, in section: Section) -> List {
    let columns = Columns(of: node)
    let declared = Set(table.rows.map(columns.name)).subtracting([""])
    let areNumbers = declared.allSatisfy { name in
      name.utf8.count <= Self.longestNumber && XPathValue.number(speltAs: name) != nil
    }
    var list = List(declared: declared, areNumbers: areNumbers)
    var choices: [FormValue] = []
    for rows in offered.grouped(by: { columns.name(in: $0.row) }) {
      let name = columns.name(in: rows[0].row)
      guard !name.isEmpty else { continue }
      let value = areNumbers ? FormValue(.number(name)) : FormValue(name)
      let condition = rows.count == 1 ? rows[0].condition : .any(rows.map(\.condition))
      var choice = choice(value, from: rows, labelledBy: columns.label, of: node, in: section)
      choice.set("when", to: condition.written)
      choices.append((choice.members?.count == 1 ? value : choice).at(rows[0].row.origin))
      list.names.append(name)
      if condition.constant == nil { list.conditions[name] = condition }
    }
    let stem = Tables.isFile(table.name) ? String(table.name.prefix { $0 != "." }) : table.name
    list.id = form.lists.add(choices, named: stem, for: node.id)
    return list
  }

  /// Rows that share a name make one choice.
  private func choice(
    _ value: FormValue, from rows: OfferedRows, labelledBy column: String, of node: SurveyNode, in section: Section
  ) -> FormValue {
    let texts = TextWriter(form: form, section: section)
    let spelling = FormValue(Texts.literal(value.spelling ?? ""))
    func label(of row: Table.Row) -> FormValue { texts.text(column, in: row, readBy: node, as: .plain) ?? spelling }
    let label = rows.count == 1 ? label(of: rows[0].row) : merged(rows.map { ($0.condition, label(of: $0.row)) })
    return FormValue(members: [
      "value": value, "label": label == spelling ? nil : label, "image": texts.image(in: rows[0].row),
    ])
  }

  /// The label of whichever row is on offer. Those that are on offer together stand side by side.
  private func merged(_ labels: [(condition: Fragment, text: FormValue)]) -> FormValue {
    let language = form.languages.main
    let cases = labels.grouped(by: \.condition.code).map { alike in
      (alike[0].condition, Texts.joined(alike.map(\.text).uniqued(), separator: " / ", language: language) ?? "")
    }
    return Texts.choosing(cases, language: language)
  }

  /// `select_one ${name}` offers the answers to a question in a repeat.
  private func answers(to name: String, for node: SurveyNode, in reading: Reading) -> Source {
    let translator = XPathTranslator("type", of: node, in: reading)
    func offered(filter: XPath?) throws(Untranslatable) -> Fragment {
      var nodes = NodeSet(target: try translator.node(named: name))
      guard let repeated = nodes.target.repeats.last else {
        throw Untranslatable("offers ${\(name)}, which is in no repeat")
      }
      nodes.reentered = [repeated]
      // In the filter, the repeat's own questions are those of the item on offer.
      nodes.predicates[repeated] = filter.map { [$0.relative(to: repeated, in: form.tree)] }
      guard let items = try translator.items(in: nodes), items.isSeveral else {
        throw Untranslatable("picks one item by its place")
      }
      let own = translator.cell(of: nodes.target)
      guard items.fragment.constant == nil, !own.isBlank else { return Fragment("[]", .list) }
      let value = own.kind == .number ? own.fragment : own.text
      return items.fragment.member(form.column(holding: value, of: nodes.target), .list)
    }
    let filtered = reading.translate("choice_filter", of: node, otherwise: "every choice is offered") {
      try offered(filter: $1)
    }
    do {
      let list = if let filtered { filtered } else { try offered(filter: nil) }
      return Source(settings: ["choicesFrom": FormValue(list.code)])
    } catch {
      translator.warn(error.reason + "; it is never asked")
      return Source(settings: ["choices": []])
    }
  }
}

/// The columns that hold a choice's name and its label. A file may have others than the usual.
private struct Columns {
  let value: String
  let label: String

  init(of node: SurveyNode) {
    value = node.parameters["value"] ?? "name"
    label = node.parameters["label"]?.lowercased() ?? "label"
  }

  func name(in row: Table.Row) -> String { row.text(under: value) }
}

extension Table.Row {
  fileprivate var showsAnswers: Bool {
    translations(of: "label").contains { $0.cell.text.utf8.contains(UInt8(ascii: "$")) }
  }
}

extension XPath {
  fileprivate func relative(to repeated: SurveyNode, in tree: SurveyTree) -> XPath {
    mappingPaths { start, steps in
      guard case .reference(let name) = start, let target = tree.nodes(named: name).first, target.isWithin(repeated)
      else { return .path(start, steps) }
      return .path(.context, Step.path(to: target, from: repeated) + steps)
    }
  }
}
