import FormEngine

/// The rows of the survey sheet, nested in their groups and repeats.
struct SurveyTree {
  private static let deepest = 32

  let root = SurveyNode(Table.Row([:], origin: .unknown), type: .group, name: "data")
  /// The lists that `or_other` adds a choice to.
  private(set) var listsWithOther: [(name: String, origin: Origin)] = []
  private var nodesByName: [String: [SurveyNode]] = [:]
  private var open: SurveyNode
  private let map: CellMap

  init(_ table: Table, map: CellMap) {
    self.map = map
    open = root
    for row in table.rows where row["disabled"]?.flag != true { read(row) }
    for unclosed in ([open] + open.ancestors).dropLast() {
      let end = unclosed.type == .group ? "end_group" : "end_repeat"
      map.fail(.syntax, "the \(unclosed.subject.name) has no '\(end)'", at: unclosed.row.origin)
    }
  }

  /// The nodes that `${name}` could mean.
  func nodes(named name: String) -> [SurveyNode] { nodesByName[name] ?? [] }
  var names: [String] { nodesByName.keys.sorted() }

  private mutating func read(_ row: Table.Row) {
    guard let cell = row["type"] else {
      // A row with neither a type nor a name is a remark.
      if let name = row["name"] {
        map.warn(Subject("'\(name.text.clipped())'", at: row.origin), "has no type; it is left out")
      }
      return
    }
    let words = cell.text.words
    switch words.joined(separator: "_").lowercased() {
    case "end_group": return close(.group, at: cell)
    case "end_repeat", "end_lgroup", "end_looped_group": return close(.repeated, at: cell)
    default: break
    }
    guard let (type, rest) = QuestionType.read(words) else {
      let nearest = words[0].lowercased().nearest(in: QuestionType.usualNames + ["end_group", "end_repeat"])
      return map.fail(
        .invalidValue, "there is no type '\(cell.text.clipped())'", at: cell.origin,
        suggestion: nearest.map { "did you mean '\($0)'?" })
    }
    if type.hasChoices, rest.isEmpty {
      return map.fail(.missingKey, "'\(cell.text.clipped())' needs the name of a list after it", at: cell.origin)
    }
    let name = row["name"]?.text ?? nameOfUnnamed(type, at: row.origin)
    let node = SurveyNode(row, type: type, name: name, listName: rest.first ?? "")
    if type == .repeated { addCount(before: node) }
    add(node)
    if type.hasChoices, rest.count > 1, rest.last?.lowercased().hasSuffix("other") == true { addOther(after: node) }
    guard type.isContainer else { return }
    if node.ancestors.count == Self.deepest {
      map.fail(.limit, "groups are nested more than \(Self.deepest) deep", at: row.origin)
    }
    if node.ancestors.count <= Self.deepest { open = node }
  }

  /// Only a note, and what ODK records by itself, can do without a name.
  private func nameOfUnnamed(_ type: QuestionType, at origin: Origin) -> String {
    if type != .note, type != .recording { map.fail(.missingKey, "this row has a type but no name", at: origin) }
    return "row_\(map.place(of: origin)?.line ?? 0)"
  }

  private mutating func add(_ node: SurveyNode) {
    if let twin = open.child(named: node.name), let line = map.place(of: twin.row.origin)?.line {
      map.fail(
        .duplicate, "the name '\(node.name.clipped())' is already used in this group, in row \(line)",
        at: node.subject(in: "name").origin)
    }
    open.add(node)
    nodesByName[node.name, default: []].append(node)
  }

  /// ODK's data holds a count that is more than `${name}`, as a calculate of its own.
  private mutating func addCount(before repeated: SurveyNode) {
    guard let cell = repeated.row["repeat_count"], open.child(named: repeated.name + "_count") == nil else { return }
    let isOneReference = cell.text.hasPrefix("${") && cell.text.firstIndex(of: "}") == cell.text.indices.last
    guard !isOneReference else { return }
    let count = SurveyNode(
      Table.Row(["calculation": cell.text], origin: cell.origin), type: .calculate, name: repeated.name + "_count")
    add(count)
    repeated.count = count
  }

  private mutating func addOther(after select: SurveyNode) {
    let origin = select.subject(in: "type").origin
    let row = Table.Row(
      ["label": "Specify other.", "relevant": "selected(../\(select.name), 'other')"], origin: origin)
    add(SurveyNode(row, type: .text, name: select.name + "_other"))
    listsWithOther.append((select.listName, origin))
  }

  private mutating func close(_ type: QuestionType, at cell: Cell) {
    guard let parent = open.parent else {
      return map.fail(.syntax, "'\(cell.text)' has nothing to end", at: cell.origin)
    }
    if open.type != type { map.fail(.syntax, "'\(cell.text)' cannot end the \(open.subject.name)", at: cell.origin) }
    open = parent
  }

  /// Groups add no level to the data, so a name that two of them share is known by its path.
  func assignKeys(in scope: SurveyNode, ids: inout Identifiers) {
    func members(of group: SurveyNode, path: [String]) -> [(node: SurveyNode, path: [String])] {
      group.children.flatMap { child -> [(node: SurveyNode, path: [String])] in
        guard child.type == .group else { return [(child, path + [child.name])] }
        return members(of: child, path: path + [child.name])
      }
    }
    for sharing in members(of: scope, path: []).grouped(by: \.node.name) {
      for (node, path) in sharing {
        if sharing.count > 1 {
          node.key = path.joined(separator: "/")
          node.id = ids.make(from: path.suffix(2).joined(separator: "_"))
        } else {
          node.key = node.name
          node.id = ids.make(from: node.name)
        }
        if node.type == .repeated { assignKeys(in: node, ids: &ids) }
      }
    }
  }
}
