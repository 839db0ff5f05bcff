import FormEngine

/// Finds the properties of a survey that the import neither carries over nor knows to concern only its looks.
enum SurveyProperties {
  private static let known = Set(
    """
    pages elements questions templateElements detailElements calculatedValues triggers locale completedHtml name type title label
    description help html altText valueName visible visibleIf enableIf readOnly isRequired requiredIf validators defaultValue
    defaultValueExpression setValueExpression setValueIf resetValueIf clearIfInvisible expression precision inputType min max
    minValueExpression maxValueExpression maxLength maskType maskSettings placeholder placeHolder choices choicesByUrl choicesMin
    choicesMax choicesStep choicesFromQuestion choicesFromQuestionMode choicesVisibleIf choicesEnableIf choicesLazyLoadEnabled hasOther
    showOtherItem otherText storeOthersAsComment hasNone showNoneItem noneText showRefuseItem refuseText showDontKnowItem dontKnowText
    hasComment showCommentArea commentText minSelectedChoices maxSelectedChoices multiSelect valueTrue valueFalse labelTrue labelFalse
    rateValues rateMin rateMax rateStep rateCount minRateDescription maxRateDescription rows columns rowsVisibleIf columnsVisibleIf
    cellType isAllRowRequired eachRowRequired eachRowUnique items keyName bindings panelCount rowCount minPanelCount maxPanelCount
    minRowCount maxRowCount allowAddPanel allowAddRows navigationTitle totalType isUnique
    """.split(whereSeparator: \.isWhitespace).map(String.init))

  /// The properties that hold pages, questions, or their like.
  static let containers = ["pages", "elements", "questions", "templateElements", "detailElements", "columns", "items"]

  /// Parts of the names of properties that concern layout, wording of buttons and the like.
  private static let cosmetic = [
    "width", "height", "location", "position", "layout", "mode", "order", "text", "show", "hide", "logo", "indent",
    "colcount", "cols", "size",
    "render", "style", "placeholder", "progress", "navigation", "template", "number", "state", "newline", "auto",
    "focus", "confirm", "display",
    "allowremove", "allowclear", "search", "ratetype", "selectall", "fit", "currency", "fractiondigits", "header",
    "firstpage", "separate", "image", "caption", "class",
  ]

  /// Each such property once, with the first element that has it.
  static func unknown(in survey: FormValue, pages: [FormValue]) -> [(property: String, owner: String)] {
    var found = [(String, String)]()
    var seen = Set<String>()
    func visit(_ element: FormValue, owner: String) {
      for key in element.keys ?? [] where !known.contains(key) && seen.insert(key).inserted {
        let isLogic =
          key.hasSuffix("If") || key.hasSuffix("Expression") || key.hasSuffix("Condition") || key.hasPrefix("max")
        if isLogic || !cosmetic.contains(where: key.lowercased().includes) { found.append((key, owner)) }
      }
      // A plain matrix's columns are choices, which have no name.
      for child in containers.dropFirst().flatMap({ element[$0].list ?? [] }) where child["value"].isBlank {
        visit(child, owner: "question '\(child["name"].spelling ?? "")'")
      }
    }
    visit(survey, owner: "the survey")
    for page in pages { visit(page, owner: "page '\(page["name"].spelling ?? "")'") }
    return found
  }
}
