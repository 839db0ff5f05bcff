import FormEngine

/// A row of the survey sheet: a question, or a group or repeat with the rows inside it.
final class SurveyNode {
  let row: Table.Row
  let type: QuestionType
  let name: String
  /// The list or file that a select's choices are in, or `${name}` for the answers in a repeat.
  let listName: String
  private(set) weak var parent: SurveyNode?
  private(set) var children: [SurveyNode] = []
  private var childrenByName: [String: SurveyNode] = [:]

  /// The calculate that holds a repeat's count, if that is not simply another question.
  var count: SurveyNode?
  /// Its id in the form, and its name in answers and results.
  var id = ""
  var key = ""

  init(_ row: Table.Row, type: QuestionType, name: String, listName: String = "") {
    self.row = row
    self.type = type
    self.name = name
    self.listName = listName
  }

  func add(_ child: SurveyNode) {
    assert(child.parent == nil, "a row is in one group only")
    child.parent = self
    children.append(child)
    childrenByName[child.name] = child
  }

  func child(named name: String) -> SurveyNode? { childrenByName[name] }

  /// The groups and repeats around it, from the innermost to the form itself.
  var ancestors: [SurveyNode] { Array(sequence(first: self, next: \.parent).dropFirst()) }
  /// The repeats around it, from the outermost.
  var repeats: [SurveyNode] { ancestors.filter { $0.type == .repeated }.reversed() }
  var descendants: [SurveyNode] { children.flatMap { [$0] + $0.descendants } }

  func isWithin(_ other: SurveyNode) -> Bool { self === other || parent?.isWithin(other) == true }

  var subject: Subject {
    let noun =
      switch type {
      case .group: "group"
      case .repeated: "repeat"
      default: "question"
      }
    return Subject("\(noun) '\(name.clipped())'", at: row.origin)
  }

  /// The subject of a warning about one cell.
  func subject(in column: String) -> Subject { Subject(subject.name, at: row[column]?.origin ?? row.origin) }

  private(set) lazy var appearances = row["appearance"]?.text.lowercased().words ?? []

  /// The `name=value` pairs of its `parameters`.
  var parameters: [String: String] {
    guard let text = row["parameters"]?.text else { return [:] }
    let pairs = text.split { $0.isWhitespace || $0 == "," || $0 == ";" }
      .joined(separator: " ").replacing(" =", with: "=").replacing("= ", with: "=").words
      .map { $0.split(separator: "=", maxSplits: 1) }.filter { $0.count == 2 }
    return Dictionary(pairs.map { ($0[0].lowercased(), String($0[1])) }) { $1 }
  }

  /// Whether ODK has anything to show for it.
  var isShown: Bool { type != .calculate && ["label", "hint", "image"].contains { row[$0] != nil } }
  var isReadOnly: Bool { row["read_only"]?.flag == true }

  var isMultiline: Bool { type == .text && (appearances.contains("multiline") || parameters["rows"] != nil) }

  /// The question whose answers it offers, as in `select_one ${name}`.
  var repeatedSource: String? {
    guard listName.hasPrefix("${") else { return nil }
    return String(listName.dropFirst("${".count).dropLast())
  }

  /// A note and a question that cannot be changed are always blank, unless they are worked out.
  var hasValue: Bool { isComputed || ![.note, .recording, .attachment].contains(type) && !isReadOnly }

  /// Whether its value is worked out, and never asked for.
  var isComputed: Bool {
    guard !type.isContainer else { return false }
    let hasValue = row["calculation"] != nil || row["default"] != nil
    return type == .calculate || hasValue && (!isShown || isReadOnly || type == .note)
  }
}

extension SurveyNode: Hashable {
  static func == (a: SurveyNode, b: SurveyNode) -> Bool { a === b }
  func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
