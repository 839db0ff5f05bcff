import FormEngine

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// A result as a store holds it.
public struct StoredResult: Equatable, Sendable, CustomReflectable {
  /// Results are numbered in the order in which they become visible, with gaps.
  public let id: Int
  /// The ``StoredDraft/id`` of its draft, by which its files are found.
  public let draftID: String
  /// When it was submitted, in whole seconds.
  public let submitted: Date
  /// The JSON that the store was given.
  public let result: String

  /// Creates a stored result.
  public init(id: Int, draftID: String, submitted: Date, result: String) {
    self.id = id
    self.draftID = draftID
    self.submitted = submitted
    self.result = result
  }

  /// What the person was given to quote.
  public var reference: Reference { Reference(draftID: draftID) }

  /// The result as it was stored, and after its own keys `id`, `reference` and `submitted`.
  public var json: String {
    let members = #""id":\#(id),"reference":"\#(reference)","submitted":"\#(submitted.ISO8601Format())""#
    return String(decoding: result.utf8.dropLast(), as: UTF8.self) + "," + members + "}"
  }

  /// Whether it is a result of this form, which is the first key of every one.
  public func isOf(form id: String) -> Bool { result.utf8.starts(with: #"{"form":\#(FormValue(id).json),"#.utf8) }

  /// A mirror that shows no answers.
  public var customMirror: Mirror { Mirror(self, children: ["id": id], displayStyle: .struct) }
}

/// A store whose results can be read back and erased. Erasing one removes its files and its draft too.
public protocol ResultStore: DraftStore {
  /// The next few results with a greater id, in order. No result may appear later with an id below one of them.
  func results(after id: Int) async throws -> [StoredResult]

  /// Erases a result, and returns whether there was one.
  func erase(_ reference: Reference) async throws -> Bool

  /// Erases the results that were submitted before this time.
  func eraseResults(before time: Date) async throws
}
