import FormEngine

/// A page, a panel or a question of a survey.
extension FormValue {
  var elementType: String { self["type"].string?.lowercased() ?? "text" }
  /// The name that its answer goes by.
  var valueName: String? { self["valueName"].spelling ?? self["name"].spelling }
  var isDynamic: Bool { elementType == "paneldynamic" || elementType == "matrixdynamic" }

  /// What a page or a panel holds. Those of a repeat's items are not among them.
  var elements: [FormValue]? { isDynamic ? nil : self["elements"].list }

  /// The questions that come with its choices.
  var elementsOfChoices: [FormValue] { (self["choices"].list ?? []).flatMap { $0["elements"].list ?? [] } }

  /// The questions that it is or holds, in order.
  var questions: [FormValue] { elements?.flatMap(\.questions) ?? [self] + elementsOfChoices.flatMap(\.questions) }

  /// The names that it and the elements in it give values, in lower case.
  var definedNames: [String] {
    questions.compactMap(\.valueName).flatMap { [$0.caseless, $0.caseless + "-comment", $0.caseless + "-total"] }
  }

  func subject(_ noun: String) -> Subject {
    Subject("\(noun) '\((self["name"].spelling ?? "").clipped())'", at: offset)
  }

  func mappingQuestions(_ change: (FormValue) -> FormValue) -> FormValue {
    elements.map { with(["elements": FormValue($0.map { $0.mappingQuestions(change) })]) } ?? change(self)
  }

  /// With each list of elements in it changed, from the innermost.
  func rewritingContainers(_ rewrite: (_ container: FormValue, _ key: String) -> FormValue) -> FormValue {
    var container = self
    for key in SurveyProperties.containers {
      guard let children = self[key].list else { continue }
      container.set(key, to: FormValue(children.map { $0.rewritingContainers(rewrite) }))
      container = rewrite(container, key)
    }
    return container
  }
}
