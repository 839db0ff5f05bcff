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
    minRowCount maxRowCount allowAddPanel allowAddRows navigationTitle totalType totalExpression isUnique
    defaultRowValue defaultPanelValue choiceValuesFromQuestion choiceTextsFromQuestion completedHtmlOnCondition acceptedTypes
    allowMultiple maxSize maxFiles selectToRankEnabled
    """.split(whereSeparator: \.isWhitespace).map(String.init))

  /// The properties that hold pages, questions, or their like.
  static let containers = ["pages", "elements", "templateElements", "detailElements", "columns", "items"]

  /// Parts of the names of properties that concern layout, wording of buttons and the like.
  private static let cosmetic = [
    "width", "height", "location", "position", "layout", "mode", "order", "text", "show", "hide", "logo", "indent",
    "colcount", "cols", "size",
    "render", "style", "placeholder", "progress", "navigation", "template", "number", "state", "newline", "auto",
    "focus", "confirm", "display",
    "allowremove", "allowclear", "search", "ratetype", "selectall", "fit", "currency", "fractiondigits", "header",
    "firstpage", "separate", "image", "caption", "class", "color", "preview", "waitforupload", "allowresize",
    "navigateto", "dataformat",
  ]

  static func warnings(about survey: FormValue) -> [ImportWarning] {
    var found: [ImportWarning] = []
    func visit(_ element: FormValue, owner: Subject) {
      for key in element.keys ?? [] where !known.contains(key) {
        let isLogic =
          key.hasSuffix("If") || key.hasSuffix("Expression") || key.hasSuffix("Condition") || key.hasPrefix("max")
        guard isLogic || !cosmetic.contains(where: key.lowercased().includes) else { continue }
        let property = "the property '\(key.clipped())'"
        let ignored = "has no counterpart here; it is ignored"
        let origin = element[key].offset
        if isLogic {
          let cause = "has \(property), which \(ignored)"
          found.append(ImportWarning(kind: .change, subject: Subject(owner.name, at: origin), cause: cause))
        } else {
          // Most of the others belong to a site's own widgets, so they share one warning.
          found.append(ImportWarning(kind: .change, subject: Subject(property, at: origin), cause: ignored))
        }
      }
      // A plain matrix's columns are choices, which have no name.
      for child in containers.dropFirst().flatMap({ element[$0].list ?? [] }) where child["value"].isBlank {
        visit(child, owner: child.subject("question"))
      }
    }
    visit(survey, owner: Subject("the survey", at: survey.offset))
    for page in survey["pages"].list ?? [] { visit(page, owner: page.subject("page")) }
    return found
  }
}
