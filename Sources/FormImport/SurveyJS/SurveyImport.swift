import FormEngine

/// `wizard import surveyjs`: a SurveyJS survey as a form of ours, with a warning for all that cannot carry over.
package struct SurveyImport {
  package let text: String
  package let warnings: [String]

  package init(json: [UInt8], id: String, types: FormValue) throws(FormProblems) {
    let (source, duplicates) = try JSONReader.read(json, limit: Limits.formBytes, what: "the survey")
    let survey = OldSpellings.rewriting(source)
    guard
      let pages = survey["pages"].list
        ?? (survey["elements"].list ?? survey["questions"].list).map({ [["elements": FormValue($0)]] })
    else {
      let finding = Finding(
        .missingKey, "this is no SurveyJS survey: it has neither 'pages' nor 'elements'", at: Location(source))
      throw FormProblems(SourceText(bytes: json).problems(from: [finding]))
    }
    let declared = Set((pages + (survey["calculatedValues"].list ?? [])).flatMap(Self.names))
    let locale =
      survey["locale"].string.flatMap { Wording.isTag($0) && !survey.json.includes("\"\($0)\":") ? $0 : nil } ?? "en"
    var retyped: [String: Fragment.Kind] = [:]
    var (context, form): (ImportContext, FormValue)
    var rounds = 0
    repeat {
      context = ImportContext(language: locale, declared: declared, retyped: retyped)
      form = Self.form(from: survey, pages: pages, id: id, types: types, context: context)
      rounds += 1
      guard context.retyped != retyped else { break }
      retyped = context.retyped
    } while rounds < 20
    for (property, owner) in SurveyProperties.unknown(in: survey, pages: pages) {
      context.warn(
        owner,
        "has the property '\(property.clipped())', which has no counterpart here; it is ignored wherever it stands")
    }
    for problem in SourceText(bytes: json).problems(from: duplicates) {
      context.warn("line \(problem.line):", "\(problem.message); the last is kept")
    }
    text = JSONWriter.indented(FormRepair.loadable(form, context: context), width: 100)
    warnings = context.warnings
  }

  /// The names that an element and those inside it give values, in lower case. Those of a repeat's items are its own.
  private static func names(in element: FormValue) -> [String] {
    let children = element["elements"].list ?? element["questions"].list
    let own =
      children == nil
      ? (element["valueName"].spelling ?? element["name"].spelling).map { [$0.caseless, $0.caseless + "-comment"] }
      : nil
    return (own ?? []) + (children ?? []).flatMap(names)
  }

  private static func form(
    from survey: FormValue, pages: [FormValue], id: String, types: FormValue, context: ImportContext
  ) -> FormValue {
    let title = context.text(survey["title"], owner: "the survey")
    let text = context.text(survey["description"], owner: "the survey")
    let importer = PageImporter(context: context, types: types, calculatedValues: survey["calculatedValues"].list ?? [])
    let triggers = CompleteTrigger.all(in: survey, context: context)
    let inherited = FormValue(members: ["storeOthersAsComment": survey.member("storeOthersAsComment")])
    for (index, page) in pages.enumerated() {
      importer.add(page: page, inherited: inherited)
      let names = Set(names(in: page))
      for trigger in triggers {
        guard let when = trigger.condition(onPageWith: names, isFirst: index == 0, context: context) else { continue }
        importer.addEnd(when: when, skipping: pages[(index + 1)...])
      }
    }
    importer.computeWaiting(all: true)
    let farewell = context.text(survey["completedHtml"], owner: "the survey")
    if farewell != nil || importer.steps.isEmpty {
      importer.add(
        step: FormValue(members: [
          "id": FormValue(context.uniqueID(for: "thanks")), "end": "completed", "text": farewell,
        ]))
    }
    return FormValue(members: [
      "format": 1, "id": FormValue(id), "title": title, "text": text, "language": FormValue(context.language),
      "inputs": context.inputs.isEmpty ? nil : FormValue(context.inputs),
      "lists": context.hostLists == [:] ? nil : context.hostLists,
      "steps": FormValue(importer.steps),
    ])
  }
}
