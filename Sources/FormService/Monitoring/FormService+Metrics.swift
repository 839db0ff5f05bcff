extension FormService {
  /// The service's metrics in Prometheus's text format. No route gives them, so serve them where the public cannot look.
  public func metrics() async -> ServiceResponse {
    let totals = counters.totals
    var text = MetricsText()
    text.add("wizard_requests_total", "Requests answered.", ["method", "route", "status"], totals.requests)
    text.addDurations(of: totals)
    text.add("wizard_drafts_started_total", "Drafts started.", ["form"], totals.started)
    text.add("wizard_submissions_total", "Results stored.", ["form", "outcome"], totals.submitted)
    do {
      let tallies = try await (store as? any IndexedStore)?.stepTallies() ?? []
      func counts(_ count: (StepTally) -> Int) -> [[String]: Int] {
        Dictionary(tallies.map { ([$0.form, $0.step ?? "(review)"], count($0)) }, uniquingKeysWith: +)
      }
      text.add("wizard_drafts_waiting", "Unsubmitted drafts, by their step.", ["form", "step"], counts(\.waiting))
      text.add(
        "wizard_drafts_abandoned_total", "Drafts that expired unsubmitted, by their step.", ["form", "step"],
        counts(\.abandoned))
    } catch {
      // The other figures matter most while the store is down.
      options.report(error)
    }
    return ServiceResponse(status: 200, type: "text/plain; version=0.0.4; charset=utf-8", body: text.text.utf8)
  }
}

private struct MetricsText {
  private(set) var text = ""

  mutating func add(_ name: String, _ help: String, _ labels: [String], _ samples: [[String]: Int]) {
    describe(name, help, as: name.hasSuffix("_total") ? "counter" : "gauge")
    for (values, count) in samples.sorted(by: { $0.key.lexicographicallyPrecedes($1.key) }) {
      let pairs = zip(labels, values).map { "\($0)=\"\(Self.escaped($1))\"" }
      text += "\(name){\(pairs.joined(separator: ","))} \(count)\n"
    }
  }

  mutating func addDurations(of totals: Counters.Totals) {
    let name = "wizard_request_duration_seconds"
    let all = totals.requests.values.reduce(0, +)
    describe(name, "Time until a response was ready.", as: "histogram")
    for (bound, count) in zip(Counters.durationBounds, totals.withinBounds) {
      text += "\(name)_bucket{le=\"\(bound)\"} \(count)\n"
    }
    text += "\(name)_bucket{le=\"+Inf\"} \(all)\n\(name)_sum \(totals.seconds)\n\(name)_count \(all)\n"
  }

  private mutating func describe(_ name: String, _ help: String, as type: String) {
    text += "# HELP \(name) \(help)\n# TYPE \(name) \(type)\n"
  }

  private static func escaped(_ value: String) -> String {
    let escapes: [Unicode.Scalar: String] = ["\\": "\\\\", "\"": "\\\"", "\n": "\\n"]
    return value.unicodeScalars.map { escapes[$0] ?? String($0) }.joined()
  }
}
