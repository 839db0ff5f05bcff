import FormEngine

/// The properties of a dynamic panel or matrix, which name the same things in two ways.
struct DynamicList {
  let question: QuestionImporter
  private let isMatrix: Bool

  init(_ question: QuestionImporter) {
    self.question = question
    isMatrix = question.type == "matrixdynamic"
  }

  private var element: FormValue { question.element }
  private var context: ImportContext { question.context }
  private var unit: String { isMatrix ? "Row" : "Panel" }
  private var countName: String { unit.lowercased() + "Count" }

  var canGrow: Bool { element[isMatrix ? "allowAddRows" : "allowAddPanel"] != false }

  /// The questions of an item, each with the default that a new item gives it.
  var elements: [FormValue] {
    let columns = (element["columns"].list ?? []).map { QuestionImporter.cell($0, in: element) }
    let own = isMatrix ? columns + (element["detailElements"].list ?? []) : element["templateElements"].list ?? []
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
    let initial = element[countName].looseNumber?.integer ?? (isMatrix ? 2 : 0)
    let canShrink = element[isMatrix ? "allowRemoveRows" : "allowRemovePanel"] != false
    let fewest = max(question.count("min\(unit)Count") ?? 0, canShrink ? 0 : initial)
    // Items that may all be left empty need not be in the data.
    let needed = fields.filter(\.isAsked).allSatisfy { $0["required"] == false } ? 0 : fewest
    let least = min(Limits.items, max(needed, question.flag("isRequired") ? 1 : 0))
    if initial > least, fields.contains(where: { !$0["default"].isBlank }) {
      context.warn(question.owner, "starts with items that hold defaults; only the items that are added get them")
    }
    let most = canGrow ? question.count("max\(unit)Count") ?? (isMatrix ? 1000 : 100) : max(initial, fewest)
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
      let message =
        question.text("requiredErrorText") ?? FormValue("Fill in at least " + (due == 1 ? "one item" : "\(due) items"))
      holder.append(.check(.any([required.negated, isAnswered]), message: message), to: "checks")
    }
    var items = list
    items.kind = .list
    for validator in element["validators"].list ?? [] { question.add(validator, to: &holder, value: items) }
    return holder["checks"].list ?? []
  }
}
