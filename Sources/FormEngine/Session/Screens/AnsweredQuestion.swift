/// A question that has been passed, for a front end that shows what came before the current one.
public struct AnsweredQuestion: Hashable, Identifiable, Sendable {
  /// A name for ``FormSession/edit(id:)``, which its row in the review has too.
  public let id: String
  /// The ``FormScreen/id`` of the screen that it is on.
  public let screenID: String
  /// That screen's ``FormScreen/headings`` on one line.
  public let title: String?
  /// The labels of the uses of blocks that it is in, the outermost first.
  public let blockLabels: [String]
  /// The question.
  public let label: String
  /// The value in the session's language: masked if it is sensitive, and empty if it was left blank.
  public let text: String
  /// The notes above it on its screen.
  public let notesBefore: [String]
  /// The notes below it, once its screen has been left.
  public let notesAfter: [String]
}
