import FormEngine

/// A place in the source. Each value of an imported form carries one as its `offset`.
typealias Origin = Int32

extension Origin {
  /// The origin of what the import has made up.
  static let unknown: Origin = -1
}

/// What a warning is about.
struct Subject: Hashable {
  /// Such as "question 'age'".
  let name: String
  var origin: Origin
  /// The property or part in question, such as "visibleIf".
  var part: String?

  init(_ name: String, at origin: Origin) {
    self.name = name
    self.origin = origin
  }

  func narrowed(to part: String, at origin: Origin) -> Subject {
    var narrowed = self
    narrowed.part = self.part.map { $0 + ", " + part } ?? part
    if origin >= 0 { narrowed.origin = origin }
    return narrowed
  }
}

/// Something that an import could not keep as it was, or has found wrong.
struct ImportWarning: Hashable {
  /// In the order in which they are reported.
  enum Kind: String, CaseIterable {
    /// The data, the route or what is accepted may differ from the original's.
    case change = "import_changes"
    /// The original has a fault, which is kept.
    case fault = "source_fault"
    /// Only the looks differ.
    case looks = "import_looks"
  }

  let kind: Kind
  let subject: Subject
  /// The rest of a sentence that starts with the subject. For looks, it is a noun.
  let cause: String
}

extension [ImportWarning] {
  private static let mostNamed = 40

  /// Each cause once, with all that it concerns, and then one note for all the looks.
  func summary(placedBy place: (Origin) -> SourcePlace?) -> [SourceProblem] {
    let unique = uniqued()
    return ImportWarning.Kind.allCases.flatMap { kind -> [SourceProblem] in
      let groups = unique.filter { $0.kind == kind }.grouped(by: \.cause)
      guard kind == .looks else { return groups.map { $0.problem(placedBy: place) } }
      guard !groups.isEmpty else { return [] }
      let counted = groups.map { same in
        guard same.count > 1 else { return same[0].cause }
        return "\(same[0].cause) (\(same.count) times)"
      }
      let message = "these change only the looks, and are left out: " + Self.listing(counted)
      return [SourceProblem(severity: .note, code: .init(rawValue: kind.rawValue), message: message, place: nil)]
    }
  }

  private func problem(placedBy place: (Origin) -> SourcePlace?) -> SourceProblem {
    let subject = self[0].subject
    let others = dropFirst().filter { $0.subject.name != subject.name }.grouped(by: \.subject.name).map { same in
      same[0].subject.name + (place(same[0].subject.origin).map { " (\($0.shortDescription))" } ?? "")
    }
    return SourceProblem(
      severity: .warning, code: .init(rawValue: self[0].kind.rawValue),
      message: subject.name + (subject.part.map { ": " + $0 } ?? "") + " " + self[0].cause,
      suggestion: others.isEmpty ? nil : "the same holds for " + Self.listing(others), place: place(subject.origin))
  }

  static func listing(_ names: [String]) -> String {
    let named = names.prefix(mostNamed).joined(separator: ", ")
    guard names.count > mostNamed else { return named }
    return "\(named) and \(names.count - mostNamed) more"
  }
}
