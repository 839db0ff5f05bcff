import FormEngine
import TestSupport
import Testing

struct DocumentBuilderTests {
  @Test(arguments: [
    ("{}", [AnswerPath.Part.key("a"), .key("b")], "{`a`: {`b`: 1}}"),
    ("{}", [.key("a"), .item(2)], "{`a`: [null, null, 1]}"),
    ("{`z`: 0, `a`: [{`c`: 2}]}", [.key("a"), .item(0), .key("b")], "{`z`: 0, `a`: [{`c`: 2, `b`: 1}]}"),
    ("{`a`: `text`}", [.key("a"), .key("b")], "{`a`: {`b`: 1}}"),
    ("{`a`: [5]}", [.key("a"), .key("b")], "{`a`: {`b`: 1}}"),
    ("{`a`: {`b`: 5}}", [.key("a"), .item(0)], "{`a`: [1]}"),
  ]) func aValueIsPutAtItsPath(start: String, path: [AnswerPath.Part], expected: String) throws {
    var builder = DocumentBuilder(try json(start))
    builder.put(1, at: path[...])
    #expect(builder.document.json == (try json(expected).json))
  }

  @Test func aValueThatMustNotReplaceFillsOnlyGaps() {
    var builder = DocumentBuilder(["a": 1])
    builder.put(2, at: [.key("a")], replaces: false)
    builder.put(2, at: [.key("b")], replaces: false)
    #expect(builder.document == ["a": 1, "b": 2])
  }
}
