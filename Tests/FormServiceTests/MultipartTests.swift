import TestSupport
import Testing

@testable import FormService

struct MultipartTests {
  /// Each part as `name|file name|content`, when the body comes in pieces of this size.
  private func parts(of body: String, piecesOf size: Int = 1000) throws -> [String] {
    var parser = try #require(MultipartParser(contentType: "Multipart/Form-Data; boundary=\"ab\""))
    let bytes = Array(quoted(body).utf8)
    var parts: [[UInt8]] = []
    for start in stride(from: 0, to: bytes.count, by: size) {
      for event in try parser.take(bytes[start...].prefix(size)) {
        if case .part(let name, let fileName) = event { parts.append(Array("\(name)|\(fileName ?? "-")|".utf8)) }
        if case .bytes(let more) = event { parts[parts.count - 1] += more }
      }
    }
    return parts.map { String(decoding: $0, as: UTF8.self) } + (parser.isComplete ? [] : ["cut short"])
  }

  @Test(arguments: 1...9) func whereThePiecesEndMakesNoDifference(size: Int) throws {
    let body =
      "ignored\r\n--ab \r\ncontent-disposition: form-data; name=a\r\n\r\n\r\n--a\r\r\n-\r\n"
      + "--ab\r\nContent-Type: x\r\nContent-Disposition: form-data; filename=`é; name=x`; name=`b`\r\n\r\n\r\n--ab--ignored"
    #expect(try parts(of: body, piecesOf: size) == ["a|-|\r\n--a\r\r\n-", "b|é; name=x|"])
  }

  @Test func aBodyWithoutItsLastBoundaryIsIncomplete() throws {
    #expect(try parts(of: "--ab\r\nContent-Disposition: form-data; name=a\r\n\r\n1\r\n--ab") == ["a|-|1", "cut short"])
  }

  @Test(arguments: ["--abc\r\n", "--ab\r\nContent-Type: x\r\n\r\n", "--ab\r\n" + String(repeating: "x", count: 9000)])
  func aMalformedBodyIsRefused(body: String) {
    #expect(throws: MultipartParser.Malformed.self) { try parts(of: body) }
  }
}
