import FormEngine

/// Makes a form from a SurveyJS survey.
package struct SurveyImport {
  /// An input or a text gets its type from how it is read, and that may take the import another round.
  private static let mostRounds = 20

  private let survey: FormValue
  private let id: String

  /// Whether a document is a survey, and not a form of ours.
  package static func isSurvey(_ json: [UInt8]) -> Bool {
    (try? JSONReader.read(json, limit: Limits.formBytes, what: "the survey")).map { isSurvey($0.0) } ?? false
  }

  private static func isSurvey(_ document: FormValue) -> Bool {
    document.member("steps") == nil && ["pages", "elements", "questions"].contains { document[$0].list != nil }
  }

  /// - Parameter types: A standard meaning for each custom type of question.
  package static func form(from json: [UInt8], id: String, types: FormValue) throws -> ImportedForm {
    let (source, duplicates) = try JSONReader.read(json, limit: Limits.formBytes, what: "the survey")
    guard isSurvey(source) else {
      let message = "this is no SurveyJS survey: it has neither 'pages' nor 'elements'"
      throw FormProblems(SourceText(bytes: json).problems(from: [Finding(.missingKey, message, at: Location(source))]))
    }
    var warnings = duplicates.map {
      ImportWarning(kind: .fault, subject: Subject($0.message + ";", at: $0.location.offset), cause: "the last is kept")
    }
    var survey = OldSpellings.rewriting(source, types: types)
    warnings += SurveyProperties.warnings(about: survey)
    survey = Triggers.rewriting(survey, warnings: &warnings)
    survey = Reordering.rewriting(Disabling.rewriting(survey), warnings: &warnings)
    let (form, more) = SurveyImport(survey: survey, id: id).form()
    return try ImportedForm(form, warnings: more + warnings, place: SurveyLines(json).place)
  }

  private func form() -> (form: FormValue, warnings: [ImportWarning]) {
    let parts = ["pages", "calculatedValues"].flatMap { survey[$0].list ?? [] }
    let declared = Set(parts.flatMap(\.definedNames))
    let locale = defaultLanguage
    var retyped: [String: Fragment.Kind] = [:]
    var round = 1
    while true {
      let context = ImportContext(language: locale ?? "en", declared: declared, retyped: retyped)
      let form = form(in: context)
      if context.retyped == retyped || round == Self.mostRounds { return (form, context.warnings) }
      retyped = context.retyped
      round += 1
    }
  }

  /// The survey's `locale` is the language of its `default` texts, unless some text has an entry of its own for it.
  private var defaultLanguage: String? {
    guard let locale = survey["locale"].string, Wording.isTag(locale), !survey.json.includes("\"\(locale)\":") else {
      return nil
    }
    return locale
  }

  private func form(in context: ImportContext) -> FormValue {
    let owner = Subject("the survey", at: survey.offset)
    let title = context.text(survey["title"], owner: owner)
    let text = context.text(survey["description"], as: .markdown, owner: owner)
    let top = Outline(step: [:])
    let importer = PageImporter(context: context, outline: top, calculatedValues: survey["calculatedValues"].list ?? [])
    PageSequence.write(pagesOf: survey, with: importer)
    let confirmation = confirmation(after: importer, owner: owner)
    var writer = StepWriter(ids: context.ids)
    var lists = SharedChoices(lists: context.hostLists)
    let steps = lists.sharing(in: writer.named(writer.contents(of: top)))
    return FormValue(members: [
      "format": 1, "id": FormValue(id), "title": title, "text": text, "language": FormValue(context.language),
      "markup": "markdown", "inputs": context.inputs.isEmpty ? nil : FormValue(context.inputs),
      "steps": steps == [] ? [["id": "empty"]] : steps, "confirmation": confirmation.map { ["text": $0] },
      "lists": lists.written,
    ])
  }

  /// A confirmation is for every ending, so completion pages with conditions are each an ending of their own.
  private func confirmation(after importer: PageImporter, owner: Subject) -> FormValue? {
    let context = importer.context
    let usual = context.text(survey["completedHtml"], as: .markdown, owner: owner)
    guard let conditional = survey["completedHtmlOnCondition"].list, !conditional.isEmpty else { return usual }
    for page in conditional {
      guard
        let when = context.expression("expression", of: page, owner: owner, otherwise: "its page is never shown")?
          .truth,
        when.constant != false
      else { continue }
      importer.addEnd(when: when, text: context.text(page["html"], as: .markdown, owner: owner))
    }
    if usual != nil { importer.addEnd(when: .flag(true), text: usual) }
    return nil
  }
}
