import FormEngine

/// The choices that a question lists, makes from a scale, or copies.
extension QuestionImporter {
  private static let longestScale = 3000

  /// A choice, row or column as an object. SurveyJS also takes a bare value, and `"value|text"`.
  static func item(_ source: FormValue) -> FormValue {
    if source.members != nil {
      guard source.member("value") == nil else { return source }
      return source.with(["value": source["text"]])
    }
    let parts = source.string?.split(separator: "|", maxSplits: 1) ?? []
    guard parts.count == 2 else { return ["value": source] }
    return ["value": FormValue(String(parts[0])), "text": FormValue(String(parts[1]))]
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
    if type == "rating" {
      let listed = (element["rateValues"].list ?? []).map(Self.item)
      guard listed.isEmpty else { return listed }
      return scale(from: "rateMin", or: 1, to: "rateMax", by: "rateStep")
    }
    let listed = (element["choices"].list ?? []).map(Self.item)
    guard !element["choicesMax"].isBlank else { return listed }
    return listed + scale(from: "choicesMin", or: 0, to: "choicesMax", by: "choicesStep")
  }

  private func scale(from low: String, or usual: Int, to high: String, by step: String) -> [FormValue] {
    let first = element[low].looseNumber ?? ExactDecimal(usual)
    let step = element[step].looseNumber.flatMap { $0 > .zero ? $0 : nil } ?? ExactDecimal(1)
    let size = element[high].isBlank ? count("rateCount") : nil
    let last = element[high].looseNumber ?? ExactDecimal(5)
    let most = Self.longestScale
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
    func offering(_ items: [FormValue], if test: String) -> [FormValue] {
      items.map { $0.with(["visibleIf": FormValue("{\(source)} \(test) [{item}]")]) }
    }
    if mode == "selected" { return offering(items + other, if: "anyof") }
    return offering(items, if: "noneof")
  }
}
