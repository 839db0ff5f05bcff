import FormEngine

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// Reading what a client has posted.
extension JSONRoutes {
  /// The limit on a document of answers, whatever the host allows for a body.
  private static let largestBody = 8 << 20

  /// The body of a POST. An empty one stands for `{}`.
  func body(allowing keys: [String]?) throws -> FormValue {
    try request.require("POST")
    let body: FormValue
    do {
      body = request.body.isEmpty ? [:] : try FormValue(utf8: request.body, limit: Self.largestBody)
    } catch {
      throw Refusal.malformed(
        error.problems.prefix(1).map { "At line \($0.line), column \($0.column): \($0.message)" }.joined())
    }
    guard let given = body.keys else { throw Refusal.malformed("The body must be a JSON object") }
    if let keys, let stranger = given.first(where: { !keys.contains($0) }) {
      throw Refusal.malformed("The body takes \(keys.joined(separator: ", ")), and not '\(stranger.clipped(to: 60))'")
    }
    return body
  }

  func revision(in body: FormValue) throws -> Int {
    guard let revision = body["revision"].int else {
      throw Refusal.malformed("The body needs 'revision', from the last reply")
    }
    return revision
  }

  func language(in body: FormValue, of form: FormDefinition) throws -> String {
    guard let given = body.member("language") else { return request.preferredLanguage(of: form) }
    guard let tag = given.string, FormWords(language: tag) != nil else {
      throw Refusal.malformed("'language' must be a tag such as en or fr-CA")
    }
    return tag
  }
}
