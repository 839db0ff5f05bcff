import FormEngine
import TestSupport
import Testing

@testable import FormService

struct GoldenTests {
  @Test func everyKeyOfAStoredDraftIsReadBack() throws {
    let stored = try projectFile("Tests/Golden/service-content.json").trimmed
    #expect(try DraftContent(json: stored).document.json == stored)
  }
}
