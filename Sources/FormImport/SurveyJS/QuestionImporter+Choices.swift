import FormEngine

extension QuestionImporter {
  /// A choice, row or column as an object. SurveyJS also takes a bare value, and `"value|text"`.
  static func item(_ source: FormValue) -> FormValue {
    if source.members != nil { return source.member("value") == nil ? source.with(["value": source["text"]]) : source }
    let parts = source.string?.split(separator: "|", maxSplits: 1) ?? []
    return parts.count == 2
      ? ["value": FormValue(String(parts[0])), "text": FormValue(String(parts[1]))] : ["value": source]
  }

  /// Fills in a question that has choices, and returns whether this is one.
  func describeChoices(of field: inout FormValue, value: inout Fragment) -> Bool {
    let isMultiple = ["checkbox", "tagbox", "ranking"].contains(type) || flag("multiSelect")
    let isWorded =
      type == "boolean" && ["valueTrue", "valueFalse", "labelTrue", "labelFalse"].contains { !element[$0].isBlank }
    guard isMultiple || isWorded || ["radiogroup", "dropdown", "rating", "imagepicker", "buttongroup"].contains(type)
    else { return false }
    if type == "ranking" {
      context.warn(owner, "is a ranking; it is asked as a multiple choice, and the order is lost")
    }
    var seen: Set<Value> = []
    let choices = items.compactMap { item -> FormValue? in
      guard let value = Value(scalar: item["value"]), value.text != "", seen.insert(value).inserted else {
        context.warn(
          owner,
          "has the choice \(item["value"].json.clipped()), which is empty, repeated or no plain value; it is left out")
        return nil
      }
      return choice(item, value: value.written, isMultiple: isMultiple)
    }
    field.set("type", to: isMultiple ? "multichoice" : "choice")
    if isMultiple {
      field.set("min", to: count("minSelectedChoices").map { FormValue($0) })
      field.set("max", to: count("maxSelectedChoices").map { FormValue($0) })
    }
    let isFromHost = items.isEmpty || !element["choicesByUrl"].isBlank || flag("choicesLazyLoadEnabled")
    field.set("choices", to: isFromHost ? field["id"] : FormValue(choices))
    value.domain = isFromHost ? nil : choices.map { $0.member("value") ?? $0 }
    let areNumbers = value.domain?.allSatisfy { $0.string == nil && $0.bool == nil } == true
    let kindOfOne: Fragment.Kind = areNumbers ? .number : .choice
    value.kind = isMultiple ? .list : kindOfOne
    if isFromHost, let id = field["id"].string {
      context.hostLists.set(id, to: FormValue(choices))
      let source =
        element["choicesByUrl"].isBlank
        ? "has no choices of its own" : "takes its choices from a URL, which is never fetched"
      context.warn(owner, "\(source); the host supplies them as the list '\(id)' (--list \(id)=FILE)")
    }
    context.choiceSources[element["name"].spelling?.caseless ?? ""] = ownItems
    return true
  }

  private var items: [FormValue] {
    let special: [(shown: Bool, value: FormValue, property: String, text: FormValue)] = [
      (flag("hasNone", "showNoneItem"), "none", "noneText", "None"),
      (flag("showRefuseItem"), "refused", "refuseText", "Refuse to answer"),
      (flag("showDontKnowItem"), "dontknow", "dontKnowText", "Don't know"),
      (flag("hasOther", "showOtherItem"), "other", "otherText", "Other (describe)"),
    ]
    let own = ownItems
    return own
      + special.filter { item in item.shown && !own.contains { $0["value"] == item.value } }.map {
        [
          "value": $0.value, "text": element.member($0.property) ?? $0.text,
          "isExclusive": FormValue($0.value != "other"),
        ]
      }
  }

  private var ownItems: [FormValue] {
    if type == "boolean" {
      return [
        ["value": element.member("valueTrue") ?? true, "text": element.member("labelTrue") ?? "Yes"],
        ["value": element.member("valueFalse") ?? false, "text": element.member("labelFalse") ?? "No"],
      ]
    }
    if let name = element["choicesFromQuestion"].string { return copiedItems(from: name) }
    let listed = (element[type == "rating" ? "rateValues" : "choices"].list ?? []).map(Self.item)
    guard type == "rating" else {
      return listed
        + (element["choicesMax"].isBlank ? [] : scale(from: "choicesMin", or: 0, to: "choicesMax", by: "choicesStep"))
    }
    return listed.isEmpty ? scale(from: "rateMin", or: 1, to: "rateMax", by: "rateStep") : listed
  }

  private func scale(from low: String, or usual: Int, to high: String, by step: String) -> [FormValue] {
    let first = element[low].looseNumber ?? ExactDecimal(usual)
    let step = element[step].looseNumber.flatMap { $0 > .zero ? $0 : nil } ?? ExactDecimal(1)
    let size = element[high].isBlank ? count("rateCount") : nil
    let last = element[high].looseNumber ?? ExactDecimal(5)
    let most = 3000
    let values = Array(
      sequence(first: first) { $0.adding(step) }.prefix(min(size ?? .max, most + 1)).prefix {
        size != nil || $0 <= last
      })
    if values.count > most { context.warn(owner, "has a scale of over \(most) choices; the rest are left out") }
    return values.prefix(most).map { ["value": Value.number($0).written] }
  }

  private func copiedItems(from name: String) -> [FormValue] {
    guard let items = context.choiceSources[name.caseless] else {
      context.warn(owner, "takes its choices from '\(name.clipped())', which is no earlier choice question")
      return []
    }
    guard let mode = element["choicesFromQuestionMode"].string, mode != "all" else { return items }
    let source = context.isInRepeat && context.lookUp(name.caseless) == nil ? "panel." + name : name
    return items.map {
      $0.with(["visibleIf": FormValue("{\(source)} \(mode == "selected" ? "anyof" : "noneof") [{item}]")])
    }
  }

  private func choice(_ item: FormValue, value: FormValue, isMultiple: Bool) -> FormValue {
    let isSpecial = item["isExclusive"].bool != nil && ["none", "refused", "dontknow", "other"].contains(value.string)
    let sources =
      [(item, "visibleIf"), (item, "enableIf")]
      + (isSpecial ? [] : [(element, "choicesVisibleIf"), (element, "choicesEnableIf")])
    let when = Fragment.all(
      sources.compactMap { source, property in
        context.expression(
          property, of: source, owner: owner + ", in a choice", item: value, toleratesLater: false,
          otherwise: "the choice is always offered")?.truth
      })
    if item["showCommentArea"].bool == true {
      context.warn(owner, "has a comment on a choice; the comment is not asked")
    }
    let label = context.text(item["text"], owner: owner)
    let choice = FormValue(members: [
      "value": value, "label": label?.string == value.spelling ? nil : label, "when": when.written,
      "exclusive": isMultiple && item["isExclusive"] == true ? true : nil,
    ])
    return choice.keys == ["value"] ? value : choice
  }
}
