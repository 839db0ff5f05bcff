import FormEngine

/// The properties of a dynamic panel or matrix, which name the same things in two ways.
struct DynamicList {
  /// What the two call their properties, and what SurveyJS takes where those are not given.
  private struct Dialect {
    static let matrix = Dialect(
      unit: "Row", allowsAdding: "allowAddRows", allowsRemoving: "allowRemoveRows", initialCount: 2, mostItems: 1000)
    static let panel = Dialect(
      unit: "Panel", allowsAdding: "allowAddPanel", allowsRemoving: "allowRemovePanel", initialCount: 0, mostItems: 100)

    let unit: String
    let allowsAdding: String
    let allowsRemoving: String
    let initialCount: Int
    let mostItems: Int
  }

  let question: QuestionImporter
  private let isMatrix: Bool

  init(_ question: QuestionImporter) {
    self.question = question
    isMatrix = question.type == "matrixdynamic"
  }

  private var element: FormValue { question.element }
  private var context: ImportContext { question.context }
  private var dialect: Dialect { isMatrix ? .matrix : .panel }
  private var unit: String { dialect.unit }
  private var countName: String { unit.lowercased() + "Count" }

  var canGrow: Bool { element[dialect.allowsAdding] != false }

  /// The questions of an item, each with the default that a new item gives it.
  var elements: [FormValue] {
    let columns = (element["columns"].list ?? []).map { QuestionImporter.cell($0, in: element) }
    var own = element["templateElements"].list ?? []
    if isMatrix { own = columns + (element["detailElements"].list ?? []) }
    let defaults = element["default\(unit)Value"]
    return own.map { child in
      child.mappingQuestions { $0.with(FormValue(members: ["defaultValue": defaults.member($0.valueName ?? "")])) }
    }
  }

  var uniqueNames: [String] {
    let columns = (element["columns"].list ?? []).filter { $0["isUnique"] == true }
    return ([element["keyName"]] + columns.map { $0["name"] }).compactMap(\.string).uniqued()
  }

  func step(when: Fragment) -> FormValue {
    let id = context.uniqueID(for: question.key[0])
    return FormValue(members: [
      "id": FormValue(id), "key": id == question.key[0] ? nil : FormValue(question.key[0]),
      "title": question.text("title"), "text": question.text("description", as: .markdown),
      "when": when.written?.at(element["visibleIf"].offset),
    ]).at(element.offset)
  }

  /// The number of items, if another question gives it.
  var count: Fragment? {
    let source = element["bindings"][countName].string.map { FormValue("{\($0)}") } ?? element[countName + "Expression"]
    return context.expression(
      "count", of: ["count": source], owner: question.owner, otherwise: "people add the items themselves"
    )
    .flatMap { try? SurveyTranslator(context: context, owner: question.owner).number($0) }
  }

  func length(count: Fragment?, fields: [FormValue]) -> FormValue {
    if !element["defaultValue"].isEmptyAnswer {
      context.warn(question.owner, "has a default for the whole list; it is left out")
    }
    if let count { return ["count": FormValue(count.code)] }
    let initial = element[countName].looseNumber?.integer ?? dialect.initialCount
    var fewest = question.count("min\(unit)Count") ?? 0
    if element[dialect.allowsRemoving] == false { fewest = max(fewest, initial) }
    // Items that may all be left empty need not be in the data.
    let mayAllBeEmpty = fields.filter(\.isAsked).allSatisfy { $0["required"] == false }
    var least = mayAllBeEmpty ? 0 : min(Limits.items, fewest)
    if question.flag("isRequired") { least = max(least, 1) }
    if initial > least, fields.contains(where: { !$0["default"].isBlank }) {
      context.warn(question.owner, "starts with items that hold defaults; only the items that are added get them")
    }
    var most = max(initial, fewest)
    if canGrow { most = question.count("max\(unit)Count") ?? dialect.mostItems }
    return ["min": FormValue(least), "max": FormValue(min(Limits.items, max(1, least, most)))]
  }

  /// The rules on the whole list. A matrix whose rows are all empty has no answer.
  func checks(on list: Fragment, fields: [FormValue]) -> [FormValue] {
    let asked = fields.filter(\.isAsked)
    let cells = asked.compactMap { $0["id"].string }.map { Fragment($0, .text).isPresent }
    let mayBeEmpty = isMatrix && !asked.contains { $0["required"].isBlank && $0["when"].isBlank }
    let due = question.count("minRowCount") ?? 1
    let filled = mayBeEmpty ? list.call("count", .number, .any(cells)) : list.count
    let isAnswered = filled.compared(">=", Fragment(ExactDecimal(due)))
    let required = context.requirement(of: element, owner: question.owner)
    var holder: FormValue = [:]
    if required.constant == nil || required.constant == true && mayBeEmpty {
      let amount = due == 1 ? "one item" : "\(due) items"
      let message = question.text("requiredErrorText") ?? FormValue("Fill in at least \(amount)")
      holder.append(.check(.any([required.negated, isAnswered]), message: message), to: "checks")
    }
    var items = list
    items.kind = .list
    for validator in element["validators"].list ?? [] { question.add(validator, to: &holder, value: items) }
    return holder["checks"].list ?? []
  }
}
