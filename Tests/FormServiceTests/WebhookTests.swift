import FormService
import Foundation
import Testing

struct WebhookTests {
  /// The signatures are from Python's `hmac`.
  @Test(arguments: [
    (24, "RucYpd5JwLaI6d9Bf0ySs1YGNWt9mWnKhM5HYlXO2Lo="),
    (64, "JjLWvkw4H6MxWLeyxQGMKn0nsQQazFUF6cBLb+YeP8Q="),
    (65, "+tr1O/sfjYV3Ec+2XgpEcZ2d6LYiF/jVMHBXj1QRvbs="),
  ]) func aMessageIsSigned(keyLength: Int, signature: String) throws {
    let key = Data(String(repeating: "k", count: keyLength).utf8).base64EncodedString()
    let result = StoredResult(
      id: 7, draftID: String(repeating: "ab", count: 32), submitted: Date(timeIntervalSince1970: 60),
      result: #"{"form":"é"}"#)
    for secret in [key, "whsec_" + key, key.replacing("=", with: "")] {
      let message = try #require(Webhook(secret: secret)).message(for: result, at: Date(timeIntervalSince1970: 100))
      #expect(message.headers["webhook-signature"] == "v1," + signature)
    }
  }

  @Test(arguments: ["", "whsec_", "whsec_c2hvcnQ=", "a sentence that is long enough, but is not base64"])
  func aWeakOrMalformedSecretIsRefused(secret: String) { #expect(Webhook(secret: secret) == nil) }

  @Test(arguments: [(1, 5), (2, 10), (10, 2560), (11, 3600), (100_000, 3600)])
  func attemptsBackOff(failures: Int, seconds: Int) {
    #expect(Webhook.delay(afterFailures: failures) == .seconds(seconds))
  }
}
