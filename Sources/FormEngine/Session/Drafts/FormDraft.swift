/// A session's answers and position, for storing. `docs/drafts.md` describes its JSON.
///
/// ```swift
/// let stored = session.draft().json
/// var resumed = try FormSession(form, context: context)
/// try resumed.restore(FormDraft(json: stored))
/// ```
public struct FormDraft: Equatable, Sendable {
  /// The latest format. A draft that needs nothing of it is written in format 1.
  static let format = 2

  /// The draft as the object that ``json`` writes, for keeping inside a larger one.
  public let document: FormValue

  /// The id of the form that it was saved from.
  public var form: String { document["form"].string ?? "" }
  /// The version of the form that it was saved from.
  public var version: Int { document["version"].int ?? 0 }
  /// The draft as compact JSON.
  public var json: String { document.json }

  init(saved document: FormValue) { self.document = document }

  /// Reads a stored draft.
  ///
  /// - Throws: A problem if it is damaged, or in a later format than this version reads.
  public init(json: String) throws(FormProblems) {
    try self.init(document: try FormValue(json: Array(json.utf8), limit: Limits.draftBytes, what: "the draft"))
  }

  /// Takes back a stored ``document``, with the checks of ``init(json:)``.
  public init(document: FormValue) throws(FormProblems) {
    func refusal(_ code: FormProblem.Code, _ message: String) -> FormProblems {
      FormProblems(SourceText(bytes: []).problems(from: [Finding(code, message, at: .nowhere)]))
    }
    if let format = document["draft"].int, format > Self.format {
      throw refusal(.newerFormat, "this draft is in format \(format), made by a newer wizard")
    }
    var innerItems = 0
    guard (1...Self.format).contains(document["draft"].int ?? 0), document["form"].string != nil,
      document["version"].int != nil,
      document["answers"].members?.allSatisfy({ Self.isAnswer($0.value) }) == true,
      document["repeats"].members?.allSatisfy({ Self.isList($0.value, counting: &innerItems) }) == true
    else { throw refusal(.invalidValue, "this is not a draft, or it is damaged") }
    self.document = document
  }

  private static func isAnswer(_ saved: FormValue) -> Bool { SavedState(rawValue: saved["state"].string ?? "") != nil }

  private static func isList(_ saved: FormValue, counting innerItems: inout Int) -> Bool {
    guard let items = saved["items"].list, let count = saved["count"].int, (0...Limits.items).contains(count),
      items.count <= Limits.items
    else { return false }
    for item in items {
      guard let members = item.members else { return false }
      for inner in members.map(\.value) where !isAnswer(inner) {
        guard isList(inner, counting: &innerItems) else { return false }
        innerItems += max(inner["count"].int ?? 0, inner["items"].list?.count ?? 0)
      }
    }
    return innerItems <= Limits.innerItems
  }
}

/// How a draft marks each answer.
enum SavedState: String {
  case given, blank, offered, typed, aside
}

extension FormDraft: Codable {
  /// Decodes a draft, refusing one that is damaged or in a later format.
  public init(from decoder: any Decoder) throws { try self.init(document: FormValue(from: decoder)) }
  /// Encodes the draft.
  public func encode(to encoder: any Encoder) throws { try document.encode(to: encoder) }
}

extension FormDraft: CustomStringConvertible, CustomReflectable {
  /// The form and its version, without any answer.
  public var description: String { "FormDraft(\(form), version \(version))" }
  /// A mirror that shows no answers.
  public var customMirror: Mirror { Mirror(self, children: ["form": form, "version": version], displayStyle: .struct) }
}
