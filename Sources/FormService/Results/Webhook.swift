import FormEngine

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// Signs results as the Standard Webhooks specification says, for any HTTP client to post.
///
/// ```swift
/// let message = Webhook(secret: "whsec_…")?.message(for: stored, at: Date())
/// message?.headers["webhook-signature"]  // "v1,…"
/// ```
public struct Webhook: Sendable, CustomReflectable {
  private static let prefix = "whsec_"
  private static let shortestKey = 24
  private static let longestDelay = 3600

  private let key: [UInt8]

  /// It is `nil` unless the secret is at least 24 bytes in base64, with or without `whsec_` before them.
  public init?(secret: String) {
    let encoded = String(secret.trimmingPrefix(Self.prefix))
    let padding = String(repeating: "=", count: (4 - encoded.count % 4) % 4)
    guard let key = Data(base64Encoded: encoded + padding), key.count >= Self.shortestKey else { return nil }
    self.key = Array(key)
  }

  /// One attempt to deliver a result. Every attempt has the same body and the same `webhook-id`.
  public func message(for result: StoredResult, at time: Date) -> (headers: [String: String], body: String) {
    let id = "msg_" + result.draftID.prefix(32)
    let timestamp = String(Int(time.timeIntervalSince1970))
    let body = #"{"type":"form.submitted","timestamp":"\#(result.submitted.ISO8601Format())","data":\#(result.json)}"#
    let signature = SHA256.hmac(of: Array("\(id).\(timestamp).\(body)".utf8), key: key)
    let headers = [
      "content-type": "application/json",
      "webhook-id": id,
      "webhook-timestamp": timestamp,
      "webhook-signature": "v1," + Data(signature).base64EncodedString(),
    ]
    return (headers, body)
  }

  /// How long to wait after so many failed attempts: five seconds, and then twice as long each time, up to an hour.
  public static func delay(afterFailures count: Int) -> Duration {
    .seconds(min(5 << (min(count, 20) - 1), longestDelay))
  }

  /// A mirror that does not show the secret.
  public var customMirror: Mirror { Mirror(self, children: [:], displayStyle: .struct) }
}
