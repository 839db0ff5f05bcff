import FormEngine

extension QuestionImporter {
  private struct Choice {
    var value: FormValue
    var label: FormValue?
    var condition: Fragment
    var settings: FormValue = [:]

    var written: FormValue {
      let choice = FormValue(members: [
        "value": value, "label": label?.string == value.spelling ? nil : label, "when": condition.written,
      ]).with(settings)
      return choice.keys == ["value"] ? value : choice.at(value.offset)
    }
  }

  private var isMultiple: Bool { ["checkbox", "tagbox", "ranking"].contains(type) || flag("multiSelect") }

  var hasChoices: Bool {
    let isWorded =
      type == "boolean" && ["valueTrue", "valueFalse", "labelTrue", "labelFalse"].contains { !element[$0].isBlank }
    return isMultiple || isWorded || ["radiogroup", "dropdown", "rating", "imagepicker", "buttongroup"].contains(type)
  }

  /// Fills in a question that has choices, and returns any field that must follow it.
  func describeChoices(of field: inout FormValue, value: inout Fragment) -> [FormValue] {
    field.set("appearance", to: ["dropdown": "dropdown", "rating": "scale"][type] ?? element.member("appearance"))
    if isMultiple {
      describeSeveralChoices(of: &field)
      value.kind = .list
    } else {
      field.set("type", to: "choice")
      value.kind = .choice
    }
    if let answers = answersInList {
      field.set("choicesFrom", to: FormValue(answers.code))
      return []
    }
    let own = value
    var choices = items.compactMap { choice(from: $0, of: own) }
    context.known.choiceSources[element["name"].spelling?.caseless ?? ""] = (
      ownItems, items.filter { $0["value"] == "other" && $0["isExclusive"] == false }
    )
    if choices.isEmpty || !element["choicesByUrl"].isBlank || flag("choicesLazyLoadEnabled") {
      leaveToHost(choices.grouped(by: \.value).map { $0[0] }, in: &field)
      return []
    }
    choices += earlierAnswers(besides: choices)
    value.domain = choices.map(\.value).uniqued()
    if !isMultiple, choices.allSatisfy({ $0.value.string == nil && $0.value.bool == nil }) { value.kind = .number }
    return list(choices, in: &field, value: &value)
  }

  private func describeSeveralChoices(of field: inout FormValue) {
    field.set("type", to: type == "ranking" ? "ranking" : "multichoice")
    var fewest = count("minSelectedChoices")
    if fewest == nil, flag("selectToRankEnabled") { fewest = 1 }
    field.set("min", to: fewest.map { FormValue($0) })
    field.set("max", to: count("maxSelectedChoices").map { FormValue($0) })
  }

  /// Choices that share a value are told apart while they are asked, and a further field gives the value itself.
  private func list(_ all: [Choice], in field: inout FormValue, value: inout Fragment) -> [FormValue] {
    var choices = all.grouped(by: \.value).flatMap(merged)
    let values = choices.map(\.value)
    guard let domain = value.domain, values.count > domain.count else {
      field.set("choices", to: FormValue(choices.map(\.written)))
      return []
    }
    // They keep the survey's order.
    choices.sort { $0.value.offset < $1.value.offset }
    var seen: [FormValue: Int] = [:]
    for place in choices.indices {
      let stored = choices[place].value
      seen[stored, default: 0] += 1
      choices[place].settings.set("data", to: ["stored": stored])
      if let number = seen[stored], number > 1 {
        choices[place].value = FormValue("\(stored.spelling ?? "") (\(number))").at(stored.offset)
      }
    }
    field = field.with(["choices": FormValue(choices.map(\.written)), "output": false])
    let stored = baseField(type: isMultiple ? "multichoice" : "choice", when: .flag(true), isSeen: false)
      .with(["choices": FormValue(domain), "value": FormValue(value.member("stored", value.kind).code)])
    value.code = stored["id"].string ?? ""
    return [stored]
  }

  /// Of choices with one value, those that are on offer at different times are one choice, with either label.
  private func merged(_ same: [Choice]) -> [Choice] {
    guard same.contains(where: { $0.condition.code != same[0].condition.code }) else {
      return same.grouped(by: \.label).map { $0[0] }
    }
    var choice = same[0]
    let labels = same.map { (condition: $0.condition, text: $0.label ?? FormValue($0.value.spelling ?? "")) }
    choice.label = Texts.choosing(labels, language: context.language)
    choice.condition = .any(same.map(\.condition))
    return [choice]
  }

  /// The answer to an earlier question of the same name stays, even if it is none of this one's choices.
  private func earlierAnswers(besides choices: [Choice]) -> [Choice] {
    guard !isMultiple, let earlier = context.scope.values[name], earlier.kind != .list else { return [] }
    let own = Set(choices.map(\.value))
    return (earlier.domain ?? []).filter { !own.contains($0) }.map {
      Choice(value: $0, condition: earlier.isAmong([$0]))
    }
  }

  /// The answers in a dynamic panel or matrix that `choicesFromQuestion` names.
  private var answersInList: Fragment? {
    guard let source = element["choicesFromQuestion"].string?.caseless,
      let repeated = context.known.scopes.reversed().compactMap({ $0.repeats[source] }).first
    else { return nil }
    let column = element["choiceValuesFromQuestion"].string?.caseless ?? repeated.item.definitions.first ?? ""
    guard let cell = repeated.item.values[column] else { return nil }
    if !element["choiceTextsFromQuestion"].isBlank { context.warn(owner, "labels from a list", as: .looks) }
    return Fragment(repeated.id, .list).member(context.column(holding: cell, named: column, in: repeated), .list)
  }

  private func leaveToHost(_ choices: [Choice], in field: inout FormValue) {
    let id = field["id"].string ?? ""
    field.set("choices", to: field["id"])
    context.hostLists.set(id, to: FormValue(choices.map(\.written)))
    var source = "takes its choices from a URL, which is never fetched"
    if element["choicesByUrl"].isBlank { source = "has no choices of its own" }
    context.warn(owner, source + "; the host supplies them, as the list with the question's id (--list ID=FILE)")
  }

  private func choice(from item: FormValue, of answer: Fragment) -> Choice? {
    guard let plain = Value(scalar: item["value"]), plain.text != "" else {
      context.warn(
        owner, "has the choice \(item["value"].json.clipped()), which is empty or no plain value; it is left out")
      return nil
    }
    let value = plain.written.at(max(item["value"].offset, item.offset))
    if item["showCommentArea"] == true { context.warn(owner, "has a comment on a choice; the comment is not asked") }
    let label = context.text(item["text"], owner: owner)
    let isSpecial = item["isExclusive"].bool != nil && ["none", "refused", "dontknow", "other"].contains(value.string)
    var sources = [(item, "visibleIf"), (item, "enableIf")]
    if !isSpecial { sources += [(element, "choicesVisibleIf"), (element, "choicesEnableIf")] }
    let conditions = sources.compactMap { source, property in condition(property, of: source, on: value, of: answer) }
    var settings: FormValue = [:]
    if isMultiple, item["isExclusive"] == true { settings.set("exclusive", to: true) }
    let alt = label ?? FormValue(Texts.literal(value.spelling ?? ""))
    settings.set("image", to: image(at: item["imageLink"], alt: alt))
    return Choice(value: value, label: label, condition: .all(conditions), settings: settings)
  }

  /// A choice that a later answer hides is offered, and refused at the end of the page.
  private func condition(_ property: String, of source: FormValue, on value: FormValue, of answer: Fragment)
    -> Fragment?
  {
    guard !source[property].isEmptyAnswer else { return nil }
    let owner = owner.narrowed(to: "in a choice", at: .unknown)
    func translate() -> Fragment? {
      context.expression(
        property, of: source, owner: owner, item: value, later: .refuse, otherwise: "the choice is always offered")?
        .truth
    }
    guard property.lowercased().hasSuffix("visibleif") else { return translate() }
    if let condition = context.tentatively(translate) { return condition }
    context.lateRules.append {
      guard let condition = translate() else { return nil }
      context.warn(
        self.owner, "has a choice that a later answer hides; here it is refused at the end of the page, and not cleared"
      )
      let isChosen = answer.hasChosen(anyOf: [value])
      let message = "“\(Texts.literal(value.spelling ?? ""))” does not fit with the other answers"
      return .check(.any([isChosen.negated, condition]), message: FormValue(message))
    }
    return nil
  }
}
