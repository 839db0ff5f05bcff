import FormEngine

/// Dynamic panels and matrices.
extension PageImporter {
  func add(repeating question: QuestionImporter) {
    flush()
    let element = question.element
    let unit = question.type == "paneldynamic" ? "Panel" : "Row"
    let id = context.uniqueID(for: question.key[0])
    let countName = unit.lowercased() + "Count"
    let title = question.text("title") ?? page.title
    let text = question.text("description")
    let bound =
      element["bindings"][countName].string.map { ["count": FormValue("{\($0)}")] as FormValue } ?? [
        "count": element[countName + "Expression"]
      ]
    let count = context.expression(
      "count", of: bound, owner: question.owner, otherwise: "people add the items themselves"
    )
    .flatMap { try? SurveyTranslator(context: context, owner: question.owner).number($0) }
    if !element["validators"].isEmptyAnswer || !element["defaultValue"].isEmptyAnswer || !element["requiredIf"].isBlank
    {
      context.warn(question.owner, "has validators, a default or requiredIf on the whole list; they are left out")
    }
    context.beginRepeat()
    let heading = context.joined(
      [question.text("templateTitle"), question.text("templateDescription")], separator: "\n")
    let note = heading.map {
      ["id": FormValue(context.uniqueID(for: id + "_title")), "type": "note", "label": $0] as FormValue
    }
    let columns = (element["columns"].list ?? []).map { QuestionImporter.cell($0, in: element) }
    add(
      elementsOf: unit == "Row" ? ["elements": FormValue(columns + (element["detailElements"].list ?? []))] : element,
      shown: .flag(true), inherited: [:])
    let uniqueName = element["keyName"].string ?? columns.first { $0["isUnique"] == true }?["name"].string
    let unique = uniqueName.flatMap { context.lookUp("row." + $0.caseless) }.map { FormValue([FormValue($0.code)]) }
    context.endRepeat(id: id, key: question.key[0], isKept: !fields.isEmpty)
    guard !fields.isEmpty else { return context.warn(question.owner, "has nothing to ask; it is left out") }
    let initial = element[countName].looseNumber?.integer ?? (unit == "Row" ? 2 : 0)
    let isFixed = element[unit == "Row" ? "allowAddRows" : "allowAddPanel"] == false
    let asked = fields.filter { $0["type"] != "note" && $0["value"].isBlank }
    // Items that may all be left empty need not be in the data.
    let needed = asked.allSatisfy { $0["required"] == false } ? 0 : question.count("min\(unit)Count") ?? 0
    let least = min(Limits.items, max(needed, question.flag("isRequired") ? 1 : 0))
    if initial > least, fields.contains(where: { $0["default"] != .blank }) {
      context.warn(question.owner, "starts with items that hold defaults; only the items that are added get them")
    }
    let most = min(
      Limits.items,
      max(
        1, least,
        isFixed
          ? max(initial, question.count("min\(unit)Count") ?? 0)
          : question.count("max\(unit)Count") ?? (unit == "Row" ? 1000 : 100))
    )
    var repetition: FormValue =
      count.map { ["count": FormValue($0.code)] } ?? ["min": FormValue(least), "max": FormValue(most)]
    repetition.set("unique", to: unique)
    add(
      step: FormValue(members: [
        "id": FormValue(id), "key": id == question.key[0] ? nil : FormValue(question.key[0]), "title": title,
        "text": text,
        "when": Fragment.all([page.shown, question.shown]).written, "repeat": repetition,
        "fields": FormValue([note].compactMap { $0 } + fields),
      ]))
    fields = question.totals()
  }
}
