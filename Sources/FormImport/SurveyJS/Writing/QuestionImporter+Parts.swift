import FormEngine

extension QuestionImporter {
  private struct Part {
    let key: [String]
    let element: FormValue
    /// The row of the matrix that it is in.
    var row: FormValue?
  }

  /// A longer title is a note before the parts, and not the start of each one's label.
  private static let longestHeading = 40

  /// A matrix's cells or a multiple text's items, each as a question of its own.
  func parts() -> [FormValue] {
    let items = (element["items"].list ?? []).map { item in
      Part(key: [item["name"].spelling ?? ""], element: item.with(["type": "text"]))
    }
    let parts = items + (element["rows"].list ?? []).map(Self.item).flatMap(cells(in:))
    let required = context.requirement(of: element, owner: owner)
    let title = text("title") ?? context.text(element["name"], owner: owner)
    let introduction = text("description", as: .markdown)
    let titleLength = (title?.string ?? title?[context.language].string ?? "").count
    var fields: [FormValue] = []
    var heading: FormValue?
    if introduction == nil, titleLength <= Self.longestHeading {
      heading = title
    } else {
      let words = context.joined([text("title", as: .markdown), introduction], separator: "\n")
      fields = note(words, id: key.joined(separator: "_") + "_title")
    }
    for part in parts { fields += question(for: part, heading: heading).fields() }
    Self.requireAnyAnswer(among: &fields, if: required)
    addRules(onAllOf: fields.filter(\.isAsked))
    return fields + totals() + comment(on: Fragment("", .whole), when: shown)
  }

  private func cells(in row: FormValue) -> [Part] {
    let name = row["value"].spelling ?? ""
    let title = row.member("text") ?? row["value"]
    if type == "matrix" {
      let cell = FormValue(members: [
        "type": element["cellType"].string == "checkbox" ? "checkbox" : "radiogroup", "title": title,
        "choices": element["columns"], "appearance": "grid",
        "choicesVisibleIf": element.member("columnsVisibleIf"),
        "isRequired": FormValue(flag("isAllRowRequired", "eachRowRequired")),
      ])
      return [Part(key: [name], element: cell, row: row)]
    }
    return (element["columns"].list ?? []).map { column in
      let label = context.joined(
        [title, column.member("title") ?? column["name"]].map { $0.spelling.map { FormValue($0) } ?? $0 },
        separator: " – ")
      let cell = Self.cell(column, in: element).with(["title": label ?? .blank]).replacing(
        "{row.", with: "{\((key + [name]).joined(separator: ".")).")
      return Part(key: [name, column["name"].spelling ?? ""], element: cell, row: row)
    }
  }

  private func question(for part: Part, heading: FormValue?) -> QuestionImporter {
    var source = part.element.at(element.offset).with([
      "defaultValue": element["defaultValue"].value(at: part.key.map { .key($0) }) ?? part.element["defaultValue"]
    ])
    source.set(Disabling.enabledIf, to: FormValue(enablingConditions))
    if flag("readOnly"), element["enableIf"].isEmptyAnswer { source.set("readOnly", to: true) }
    var conditions = [shown]
    if let row = part.row { conditions.append(visibility(of: row)) }
    if type == "matrixdropdown" { conditions.append(context.visibility(of: source, owner: owner)) }
    return QuestionImporter(
      context: context, element: source, owner: owner, key: key + part.key, shown: .all(conditions), heading: heading)
  }

  /// A required group needs any one answer, so its last question is required if the others are blank.
  private static func requireAnyAnswer(among fields: inout [FormValue], if required: Fragment) {
    let asked = fields.indices.filter { fields[$0].isAsked }
    let areAllOptional = asked.allSatisfy { fields[$0]["required"] == false }
    guard let last = asked.last, required.constant != false, areAllOptional else { return }
    let othersAreBlank = asked.dropLast().map { Fragment("!has(\(fields[$0]["id"].string ?? ""))", .boolean) }
    fields[last].set("required", to: Fragment.all([required] + othersAreBlank).written)
  }

  /// A row may read the rows before it.
  private func visibility(of row: FormValue) -> Fragment {
    let everyRow = context.expression(
      "rowsVisibleIf", of: element, owner: owner, item: row["value"], otherwise: "every row is shown")
    return .all([context.visibility(of: row, owner: owner), everyRow?.truth ?? .flag(true)])
  }

  /// The validators of the whole question, and its rules against repeated answers, are checked at the end of the page.
  private func addRules(onAllOf cells: [FormValue]) {
    func values(of cells: [FormValue]) -> [Fragment] {
      cells.filter { $0["type"] != "multichoice" && $0["repeat"].isBlank }.map {
        Fragment($0["id"].string ?? "", .choice, mayBeAbsent: true)
      }
    }
    var holder: FormValue = [:]
    var whole = Fragment("", .whole)
    whole.parts = cells.map { Fragment($0["id"].string ?? "", .choice) }
    for validator in element["validators"].list ?? [] where !cells.isEmpty { add(validator, to: &holder, value: whole) }
    let uniqueColumns = (element["columns"].list ?? []).filter { $0["isUnique"] == true }
    var groups = uniqueColumns.map { column in cells.filter { $0["key"].list?.last == column["name"] } }
    if flag("eachRowUnique") { groups = [cells] }
    for group in groups.map(values) where group.count > 1 {
      let differences = group.indices.dropFirst().map { group[$0].compared("in", .list(Array(group[..<$0]))).negated }
      holder.append(.check(.all(differences), message: "No two rows may have the same answer"), to: "checks")
    }
    let applies = Fragment.all([context.enclosing, shown])
    for check in holder["checks"].list ?? [] {
      let assertion = Fragment.any([applies.negated, Fragment(check["assert"].string ?? "", .boolean, .choice)])
      context.lateRules.append { check.with(["assert": FormValue(assertion.code)]) }
    }
  }

  /// The totals of a matrix's columns, which SurveyJS keeps under `name-total`.
  func totals() -> [FormValue] {
    (element["columns"].list ?? []).flatMap { column -> [FormValue] in
      guard let name = column["name"].spelling else { return [] }
      let function = column["totalType"].string.flatMap { $0 == "none" ? nil : $0 }
      // In the row of totals, a cell reads the other totals.
      let own = column["totalExpression"].string?.replacing("{row.", with: "{\(key[0])-total.")
      let prefix = context.isInRepeat ? "panel." : ""
      guard
        let expression = own ?? function.map({ "\($0)InArray({\(prefix + key[0])}, \(FormValue(name).surveyLiteral))" })
      else { return [] }
      let total = FormValue(members: [
        "type": "expression", "title": column.member("title") ?? FormValue(name), "expression": FormValue(expression),
      ]).at(column.offset)
      return QuestionImporter(
        context: context, element: total, owner: owner, key: [key[0] + "-total", name], shown: shown, heading: "Total"
      ).fields()
    }
  }

  /// A column of a dynamic or dropdown matrix, as a question.
  static func cell(_ column: FormValue, in matrix: FormValue) -> FormValue {
    let type = [column["cellType"], matrix["cellType"]].first { $0.string != nil && $0 != "default" } ?? "dropdown"
    let takesChoices =
      ["dropdown", "radiogroup", "checkbox", "tagbox"].contains(type.string) && column["choices"].isEmptyAnswer
    guard takesChoices else { return column.with(["type": type]) }
    return column.with(["type": type, "choices": matrix.member("choices") ?? [1, 2, 3, 4, 5]])
  }
}

extension FormValue {
  fileprivate func replacing(_ old: String, with new: String) -> FormValue {
    if let string {
      return FormValue(string.split(separator: old, omittingEmptySubsequences: false).joined(separator: new))
    }
    if let list { return FormValue(list.map { $0.replacing(old, with: new) }) }
    return members.map { FormValue(.object($0.map { Member($0.key, $0.value.replacing(old, with: new)) })) } ?? self
  }
}
