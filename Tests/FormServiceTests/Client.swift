import FormEngine
import FormService
import Foundation
import TestSupport

/// Calls a service as a program or a browser would.
final class Client {
  let store = MemoryDraftStore()
  var service: FormService
  var cookie = ""
  /// The last page's address and HTML.
  var page = (address: "", html: "")

  init(_ form: FormDefinition, configure: (inout FormService.Options) -> Void = { _ in }) {
    var options = FormService.Options()
    options.today = { today }
    configure(&options)
    service = FormService(forms: [form], store: store, options: options)
  }

  @discardableResult func call(_ method: String, _ target: String, _ body: FormValue? = nil) async throws -> (
    status: Int, body: FormValue
  ) {
    let response = await service.respond(
      to: ServiceRequest(method: method, target: target, body: Data((body?.json ?? "").utf8)))
    return (
      response.status,
      response.body.isEmpty ? .blank : try FormValue(json: String(decoding: response.body, as: UTF8.self))
    )
  }

  /// Starts a draft, submits these screens, and gives its address.
  func draft(after screens: FormValue...) async throws -> String {
    let address = "/api/drafts/" + (try await call("POST", "/api/forms/test/drafts").body["token"].string ?? "")
    for (index, answers) in screens.enumerated() {
      try await call("POST", address + "/next", ["revision": FormValue(index + 1), "answers": answers])
    }
    return address
  }

  @discardableResult func visit(_ address: String, posting body: String? = nil) async -> ServiceResponse {
    let request = ServiceRequest(
      method: body == nil ? "GET" : "POST", target: address, headers: ["Cookie": cookie], body: Data((body ?? "").utf8))
    let response = await service.respond(to: request)
    cookie = response.headers["Set-Cookie"].map { String($0.prefix { $0 != ";" }) } ?? cookie
    if let location = response.headers["Location"] { return await visit(location) }
    page = (address, String(decoding: response.body, as: UTF8.self))
    return response
  }

  /// Posts the last page, with its hidden fields and these.
  @discardableResult func post(_ fields: String = "") async -> Int {
    let hidden = page.html.matches(of: /type="hidden"[^>]* name="([\w-]+)" value="(\w*)"/).map { "\($0.1)=\($0.2)" }
    return await visit(page.address, posting: (hidden + (fields.isEmpty ? [] : [fields])).joined(separator: "&")).status
  }

  func start() async {
    await visit("/forms/test")
    await post()
  }
}

func lunchForm() throws -> FormDefinition {
  try form(
    steps: """
      {`id`: `you`, `fields`: [{`id`: `name`, `type`: `text`}, {`id`: `diet`, `type`: `text`, `required`: false, `when`: `name == 'Vee'`}]},
      {`id`: `lunch`, `title`: `For {{ name }}`, `fields`: [{`id`: `guests`, `type`: `integer`, `maxFrom`: `seats`}]}
      """, and: "`inputs`: [{`id`: `seats`, `type`: `integer`, `default`: 3}],")
}
