import FormEngine
import FormService
import Foundation
import TestSupport

/// Calls a service as a program or a browser would.
final class Client {
  let store = MemoryDraftStore()
  var service: FormService
  var cookie = ""
  /// What every request carries.
  var headers: [String: String] = [:]
  /// The last page's address and HTML.
  var page = (address: "", html: "")
  var lastHeaders: [String: String] = [:]

  init(_ form: FormDefinition, configure: (inout FormService.Options) -> Void = { _ in }) {
    service = FormService(forms: [], store: store)
    restart(with: form, configure: configure)
  }

  /// Serves this form from now on, over the same store.
  func restart(with form: FormDefinition, configure: (inout FormService.Options) -> Void = { _ in }) {
    var options = FormService.Options()
    options.today = { today }
    configure(&options)
    service = FormService(forms: [form], store: store, options: options)
  }

  @discardableResult func call(_ method: String, _ target: String, _ body: FormValue? = nil) async throws -> (
    status: Int, body: FormValue
  ) {
    let response = await service.respond(
      to: ServiceRequest(method: method, target: target, headers: headers, body: Data((body?.json ?? "").utf8)))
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

  /// Makes the draft at this address the browser's.
  func adopt(_ draft: String) { cookie = "wizard=" + draft.suffix(32) }

  /// Posts a file to a question through the JSON routes.
  @discardableResult func upload(_ bytes: Data, named name: String, to draft: String, question: String = "proof")
    async throws -> (status: Int, body: FormValue)
  {
    let revision = try await call("GET", draft).body["revision"].int ?? 0
    let target = "\(draft)/files/\(question)?name=\(name)&revision=\(revision)"
    let response = await service.respond(
      to: ServiceRequest(method: "POST", target: target, headers: headers, body: bytes))
    return (response.status, try FormValue(json: String(decoding: response.body, as: UTF8.self)))
  }

  @discardableResult func visit(
    _ address: String, posting body: String? = nil, as type: String? = nil, method: String? = nil
  ) async
    -> ServiceResponse
  {
    var request = ServiceRequest(
      method: method ?? (body == nil ? "GET" : "POST"), target: address, headers: headers, body: Data((body ?? "").utf8)
    )
    request.headers["Cookie"] = cookie
    request.headers["Content-Type"] = type
    let response = await service.respond(to: request)
    cookie = response.headers["Set-Cookie"].map { String($0.prefix { $0 != ";" }) } ?? cookie
    if let location = response.headers["Location"] { return await visit(location) }
    lastHeaders = response.headers
    page = (address, String(decoding: response.body, as: UTF8.self))
    return response
  }

  /// Posts the last page, with its hidden fields and these.
  @discardableResult func post(_ fields: String = "") async -> Int {
    let hidden = hiddenFields.map { "\($0.name)=\($0.value)" }
    return await visit(page.address, posting: (hidden + (fields.isEmpty ? [] : [fields])).joined(separator: "&")).status
  }

  /// Posts the last page with a file for the question `proof`, and these fields after it.
  @discardableResult func post(file content: String, named name: String, then fields: [String: String] = [:]) async
    -> Int
  {
    func part(_ disposition: String, _ content: String) -> String {
      "--edge\r\nContent-Disposition: form-data; \(disposition)\r\n\r\n\(content)\r\n"
    }
    let parts =
      hiddenFields.map { part("name=\"\($0.name)\"", $0.value) } + [
        part("name=\"q-proof\"; filename=\"\(name)\"", content)
      ]
      + fields.map { part("name=\"\($0)\"", $1) }
    return await visit(page.address, posting: parts.joined() + "--edge--\r\n", as: "multipart/form-data; boundary=edge")
      .status
  }

  private var hiddenFields: [(name: String, value: String)] {
    let tags = page.html.components(separatedBy: "<input type=\"hidden\"").dropFirst().map { $0.prefix { $0 != ">" } }
    return tags.compactMap { $0.firstMatch(of: /\sname="([\w.-]+)" value="([\w.]*)"/) }.map {
      (String($0.1), String($0.2))
    }
  }

  func start() async {
    cookie = ""
    await visit("/forms/test")
    await post()
  }
}

func lunchForm() throws -> FormDefinition {
  try form(
    steps: """
      {`id`: `you`, `fields`: [{`id`: `name`, `type`: `text`}, \
      {`id`: `diet`, `type`: `text`, `required`: false, `when`: `name == 'Vee'`}]},
      {`id`: `lunch`, `title`: `For {{ name }}`, `fields`: [{`id`: `guests`, `type`: `integer`, `maxFrom`: `seats`}]}
      """, and: "`inputs`: [{`id`: `seats`, `type`: `integer`, `default`: 3}],")
}
