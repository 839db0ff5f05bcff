import FormEngine
import FormService
import Foundation
import TestSupport

extension Probe {
  private var service: FormService {
    var options = FormService.Options()
    let today = random.context.today
    options.today = { today }
    return FormService(forms: [form], store: MemoryDraftStore(), options: options)
  }

  /// The JSON routes' replies. A session of our own takes the same moves, to choose the next one.
  func api() async -> [String] {
    let service = service
    var dice = Dice(seed: seed + 3)
    var events: [String] = []
    var reply: FormValue = [:]
    func post(_ route: String, to address: String, _ body: FormValue) async {
      let response = await service.respond(
        to: ServiceRequest(method: "POST", target: address + route, body: Data(body.json.utf8)))
      let text = String(decoding: response.body, as: UTF8.self)
      if response.status < 300 { reply = (try? FormValue(json: text)) ?? [:] }
      let shown = reply["token"].string.map { text.replacing($0, with: "TOKEN") } ?? text
      events.append(event(route, body, saw: object(["status": String(response.status), "screen": shown])))
    }
    await post("validate", to: "/api/forms/random/", random.document(&dice))
    await post("drafts", to: "/api/forms/random/", ["language": FormValue(random.language)])
    guard let token = reply["token"].string, var guide = try? FormSession(form, context: random.context) else {
      return events
    }
    for _ in 0..<Self.longestWalk / 2 {
      let move = RandomMove(in: guide, of: random, &dice)
      try? move.apply(to: &guide)
      let body = move.request.body.placing(reply["revision"], at: ["revision"])
      await post(move.request.route, to: "/api/drafts/\(token)/", body)
    }
    await post("submit", to: "/api/drafts/\(token)/", ["revision": reply["revision"]])
    return events
  }

  /// The pages that a browser without JavaScript comes to.
  func pages() async -> [String] {
    var browser = Browser(service: service)
    var dice = Dice(seed: seed + 4)
    await browser.visit("/forms/random?lang=" + random.language)
    var events = [event("visit", saw: browser.shown)]
    for _ in 0..<Self.longestWalk / 2 {
      let links = browser.values(after: "<dd><a href=\"")
      if !links.isEmpty, dice.oneIn(2) {
        let link = dice.pick(links)
        await browser.visit(link)
        events.append(event("visit", FormValue(link), saw: browser.shown))
      } else {
        let fields = controls(on: browser, &dice)
        await browser.post(fields)
        events.append(event("post", FormValue(fields.map { FormValue($0 + "=" + $1) }), saw: browser.shown))
      }
    }
    return events
  }

  private func controls(on browser: Browser, _ dice: inout Dice) -> [(String, String)] {
    var buttons = Array(repeating: ("action", "next"), count: 6) + [("action", "back")]
    // A removal is a button, or a link to a page that has that button.
    for (name, start) in [
      ("add", "name=\"add\" value=\""), ("remove", "name=\"remove\" value=\""), ("remove", "/remove/"),
    ] {
      buttons += browser.removingList.values(after: start).flatMap { [(name, $0), (name, $0)] }
    }
    var fields = [dice.pick(buttons)]
    for id in browser.values(after: "name=\"shown\" value=\"") {
      let answer = random.answer(to: id, &dice)
      fields += (answer.list ?? [answer]).map { ("q-" + id, $0.typed) }
    }
    return fields
  }
}

private struct Browser {
  let service: FormService
  var cookie = ""
  var address = ""
  var html = ""
  var status = 0

  /// The page, without the proof that differs with every token.
  var shown: String {
    let proof = values(after: "name=\"csrf\" value=\"").first ?? "none"
    let page = FormValue(html.replacing(proof, with: "PROOF"))
    return object(["status": String(status), "address": FormValue(address).json, "html": page.json])
  }

  /// The page without the items listed before "add another?", which not every build has.
  var removingList: Browser {
    var copy = self
    copy.html = html.replacing(/(?s)<ul class="items">.*?<\/ul>/, with: "")
    return copy
  }

  /// What stands between each such start and the next quote.
  func values(after start: String) -> [String] {
    html.components(separatedBy: start).dropFirst().map { String($0.prefix { $0 != "\"" }) }
  }

  mutating func visit(_ address: String, posting body: String? = nil) async {
    let request = ServiceRequest(
      method: body == nil ? "GET" : "POST", target: address, headers: ["Cookie": cookie], body: Data((body ?? "").utf8))
    let response = await service.respond(to: request)
    if let set = response.headers["Set-Cookie"] { cookie = String(set.prefix { $0 != ";" }) }
    if let location = response.headers["Location"] { return await visit(location) }
    self.address = address
    html = String(decoding: response.body, as: UTF8.self)
    status = response.status
  }

  /// Posts the page's hidden fields and these.
  mutating func post(_ fields: [(String, String)]) async {
    let hidden = html.components(separatedBy: "<input type=\"hidden\"").dropFirst().map { tag in
      let parts = tag.prefix { $0 != ">" }.components(separatedBy: "\"")
      return (parts[1], parts[3])
    }
    let plain = CharacterSet(charactersIn: "a"..."z")
    let pairs = (hidden + fields).map { "\($0)=\($1.addingPercentEncoding(withAllowedCharacters: plain) ?? "")" }
    await visit(address, posting: pairs.joined(separator: "&"))
  }
}
