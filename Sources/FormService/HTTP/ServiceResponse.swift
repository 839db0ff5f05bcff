import FormEngine

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// An HTTP response, for the host's server to send as it is.
public struct ServiceResponse: Equatable, Sendable, CustomReflectable {
  /// The status code.
  public var status: Int
  /// The headers, but for `Content-Length`.
  public var headers: [String: String]
  /// The whole body.
  public var body: Data
  /// For the log.
  var errorCode: String?

  /// A mirror that shows only the status, since all else may hold a token or an answer.
  public var customMirror: Mirror { Mirror(self, children: ["status": status], displayStyle: .struct) }

  init(status: Int, type: String?, body: some Sequence<UInt8>) {
    self.status = status
    self.body = Data(body)
    headers = [
      "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff", "Referrer-Policy": "no-referrer",
      "Content-Security-Policy": Self.policy(),
    ]
    headers["Content-Type"] = type
  }

  static func policy(imageSources: [String] = []) -> String {
    let images = (["data:"] + Set(imageSources).sorted()).joined(separator: " ")
    return "default-src 'none'; style-src 'self'; script-src 'self'; connect-src 'self'; "
      + "img-src \(images); form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
  }

  static func json(_ value: FormValue, status: Int = 200) -> ServiceResponse {
    ServiceResponse(status: status, type: "application/json", body: value.json.utf8)
  }

  static func asset(_ bytes: some Sequence<UInt8>, type: String) -> ServiceResponse {
    var response = ServiceResponse(status: 200, type: type, body: bytes)
    response.headers["Cache-Control"] = "max-age=600"
    return response
  }

  static func redirect(to path: String) -> ServiceResponse {
    var response = ServiceResponse(status: 303, type: nil, body: [])
    response.headers["Location"] = path
    return response
  }
}
