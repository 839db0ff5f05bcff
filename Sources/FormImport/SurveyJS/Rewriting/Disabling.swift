import FormEngine

/// A question that is disabled or skipped is not asked, but unlike a hidden one it keeps its default.
enum Disabling {
  private static let presets = ["defaultValue", "defaultValueExpression", "setValueExpression", "expression"]

  /// Moves the `enableIf` of each page, panel and matrix to where it takes effect.
  static func rewriting(_ survey: FormValue) -> FormValue {
    survey.rewritingContainers { container, key in
      let children = (container[key].list ?? []).map { child in
        guard let condition = child["enableIf"].spelling, !condition.isBlank, child.elements != nil || child.isDynamic
        else { return child }
        var enabled = child
        enabled.set("enableIf", to: nil)
        return asking(enabled, onlyIf: condition)
      }
      return container.with(FormValue([key: FormValue(children)]))
    }
  }

  static func asking(_ element: FormValue, onlyIf condition: String) -> FormValue {
    if element["visible"] == false, element["visibleIf"].isBlank { return element }
    let hasPreset = element.questions.contains { question in presets.contains { !question[$0].isEmptyAnswer } }
    guard hasPreset, !element.isDynamic else { return element.requiring("!!(\(condition))", in: "visibleIf") }
    guard let children = element.elements else { return element.requiring(condition, in: "enableIf") }
    return element.with(["elements": FormValue(children.map { asking($0, onlyIf: condition) })])
  }
}
