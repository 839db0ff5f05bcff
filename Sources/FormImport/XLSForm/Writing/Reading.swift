import FormEngine

/// One try at translating some cells at one place in the form, with what it had to do without.
///
/// ODK's expressions read any question, and ours only earlier ones. So a calculate is moved up to what reads it, or
/// down to what it reads. If it cannot be moved up, its expression is read in its place.
final class Reading {
  enum Purpose {
    /// A calculate, which can wait for what it reads.
    case calculate
    case rule
    /// A text, in which a value that is missing changes only the looks.
    case text
  }

  private static let deepestInlining = 8

  let form: XLSFormWriter
  /// What it has read too early.
  private(set) var awaited: [(node: SurveyNode, subject: Subject)] = []
  private(set) var answersRead = 0
  /// The row of the last question in the survey that it has read.
  private(set) var latestRead = Origin.unknown
  /// A filter inside a filter is worked out for each row of each.
  var stepsLeft = 500_000
  /// Whether a repeat's own cell has read the place of its item.
  var readsOwnPlace = false

  let section: Section
  private let purpose: Purpose
  private var warnings: [ImportWarning] = []
  private var draws: [SurveyNode: Int] = [:]
  private var inlined: [SurveyNode: XPathValue] = [:]
  private var inlining: [Subject] = []

  /// - Parameter section: The open section that the result will be added to.
  init(_ form: XLSFormWriter, in section: Section, for purpose: Purpose) {
    self.form = form
    self.section = section
    self.purpose = purpose
  }

  func warn(_ subject: Subject, _ cause: String, as kind: ImportWarning.Kind = .change) {
    warnings.append(ImportWarning(kind: kind, subject: subject, cause: cause))
  }

  /// Reports what it has met, once its result is used.
  func commit() {
    form.map.warnings += warnings
    for (node, subject) in awaited {
      if purpose == .text {
        form.map.warn(subject, "a later answer in a text", as: .looks)
      } else if isFillingIn(node) {
        form.map.warn(subject, "reads all items of '\(node.name)' from inside it; it sees only those so far")
      } else {
        form.map.warn(subject, "reads ${\(node.name)}, which has no value yet at that point; it reads as blank")
      }
    }
  }

  /// Numbers each `random()` and `uuid()` of a question.
  func takeDraw(for node: SurveyNode) -> Int {
    draws[node, default: 0] += 1
    return draws[node, default: 0]
  }

  func isFillingIn(_ repeated: SurveyNode) -> Bool {
    repeated.type == .repeated && section.chain.contains { $0.node === repeated }
  }

  /// Returns whether a repeat is complete and in sight. If it is not, it is awaited.
  func requireWhole(_ repeated: SurveyNode, for subject: Subject) -> Bool {
    answersRead += 1
    guard let written = form.sections[repeated], !written.isOpen else {
      noteAwaited(repeated, for: subject)
      return false
    }
    guard let hiding = written.sectionHiding(from: section) else { return true }
    noteAwaited(hiding.node, for: subject)
    return false
  }

  private func noteAwaited(_ node: SurveyNode, for subject: Subject) {
    awaited.append((node, inlining.first ?? subject))
  }

  func value(of node: SurveyNode, for subject: Subject, mayBeInlined: Bool) -> XPathValue {
    guard node.hasValue else { return .blank }
    answersRead += 1
    latestRead = max(latestRead, node.row.origin)
    if node.isComputed { form.calculates.place(node) }
    guard let placement = form.placements[node] else {
      if mayBeInlined, let value = inline(node, for: subject) { return value }
      noteAwaited(node, for: subject)
      return .blank
    }
    guard let hiding = placement.section.sectionHiding(from: section) else { return placement.value }
    noteAwaited(hiding.node, for: subject)
    return .blank
  }

  private func inline(_ node: SurveyNode, for subject: Subject) -> XPathValue? {
    if let known = inlined[node] { return known }
    guard node.isComputed, purpose != .calculate, inlining.count < Self.deepestInlining,
      node.repeats.allSatisfy(isFillingIn)
    else { return nil }
    // It stays blank if it reads itself.
    inlined[node] = .blank
    inlining.append(subject)
    defer { inlining.removeLast() }
    let awaitedBefore = awaited.count
    var value = computedValue(of: node)
    value.fragment = value.fragment.only(if: relevance(of: node))
    value.day = nil
    value.choices = nil
    value.isNaNWhenAbsent = false
    guard purpose == .rule || awaited.count == awaitedBefore else { return .blank }
    inlined[node] = value
    return value
  }

  /// The conditions of a question and of its groups, as far as they do not hold here anyway.
  func relevance(of node: SurveyNode, within container: SurveyNode? = nil) -> Fragment {
    let around = ([node] + node.ancestors).prefix { outer in
      container.map { $0 !== outer } ?? !section.chain.contains { $0.node === outer }
    }
    return .all(around.reversed().filter { $0 === node || $0.type != .repeated }.map(ownRelevance))
  }

  func ownRelevance(of node: SurveyNode) -> Fragment {
    condition("relevant", of: node, otherwise: "it always applies") ?? .flag(true)
  }

  func condition(_ column: String, of node: SurveyNode, otherwise consequence: String) -> Fragment? {
    if let flag = node.row[column]?.flag { return .flag(flag) }
    return translate(column, of: node, otherwise: consequence) { translator, syntax in
      try translator.condition(syntax)
    }
  }

  /// Translates one cell. If it cannot be, this says so, and what consequence that has.
  func translate<Result>(
    _ column: String, of node: SurveyNode, otherwise consequence: String,
    by translate: (inout XPathTranslator, XPath) throws -> Result
  ) -> Result? {
    guard let cell = node.row[column] else { return nil }
    var translator = XPathTranslator(column, of: node, in: self)
    do {
      return try translate(&translator, try XPathParser.parse(cell.text))
    } catch {
      warn(translator.subject, "\((error as? Untranslatable)?.reason ?? "\(error)"); \(consequence)")
      return nil
    }
  }
}
