import FormEngine

/// The choices that a question lists, makes from a scale, or copies.
extension QuestionImporter {
  /// A choice, row or column as an object. SurveyJS also takes a bare value, and `"value|text"`.
  static func item(_ source: FormValue) -> FormValue {
    if source.members != nil { return source.member("value") == nil ? source.with(["value": source["text"]]) : source }
    let parts = source.string?.split(separator: "|", maxSplits: 1) ?? []
    return parts.count == 2
      ? ["value": FormValue(String(parts[0])), "text": FormValue(String(parts[1]))] : ["value": source]
  }

  var items: [FormValue] {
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

  var ownItems: [FormValue] {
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
    guard let (items, other) = context.known.choiceSources[name.caseless] else {
      context.warn(owner, "takes its choices from '\(name.clipped())', which is no earlier choice question")
      return []
    }
    guard let mode = element["choicesFromQuestionMode"].string, mode != "all" else { return items }
    let source = context.isInRepeat && !context.isDefined(name.caseless) ? "panel." + name : name
    return (items + (mode == "selected" ? other : [])).map {
      $0.with(["visibleIf": FormValue("{\(source)} \(mode == "selected" ? "anyof" : "noneof") [{item}]")])
    }
  }
}
