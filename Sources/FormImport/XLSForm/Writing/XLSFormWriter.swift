import FormEngine

/// Goes through the survey in order, and writes the form.
final class XLSFormWriter {
  let tree: SurveyTree
  let tables: Tables
  let languages: Languages
  let settings: Table.Row?
  let map: CellMap
  let hasMultilineAnswers: Bool

  /// How deep the expressions that are being translated are nested, all together.
  var depth = 0
  var ids = Identifiers()
  var lists = NamedLists()
  private(set) lazy var choices = ChoiceWriter(form: self)
  private(set) lazy var calculates = Calculates(in: self)
  private(set) lazy var inputs = Inputs(in: self)
  var placements: [SurveyNode: Placement] = [:]
  private(set) var sections: [SurveyNode: Section] = [:]

  private let top: Section
  private var open: Section
  /// The ids of the fields that only serve other expressions, by their question and expression.
  private var helpers: [SurveyNode: [String: String]] = [:]
  /// The ids of the calculates that hold the place of their item.
  private var places: Set<String> = []
  private var suggestionsLeft = 20

  init(tree: SurveyTree, tables: Tables, languages: Languages, settings: Table.Row?, map: CellMap) {
    self.tree = tree
    self.tables = tables
    self.languages = languages
    self.settings = settings
    self.map = map
    hasMultilineAnswers = tree.root.descendants.contains(where: \.isMultiline)
    top = Section(tree.root, in: nil, step: [:])
    open = top
    tree.assignKeys(in: tree.root, ids: &ids)
  }

  func form(id: String) -> FormValue {
    write(childrenOf: tree.root)
    calculates.placeRest()
    var writer = StepWriter(ids: ids)
    let steps = writer.named(writer.contents(of: top))
    return FormValue(members: [
      "format": 1, "id": FormValue(settings?["form_id"]?.text ?? id), "version": version,
      "title": settings?["form_title"].map { FormValue(Texts.literal($0.text)) }, "language": FormValue(languages.main),
      "markup": "markdown", "inputs": inputs.all.isEmpty ? nil : FormValue(inputs.all),
      "steps": steps == [] ? [["id": "empty"]] : steps, "lists": lists.written,
    ])
  }

  /// ODK takes any text as a version, and a form here only a positive number.
  private var version: FormValue? {
    guard let number = settings?["version"].flatMap({ Int($0.text) }), (1...Int(Int32.max)).contains(number) else {
      return nil
    }
    return FormValue(number)
  }

  private func write(childrenOf container: SurveyNode) {
    for node in container.children {
      if node.type.isContainer {
        write(container: node)
      } else if node.isComputed {
        calculates.place(node)
      } else {
        QuestionWriter(node: node, form: self, section: open).write()
      }
      calculates.placeReady()
    }
  }

  private func write(container node: SurveyNode) {
    let outer = open
    let writer = ContainerWriter(node: node, form: self, outer: outer)
    let section = writer.open()
    sections[node] = section
    open = section
    write(childrenOf: node)
    writer.finish(section)
    assert(open === section, "inner sections are closed before the one around them")
    section.isOpen = false
    open = outer
    outer.add(section)
    calculates.noteWritten(node)
  }

  func record(_ placement: Placement, for node: SurveyNode) {
    placements[node] = placement
    if placement.fields.first?["value"] == "index" { places.insert(node.id) }
    calculates.noteWritten(node)
  }

  /// The innermost group around a question that is still open.
  func openSection(around node: SurveyNode) -> Section { open.chain.first { node.isWithin($0.node) } ?? top }

  /// Whether a question applies wherever another does.
  func applies(_ target: SurveyNode, wherever reader: SurveyNode) -> Bool {
    ([target] + target.ancestors).allSatisfy { $0.row["relevant"] == nil || $0 !== reader && reader.isWithin($0) }
  }

  /// The id of a field that holds a question's value in another form, for reading it across items.
  func column(holding value: Fragment, of node: SurveyNode) -> String {
    guard value.code != node.id, let placement = placements[node] else { return node.id }
    return helperField(of: node, named: "as_\(value.kind)", holding: XPathValue(value)) { placement.fields.append($0) }
  }

  /// The place of the item of a repeat, for reading it from a repeat inside.
  func placeOfItem(in repeated: SurveyNode) -> Fragment {
    guard let section = sections[repeated] else { return .absent(.number) }
    let id = helperField(of: repeated, named: "position", holding: XPathValue(Fragment("index", .number), .whole)) {
      section.entries.insert(.fields(FieldRun([$0])), at: 0)
    }
    return Fragment(id, .number)
  }

  /// Whether an expression is `index`, or a calculate that always holds it.
  func isPlaceOfItem(_ value: Fragment) -> Bool {
    value.code == "index" || !value.mayBeAbsent && places.contains(value.code)
  }

  private func helperField(of node: SurveyNode, named name: String, holding value: XPathValue, add: (FormValue) -> Void)
    -> String
  {
    if let id = helpers[node]?[value.fragment.code] { return id }
    let id = ids.make(from: "\(node.id)_\(name)")
    helpers[node, default: [:]][value.fragment.code] = id
    let holder = ComputedWriter.holder(of: value, mayHaveLines: hasMultilineAnswers)
    add(FormValue(members: ["id": FormValue(id)]).with(holder).with(["output": false]).at(node.row.origin))
    return id
  }

  /// Finding a name that is near takes time, so only the first few slips get one.
  func name(near slip: String, in names: @autoclosure () -> [String]) -> String? {
    suggestionsLeft -= 1
    guard suggestionsLeft >= 0 else { return nil }
    return slip.nearest(in: names())
  }
}
