import FormEngine

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// The routes under `/api`. ``Assets/openAPI`` describes them.
struct JSONRoutes {
  let visit: Visit

  private var service: FormService { visit.service }
  var request: ServiceRequest { visit.request }

  func respond(at path: ArraySlice<String>) async throws -> ServiceResponse {
    let name = path.dropFirst().first ?? ""
    switch (path.first, path.count, path.last) {
    case ("forms", 3, "drafts"): return try await start(name)
    case ("forms", 3, "draft"):
      try request.require("GET")
      return reply(try await openToShow(visit.latestToken(for: service.form(name))?.text ?? ""))
    case ("forms", 3, "validate"): return try await validate(name)
    case ("drafts", 2, _): return try await showOrDelete(name)
    case ("drafts", 3, let action?): return try await respond(to: action, onDraft: name)
    default: throw Refusal.notFound
    }
  }

  private func respond(to action: String, onDraft token: String) async throws -> ServiceResponse {
    switch action {
    case "next":
      return try await change(token, taking: ["answers"]) { session, body, draft in
        try await visit.host(of: draft).submit(body.member("answers") ?? [:], to: &session)
      }
    case "keep":
      return try await change(token, taking: ["answers"]) { session, body, _ in
        try session.keep(body.member("answers") ?? [:])
      }
    case "back":
      return try await change(token, taking: ["answers"], leavesScreen: true) { session, body, _ in
        if let typed = body.member("answers") { try session.keep(typed) }
        session.back()
      }
    case "edit":
      let keys = ["step", "item", "parents", "action"]
      return try await change(token, taking: keys, leavesScreen: true) { session, body, draft in
        try edit(&session, as: body)
        if body["action"] == "remove" { draft.noteRemoval() }
      }
    case "language":
      return try await change(token, taking: ["language"]) { session, body, draft in
        draft.content.language = try language(in: body, of: service.form(draft.content.formID))
        session.changeLanguage(to: draft.content.language)
      }
    case "review": return try await review(token)
    case "losses": return try await losses(token)
    case "submit": return try await submit(token)
    default: throw Refusal.notFound
    }
  }

  private func showOrDelete(_ token: String) async throws -> ServiceResponse {
    try request.require("GET", "DELETE")
    guard request.method == "DELETE" else { return reply(try await openToShow(token)) }
    guard let draft = try await visit.find(Token(token)) else { throw Refusal.noDraft }
    try await visit.store.remove(id: draft.token.storeID)
    return ServiceResponse(status: 204, type: nil, body: [])
  }

  private func review(_ token: String) async throws -> ServiceResponse {
    let session = try await session(token)
    let revealed = request.query("reveal") == "true" ? session.revealedReview : nil
    return .json(["review": FormValue((revealed ?? session.review).map(\.document))])
  }

  private func losses(_ token: String) async throws -> ServiceResponse {
    let session = try await session(token)
    let places = (request.query("places") ?? "").split(separator: ",").map { Int($0) ?? -1 }
    guard let step = request.query("step"), let item = places.last else {
      throw Refusal.malformed("The query needs 'step' and 'places'")
    }
    return .json(["losses": FormValue(session.lossesOnRemovingItem(item, from: step, in: places.dropLast()))])
  }

  private func submit(_ token: String) async throws -> ServiceResponse {
    let revision = try revision(in: body(allowing: ["revision"]))
    let submitted = try await visit.submit(openToShow(token), at: revision)
    return reply(submitted.draft, redirect: submitted.redirect)
  }

  private func start(_ id: String) async throws -> ServiceResponse {
    let body = try body(allowing: ["language"])
    let form = try service.form(id)
    let draft = try await visit.start(form, language: language(in: body, of: form))
    var response = reply(draft, status: 201)
    response.headers["Location"] = "\(service.site.root)/api/drafts/\(draft.token.text)"
    return response
  }

  /// Takes `{"answers": …}`, or an answers document as the command does.
  private func validate(_ id: String) async throws -> ServiceResponse {
    let body = try body(allowing: nil)
    let form = try service.form(id)
    let isWrapped = body["answers"].keys != nil && body.keys?.allSatisfy(["answers", "language"].contains) == true
    let answers = isWrapped ? body["answers"] : body
    let language = try language(in: isWrapped ? body : [:], of: form)
    let context = try await visit.context(of: form, language: language)
    let result = try await visit.host(of: form).validate(answers, for: form, context: context)
    return .json(result.removingSecrets(of: form).document)
  }

  private func change(
    _ token: String, taking keys: [String], leavesScreen: Bool = false,
    by apply: (inout FormSession, _ body: FormValue, inout OpenDraft) async throws -> Void
  )
    async throws -> ServiceResponse
  {
    let body = try body(allowing: ["revision"] + keys)
    let revision = try revision(in: body)
    // Leaving a screen commits the person to nothing on it.
    var draft = try await leavesScreen ? open(token) : openToShow(token)
    var session = try draft.session(at: revision)
    do {
      try await apply(&session, body, &draft)
      return reply(try await visit.save(session, over: draft))
    } catch {
      try await visit.keepAcceptances(of: session, in: draft)
      throw error
    }
  }

  private func edit(_ session: inout FormSession, as body: FormValue) throws {
    guard let step = body["step"].string, let item = (body.member("item") ?? 0).int else {
      throw Refusal.malformed("'step' must be a step's id, and 'item' a whole number")
    }
    guard let given = (body.member("parents") ?? []).list, given.allSatisfy({ $0.int != nil }) else {
      throw Refusal.malformed("'parents' must be a list of whole numbers")
    }
    let parents = given.compactMap(\.int)
    func refusal(_ reason: String) -> AnswerErrors {
      AnswerErrors([AnswerError(path: step.clipped(to: 60), code: .invalid, message: reason)])
    }
    switch body.member("action") ?? "change" {
    case "change":
      guard session.edit(step: step, item: item, in: parents) else {
        throw refusal("That step or item has not been shown")
      }
    case "add":
      guard session.addItem(to: step, in: parents) else { throw refusal("No item can be added to that step") }
    case "remove":
      guard session.removeItem(item, from: step, in: parents) else { throw refusal("That item cannot be removed") }
    default:
      throw Refusal.malformed("'action' must be change, add or remove")
    }
  }

  /// The session of a draft that is only being read.
  private func session(_ token: String) async throws -> FormSession {
    try request.require("GET")
    let draft = try await openToShow(token)
    return try draft.session(at: draft.revision)
  }

  func open(_ token: String) async throws -> OpenDraft {
    guard let draft = try await visit.open(Token(token)) else { throw Refusal.noDraft }
    return draft
  }

  private func openToShow(_ token: String) async throws -> OpenDraft {
    guard let draft = try await visit.openToShow(Token(token)) else { throw Refusal.noDraft }
    return draft
  }

  func reply(_ draft: OpenDraft, status: Int = 200, redirect: String? = nil) -> ServiceResponse {
    let screen = draft.screen?.document ?? draft.submittedScreen ?? [:]
    var reply: FormValue = [
      "token": FormValue(draft.token.text), "revision": FormValue(draft.revision),
      "form": FormValue(draft.content.formID),
    ]
    for key in screen.keys ?? [] { reply.set(key, to: screen[key]) }
    if screen["kind"] == "another", let session = draft.session {
      reply.set("items", to: FormValue(session.listedItems().map(\.document)))
    }
    reply.set("changes", to: draft.content.changes.map { FormValue($0) })
    reply.set("restored", to: draft.restored)
    reply.set("expires", to: FormValue(draft.expiry.ISO8601Format()))
    reply.set("reference", to: draft.session == nil ? FormValue(draft.reference.description) : nil)
    reply.set("submitted", to: draft.content.submitted.map { FormValue($0.ISO8601Format()) })
    reply.set("redirect", to: redirect.map { FormValue($0) })
    return .json(reply, status: status)
  }
}
