import FormEngine
import TestSupport

@_spi(Wizard) @testable import FormPrompt

func tripForm() throws -> FormDefinition {
  try form(
    steps: """
      {`id`: `you`, `title`: `About you`, `fields`: [
        {`id`: `name`, `type`: `text`, `label`: `Name`},
        {`id`: `hello`, `type`: `note`, `label`: `Hello, {{ name }}`},
        {`id`: `nights`, `type`: `integer`, `label`: `Nights`, `max`: 9}]},
      {`id`: `travel`, `title`: `Travel`, `fields`: [
        {`id`: `by`, `type`: `choice`, `label`: `By`, `choices`: [`bus`, `train`, `tram`]}]}
      """, and: "`title`: `Trip`,")
}

/// The answers of an interview that runs to its end.
@discardableResult
func fillIn(
  _ form: FormDefinition, at venue: Venue, drafts: MemoryDrafts? = nil, resuming saved: SavedDraft? = nil,
  manner: Manner = Manner(), host: FormHost = FormHost()
)
  throws -> FormValue
{
  var session = try Interview(form.session(), at: venue, drafts: drafts, manner: manner, host: host).conduct(
    resuming: saved)
  return try session.finish().answers
}

final class MemoryDrafts: DraftKeeper {
  private(set) var draft: FormDraft?
  private(set) var saves = 0
  var notices: [String] { [] }
  var isCurrent: Bool { draft != nil }

  func save(_ session: FormSession) -> String? {
    draft = session.draft()
    saves += 1
    return nil
  }

  func saved(for form: FormDefinition) throws -> SavedDraft? {
    guard let draft else { return nil }
    var session = try form.session()
    let report = try session.restore(draft)
    return SavedDraft(session: session, report: report, isFromOtherVersion: false, date: "25 December", time: "09:30")
  }
}

final class FakePipe: LinePipe {
  private var lines: [String]
  private var linesRead = 0
  private(set) var output = ""

  /// Whether each line comes only once it is waited for.
  var isSlow = false

  init(_ lines: String...) { self.lines = lines }

  var isLineWaiting: Bool { !isSlow && !lines.isEmpty }

  func nextLine() -> String? {
    guard !lines.isEmpty else { return nil }
    linesRead += 1
    return lines.removeFirst()
  }

  func firstUnusedLine() -> Int? { lines.firstIndex { !$0.allSatisfy(\.isWhitespace) }.map { linesRead + $0 + 1 } }

  func send(_ text: String) { output += text }
}
