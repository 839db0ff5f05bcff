import FormEngine
import FormService
import Foundation
import Synchronization
import TestSupport
import Testing

struct MonitoringTests {
  @Test(arguments: [
    ("GET", "/", "GET / 200"),
    ("GET", "/api/drafts/TOKEN?note=private", "GET /api/drafts/* 200"),
    ("POST", "/api/drafts/TOKEN/next", "POST /api/drafts/*/next 400 malformed"),
    ("POST", "/api/drafts/TOKEN/files/name?name=private.pdf&revision=1", "POST /api/drafts/*/files/* 404 not_found"),
    ("GET", "/forms/test/resume/TOKEN", "GET /forms/test/resume/* 303"),
    ("GET", "/forms/TOKEN/TOKEN", "GET /forms/*/* 404 not_found"),
    ("GET", "/api/draft/TOKEN", "GET /api/* 404 not_found"),
    ("TOKEN", "/TOKEN%FF", "OTHER /* 404 not_found"),
  ]) func aRequestIsLoggedOnceAndWithoutItsSecrets(method: String, target: String, logged: String) async throws {
    let client = Client(try lunchForm())
    let token = try await client.draft().suffix(32)
    let records = Mutex<[RequestRecord]>([])
    client.restart(with: try lunchForm()) { $0.log = { record in records.withLock { $0.append(record) } } }
    _ = await client.service.respond(to: ServiceRequest(method: method, target: target.replacing("TOKEN", with: token)))
    let lines = records.withLock { $0 }.map { [$0.method, $0.route, String($0.status), $0.error].compactMap { $0 } }
    #expect(lines.map { $0.joined(separator: " ") } == [logged])
  }

  @Test func metricsSayWherePeopleStop() async throws {
    let clock = Clock()
    let client = Client(try lunchForm()) { $0.now = clock.now }
    _ = try await client.draft(after: ["name": "Ana"])
    try await client.call("POST", client.draft(after: ["name": "Bo"], ["guests": 1]) + "/submit", ["revision": 3])
    clock.advance(by: 30 * 86_400)
    _ = try await (client.draft(), client.draft(), client.draft(after: ["name": "Cy"], ["guests": 1]))
    let lines = String(decoding: await client.service.metrics().body, as: UTF8.self).split(separator: "\n")
    for expected in [
      "wizard_drafts_started_total{form=`test`} 5",
      "wizard_submissions_total{form=`test`,outcome=`completed`} 1",
      "wizard_drafts_waiting{form=`test`,step=`you`} 2",
      "wizard_drafts_waiting{form=`test`,step=`(review)`} 1",
      "wizard_drafts_abandoned_total{form=`test`,step=`lunch`} 1",
      "wizard_drafts_abandoned_total{form=`test`,step=`(review)`} 0",
      "wizard_requests_total{method=`POST`,route=`/api/drafts/*/next`,status=`200`} 5",
      "wizard_request_duration_seconds_count 11",
    ] { #expect(lines.contains { $0 == quoted(expected) }, "\(expected)") }
  }
}
