import FormEngine

/// What an import has declared so far, and what it has had to say.
final class ImportContext {
  private static let rereadingBudget = 4 << 20

  /// The language that SurveyJS's `default` texts are in.
  let language: String
  /// Every name in the survey, in lower case, to tell a later question from an unknown one.
  let declared: Set<String>
  /// Texts and inputs that expressions use as something else. The import is run again with them retyped.
  private(set) var retyped: [String: Fragment.Kind]
  private(set) var warnings: [ImportWarning] = []
  private(set) var inputs: [FormValue] = []
  private(set) var ids = Identifiers()
  var hostLists: FormValue = [:]

  /// What has been defined so far.
  struct Known {
    /// Those outside any repeat, and then those of each item that is being read.
    var scopes = [Symbols()]
    /// The names of the elements that only show something.
    var displays: Set<String> = []
    /// Each choice question's own choices by its name, and any for "other", for `choicesFromQuestion`.
    var choiceSources: [String: (own: [FormValue], other: [FormValue])] = [:]
    /// The calculated values and expression questions that have no field yet, by name.
    var awaited: [String: FormValue] = [:]
    /// When each question that has a default is shown. SurveyJS reads the default even while it is not.
    var defaultsApply: [String: String] = [:]
    /// The choice questions whose value is the other text, in place of `other`.
    var othersAsValues: Set<String> = []
  }

  var known = Known()
  /// When the page and the groups that are being read are shown.
  var enclosing = Fragment.flag(true)
  /// Whether the pages being read are skipped, so that only their defaults and computed values count.
  private(set) var asksNothing = false
  /// The rules that read later questions. Each gives a check, or says why it cannot, at the end of its page or item.
  var lateRules: [() -> FormValue?] = []
  /// For each question so far, whether it has an answer.
  var answers: [Fragment] = []

  /// How many bytes of the survey may still be read a second time, and how deep such reading is nested now.
  var rereading = (budget: ImportContext.rereadingBudget, depth: 0)
  private var inputNames: Set<String> = []
  private var helpers: [String: String] = [:]

  init(language: String, declared: Set<String>, retyped: [String: Fragment.Kind]) {
    self.language = language
    self.declared = declared
    self.retyped = retyped
  }

  var isInRepeat: Bool { known.scopes.count > 1 }

  /// The names of the level that is being read.
  var scope: Symbols {
    get { known.scopes[known.scopes.count - 1] }
    _modify { yield &known.scopes[known.scopes.count - 1] }
  }

  func warn(_ owner: Subject, _ cause: String, as kind: ImportWarning.Kind = .change) {
    if !asksNothing { warnings.append(ImportWarning(kind: kind, subject: owner, cause: cause)) }
  }

  /// Tries something, and takes back its warnings if it fails.
  func tentatively<Result>(_ attempt: () -> Result?) -> Result? {
    let count = warnings.count
    let result = attempt()
    if result == nil { warnings.removeSubrange(count...) }
    return result
  }

  /// Reads pages as skipped ones. They have definitions of their own, which the pages that are asked never see.
  func withoutAsking<Result>(knowing skipped: inout Known, _ read: () -> Result) -> Result {
    swap(&known, &skipped)
    asksNothing = true
    defer {
      asksNothing = false
      swap(&known, &skipped)
    }
    return read()
  }

  func uniqueID(for name: String) -> String { ids.make(from: (asksNothing ? "skipped_" : "") + name) }

  func isDefined(_ name: String) -> Bool { known.scopes[0].values[name] != nil }
  func isInput(_ fragment: Fragment) -> Bool { fragment.name.map { inputNames.contains($0.caseless) } ?? false }

  func retype(_ fragment: Fragment, as kind: Fragment.Kind) {
    guard fragment.kind == .text, !asksNothing, let name = fragment.name?.caseless else { return }
    let isInItem = name.hasPrefix("panel.") || name.hasPrefix("row.")
    let own = isInItem ? String(name.drop { $0 != "." }.dropFirst()) : name
    retyped[own] = retyped[own] ?? kind
  }

  func input(named name: String, for owner: Subject) -> Fragment {
    let id = uniqueID(for: name)
    let kind = retyped[name.caseless] ?? .text
    inputs.append(["id": FormValue(id), "type": FormValue(kind.rawValue), "required": false])
    inputNames.insert(name.caseless)
    warn(owner, "reads {\(name)}, which the survey does not declare; it is now the optional input '\(id)'")
    var fragment = Fragment(id, kind, mayBeAbsent: true)
    fragment.name = name
    if kind == .boolean { fragment.domain = [true, false] }
    known.scopes[0].define([name], as: fragment)
    return fragment
  }

  /// The id of a field of each item that holds a value, for reading it across the items.
  func column(holding value: Fragment, named name: String, in repeated: Symbols.Repeat) -> String {
    if value.code.isIdentifier { return value.code }
    if let id = helpers[value.code] { return id }
    let id = ids.make(from: "\(name)_as_\(value.kind)")
    helpers[value.code] = id
    let stored = value.kind == .choice ? value.call("text", .text) : value
    repeated.outline.add([
      ["id": FormValue(id), "type": FormValue(stored.kind.rawValue), "value": FormValue(stored.code), "output": false]
    ])
    return id
  }

  /// Translates one property. If it cannot be, this says so and what `consequence` that has.
  func expression(
    _ property: String, of element: FormValue, owner: Subject, item: FormValue? = nil,
    later: SurveyTranslator.LaterAnswer = .readAsEmpty, otherwise consequence: String
  ) -> Fragment? {
    guard let source = element[property].spelling, !source.isBlank else { return nil }
    let owner = owner.narrowed(to: property, at: element[property].offset)
    do {
      let translator = SurveyTranslator(context: self, owner: owner, item: item, later: later)
      let syntax = try SurveyParser.parse(source)
      if property == "visibleIf" { return try translator.isExactlyTrue(syntax) }
      return try translator.translate(syntax)
    } catch {
      warn(owner, "\(error.reason); \(consequence)")
      return nil
    }
  }

  /// When an element is shown. `visibleIf` overrides `visible`.
  func visibility(of element: FormValue, owner: Subject) -> Fragment {
    let isVisible = element["visible"].bool ?? true
    let consequence = isVisible ? "it is always shown" : "it stays hidden"
    let onlyShows = element.questions.allSatisfy { $0.elementType == "html" || $0.elementType == "image" }
    let own =
      expression(
        "visibleIf", of: element, owner: owner, later: onlyShows ? .changesOnlyLooks : .readAsEmpty,
        otherwise: consequence)?.truth ?? .flag(isVisible)
    return .all([own, enabling(by: element[Disabling.shownIf].list ?? [], owner: owner)])
  }

  /// When all of some `enableIf` conditions hold. One that cannot carry over does not take the others with it.
  func enabling(by conditions: [FormValue], owner: Subject) -> Fragment {
    .all(
      conditions.compactMap {
        expression("enableIf", of: ["enableIf": $0], owner: owner, otherwise: "it disables nothing")?.truth
      })
  }

  /// When an element needs an answer.
  func requirement(of element: FormValue, owner: Subject) -> Fragment {
    expression("requiredIf", of: element, owner: owner, otherwise: "'isRequired' decides")?.truth
      ?? .flag(element["isRequired"] == true)
  }
}
