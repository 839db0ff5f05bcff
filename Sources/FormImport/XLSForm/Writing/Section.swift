import FormEngine

/// The fields that a question has become, and how expressions read it.
final class Placement: FieldRun {
  unowned let section: Section
  let value: XPathValue

  init(in section: Section, fields: [FormValue], value: XPathValue) {
    self.section = section
    self.value = value
    super.init(fields)
  }
}

/// The outline of a group or a repeat of the survey. It joins its parent's entries only when it is closed, so whatever
/// is added to the parent meanwhile comes before it.
final class Section: Outline {
  let node: SurveyNode
  unowned let parent: Section?
  let depth: Int
  var isOpen = true

  init(_ node: SurveyNode, in parent: Section?, step: FormValue) {
    self.node = node
    self.parent = parent
    depth = parent.map { $0.depth + 1 } ?? 0
    super.init(step: step)
    isOneScreen = node.appearances.contains("field-list") || node.appearances.contains("table-list")
  }

  /// This section and those around it, from the innermost.
  var chain: some Sequence<Section> { sequence(first: self, next: \.parent) }

  /// The open section that keeps this one out of sight of what is added to another.
  func sectionHiding(from viewer: Section) -> Section? { chain.first { $0.isOpen && $0.depth == viewer.depth + 1 } }

  func place(_ fields: [FormValue], value: XPathValue) -> Placement {
    let placement = Placement(in: self, fields: fields, value: value)
    entries.append(.fields(placement))
    return placement
  }
}
