import CCurl
import FormService
import FoundationEssentials

/// The webhook's far end. Its URL may hold a password, so no message quotes it.
struct Receiver: Sendable {
  static let secondsToAnswer = 15

  private let url: String
  private let webhook: Webhook

  init(url: String) throws {
    guard let parts = URLComponents(string: url, encodingInvalidCharacters: false), parts.host?.isEmpty == false,
      ["http", "https"].contains(parts.scheme?.lowercased())
    else { throw Failure.usage("--webhook must be a URL that starts with https:// or http://") }
    guard let webhook = ProcessInfo.processInfo.environment["WIZARD_WEBHOOK_SECRET"].flatMap(Webhook.init) else {
      throw Failure.usage(
        "--webhook needs WIZARD_WEBHOOK_SECRET: at least 24 bytes in base64, as from whsec_$(openssl rand -base64 32)")
    }
    self.url = url
    self.webhook = webhook
    curl_global_init(Int(CURL_GLOBAL_SSL))
  }

  /// A way to the receiver, which stays open from one result to the next. One thread uses it at a time.
  final class Line {
    fileprivate let curl = curl_easy_init()

    deinit { curl_easy_cleanup(curl) }
  }

  /// Gives why the result was not accepted, or `nil` if it was. A redirect is not followed.
  func post(_ result: StoredResult, over line: Line) -> String? {
    guard let curl = line.curl else { return "libcurl could not start" }
    let message = webhook.message(for: result, at: Date())
    // With no value, Expect keeps libcurl from waiting for leave to send a long body.
    let fields = message.headers.map { "\($0): \($1)" } + ["Expect:"]
    let headers = fields.reduce(nil) { curl_slist_append($0, $1) }
    defer { curl_slist_free_all(headers) }
    set_text(curl, CURLOPT_URL, url)
    set_text(curl, CURLOPT_USERAGENT, "wizard-server")
    set_text(curl, CURLOPT_COPYPOSTFIELDS, message.body)
    set_number(curl, CURLOPT_TIMEOUT, Self.secondsToAnswer)
    set_number(curl, CURLOPT_NOSIGNAL, 1)
    set_headers(curl, headers)
    set_reader(curl) { _, size, count, _ in size * count }
    let outcome = curl_easy_perform(curl)
    guard outcome == CURLE_OK else { return String(cString: curl_easy_strerror(outcome)) }
    let status = response_status(curl)
    return (200..<300).contains(status) ? nil : "HTTP \(status)"
  }
}
