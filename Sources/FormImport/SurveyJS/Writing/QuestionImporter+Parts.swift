import FormEngine

extension QuestionImporter {
  /// A matrix's cells or a multiple text's items, each as a question of its own.
  func parts() -> [FormValue] {

    var parts: [(key: [String], element: FormValue, row: FormValue?)] = []
    for item in element["items"].list ?? [] {
      parts.append(([item["name"].spelling ?? ""], item.with(["type": "text"]), nil))
    }
    for row in (element["rows"].list ?? []).map(Self.item) {
      let name = row["value"].spelling ?? ""
      let title = row.member("text") ?? row["value"]
      if type == "matrix" {
        let cell = FormValue(members: [
          "type": element["cellType"].string == "checkbox" ? "checkbox" : "radiogroup", "title": title,
          "choices": element["columns"], "appearance": "grid",
          "choicesVisibleIf": element.member("columnsVisibleIf"),
          "isRequired": FormValue(flag("isAllRowRequired", "eachRowRequired")),
        ])
        parts.append(([name], cell, row))
        continue
      }
      for column in element["columns"].list ?? [] {
        let label = context.joined(
          [title, column.member("title") ?? column["name"]].map { $0.spelling.map { FormValue($0) } ?? $0 },
          separator: " – ")
        let cell = Self.cell(column, in: element).with(["title": label ?? .blank]).replacing(
          "{row.", with: "{\((key + [name]).joined(separator: ".")).")
        parts.append(([name, column["name"].spelling ?? ""], cell, row))
      }
    }
    let required = context.requirement(of: element, owner: owner)
    let title = text("title") ?? context.text(element["name"], owner: owner)
    let introduction = text("description", as: .markdown)
    let isShort = introduction == nil && (title?.string ?? title?[context.language].string ?? "").count <= 40
    let long = isShort ? nil : context.joined([text("title", as: .markdown), introduction], separator: "\n")
    var fields = note(long, id: key.joined(separator: "_") + "_title")
    for part in parts {
      var source = part.element.at(element.offset).with([
        "defaultValue": element["defaultValue"].value(at: part.key.map { .key($0) }) ?? part.element["defaultValue"]
      ])
      source.set(Disabling.enabledIf, to: FormValue(enablingConditions))
      if flag("readOnly"), element["enableIf"].isEmptyAnswer { source.set("readOnly", to: true) }
      let isShown = Fragment.all([
        shown, part.row.map(visibility) ?? .flag(true),
        type == "matrixdropdown" ? context.visibility(of: source, owner: owner) : .flag(true),
      ])
      fields += QuestionImporter(
        context: context, element: source, owner: owner, key: key + part.key, shown: isShown,
        heading: isShort ? title : nil
      ).fields()
    }
    // A required group needs any one answer, so its last question is required if the others are blank.
    let asked = fields.indices.filter { fields[$0].isAsked }
    if let last = asked.last, required.constant != false, asked.allSatisfy({ fields[$0]["required"] == false }) {
      fields[last].set(
        "required",
        to: Fragment.all(
          [required] + asked.dropLast().map { Fragment("!has(\(fields[$0]["id"].string ?? ""))", .boolean) }
        ).written)
    }
    addRules(onAllOf: asked.map { fields[$0] })
    return fields + totals() + comment(on: Fragment("", .whole), when: shown)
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
    let groups =
      flag("eachRowUnique")
      ? [cells] : uniqueColumns.map { column in cells.filter { $0["key"].list?.last == column["name"] } }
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
    return column.with(
      takesChoices ? ["type": type, "choices": matrix.member("choices") ?? [1, 2, 3, 4, 5]] : ["type": type])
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
