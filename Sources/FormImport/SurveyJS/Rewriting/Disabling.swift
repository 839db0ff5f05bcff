import FormEngine

/// A question that is disabled or skipped is not asked, but unlike a hidden one it keeps its default.
enum Disabling {
  /// The lists of further conditions that it gives an element: to be shown, and to be enabled.
  static let shownIf = "$shownIf"
  static let enabledIf = "$enabledIf"
  static let properties = [shownIf, enabledIf]
  private static let presets = ["defaultValue", "defaultValueExpression", "setValueExpression", "expression"]

  /// Moves the `enableIf` of each page, panel and matrix to where it takes effect.
  static func rewriting(_ survey: FormValue) -> FormValue {
    survey.rewritingContainers { container, key in
      let children = (container[key].list ?? []).map { child in
        guard let condition = child.member("enableIf"), !condition.isEmptyAnswer,
          child.elements != nil || child.isDynamic
        else { return child }
        var enabled = child
        enabled.set("enableIf", to: nil)
        return asking(enabled, onlyIf: condition)
      }
      return container.with(FormValue([key: FormValue(children)]))
    }
  }

  static func asking(_ element: FormValue, onlyIf condition: FormValue) -> FormValue {
    let hasPreset = element.questions.contains { question in presets.contains { !question[$0].isEmptyAnswer } }
    if hasPreset, let children = element.elements {
      return element.with(["elements": FormValue(children.map { asking($0, onlyIf: condition) })])
    }
    var element = element
    element.append(condition, to: hasPreset && !element.isDynamic ? enabledIf : shownIf)
    return element
  }
}
