import FormEngine

/// The routes under `/api`. `Assets/openapi.json` describes them.
struct JSONRoutes {
  let service: FormService
  let request: ServiceRequest

  func respond(at path: ArraySlice<String>) async throws -> ServiceResponse {
    let name = path.dropFirst().first ?? ""
    switch (path.first, path.count, path.last) {
    case ("openapi.json", 1, _): return try describe()
    case ("forms", 3, "drafts"): return try await start(name)
    case ("forms", 3, "validate"): return try await validate(name)
    case ("drafts", 2, _):
      try request.require("GET", "DELETE")
      guard request.method == "DELETE" else { return try reply(await open(name)) }
      guard let stored = try await service.unexpired(Token(name)) else { throw Refusal.noDraft }
      try await service.store.remove(id: stored.id)
      return ServiceResponse(status: 204, type: nil, body: [])
    case ("drafts", 3, "next"):
      return try await change(name, taking: ["answers"]) { session, body in
        let answers = body.member("answers") ?? [:]
        let verifications = session.form.hasVerifications ? try session.prepare(answers) : []
        let form = try service.form(session.form.id)
        try session.submit(answers, verdicts: await service.verdicts(on: verifications, in: form, for: request))
      }
    case ("drafts", 3, "keep"):
      return try await change(name, taking: ["answers"]) { try $0.keep($1.member("answers") ?? [:]) }
    case ("drafts", 3, "back"):
      return try await change(name, taking: ["answers"]) { session, body in
        if let typed = body.member("answers") { try session.keep(typed) }
        session.back()
      }
    case ("drafts", 3, "edit"): return try await change(name, taking: ["step", "item", "action"], by: edit)
    case ("drafts", 3, "submit"):
      let revision = try revision(in: body(allowing: ["revision"]))
      return try reply(await service.submit(open(name), at: revision, for: request))
    default: throw Refusal.notFound
    }
  }

  private func describe() throws -> ServiceResponse {
    try request.require("GET")
    var document = try FormValue(json: String(decoding: PackageResources.openapi_json, as: UTF8.self))
    document.set("servers", to: [["url": FormValue(service.root.isEmpty ? "/" : service.root)]])
    document.put(
      FormValue(service.forms.map { FormValue($0.id) }),
      at: ["components", "parameters", "form", "schema", "enum"].map(AnswerPath.Part.key)[...])
    return .json(document)
  }

  private func start(_ id: String) async throws -> ServiceResponse {
    let body = try body(allowing: ["language"])
    let form = try service.form(id)
    let draft = try await service.start(form, language: language(in: body, of: form), for: request)
    var response = try reply(draft, status: 201)
    response.headers["Location"] = "\(service.root)/api/drafts/\(draft.token.text)"
    return response
  }

  /// Takes `{"answers": …}`, or an answers document as the command does.
  private func validate(_ id: String) async throws -> ServiceResponse {
    let body = try body(allowing: nil)
    let form = try service.form(id)
    let isWrapped = body["answers"].keys != nil && body.keys?.allSatisfy(["answers", "language"].contains) == true
    let inputs = try await service.inputs(
      of: form, language: language(in: isWrapped ? body : [:], of: form), for: request)
    let run = AnswerRun(isWrapped ? body["answers"] : body, in: inputs)
    let verdicts = await service.verdicts(on: run.errors.isEmpty ? run.verifications : [], in: form, for: request)
    return .json(try run.result(verdicts: verdicts).removingSecrets(of: form).document)
  }

  private func change(
    _ token: String, taking keys: [String], by apply: (inout FormSession, FormValue) async throws -> Void
  )
    async throws -> ServiceResponse
  {
    let body = try body(allowing: ["revision"] + keys)
    let revision = try revision(in: body)
    let draft = try await open(token)
    guard var session = draft.session else {
      throw Refusal(409, "submitted", "The draft has been submitted, and cannot change")
    }
    guard revision == draft.revision else { throw Refusal.stale }
    try await apply(&session, body)
    return try reply(await service.save(draft, as: .live(session)))
  }

  private func edit(_ session: inout FormSession, as body: FormValue) throws {
    guard let step = body["step"].string, let item = (body.member("item") ?? 0).int else {
      throw malformed("'step' must be a step's id, and 'item' a whole number")
    }
    let (isDone, reason) =
      switch body.member("action") ?? "change" {
      case "change": (session.edit(step: step, item: item), "That step or item has not been shown")
      case "add": (session.addItem(to: step), "No item can be added to that step")
      case "remove": (session.removeItem(item, from: step), "That item cannot be removed")
      default: throw malformed("'action' must be change, add or remove")
      }
    guard isDone else { throw AnswerErrors([AnswerError(path: step.clipped(), code: .invalid, message: reason)]) }
  }

  private func open(_ token: String) async throws -> OpenDraft {
    guard let draft = try await service.open(Token(token), for: request) else { throw Refusal.noDraft }
    return draft
  }

  private func reply(_ draft: OpenDraft, status: Int = 200) throws -> ServiceResponse {
    let screen =
      switch draft.state {
      case .live(let session): try session.screen.document()
      case .submitted(let screen): screen
      }
    let head: FormValue = [
      "token": FormValue(draft.token.text), "revision": FormValue(draft.revision), "form": FormValue(draft.formID),
    ]
    return .json(FormValue(.object((head.members ?? []) + (screen.members ?? []))), status: status)
  }

  private func malformed(_ message: String) -> Refusal { Refusal(400, "malformed", message) }

  /// The body of a POST. An empty one stands for `{}`.
  private func body(allowing keys: [String]?) throws -> FormValue {
    try request.require("POST")
    let body: FormValue
    do {
      body = try FormValue(
        json: request.body.isEmpty ? Array("{}".utf8) : Array(request.body), limit: Limits.answersBytes,
        what: "the body")
    } catch {
      throw malformed(
        error.problems.prefix(1).map { "At line \($0.line), column \($0.column): \($0.message)" }.joined())
    }
    guard let given = body.keys else { throw malformed("The body must be a JSON object") }
    if let keys, let stranger = given.first(where: { !keys.contains($0) }) {
      throw malformed("The body takes \(keys.joined(separator: ", ")), and not '\(stranger.clipped())'")
    }
    return body
  }

  private func revision(in body: FormValue) throws -> Int {
    guard let revision = body["revision"].int else { throw malformed("The body needs 'revision', from the last reply") }
    return revision
  }

  private func language(in body: FormValue, of form: FormDefinition) throws -> String {
    guard let given = body.member("language") else { return request.preferredLanguage(of: form) }
    guard let tag = given.string, Wording.isTag(tag) else {
      throw malformed("'language' must be a tag such as en or fr-CA")
    }
    return tag
  }
}
