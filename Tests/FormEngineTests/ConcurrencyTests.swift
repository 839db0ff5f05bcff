import FormEngine
import TestSupport
import Testing

struct ConcurrencyTests {
  @Test func manySessionsShareOneDefinition() async throws {
    let form = try vatForm()
    let answers = try FormValue(json: projectFile("forms/vat.answers.json"))
    let payouts = try await withThrowingTaskGroup(of: FormValue.self) { group in
      for number in 0..<64 {
        group.addTask {
          let context = FormContext(
            today: today, language: ["en", "fr", "zh"][number % 3], inputs: ["fee_percent": FormValue(number)])
          var session = try FormSession(form, context: context, prefill: answers)
          while session.back() { await Task.yield() }
          while session.screen.kind != .review { try session.submit([:]) }
          return try session.finish().answers["payout"]
        }
      }
      return try await group.reduce(into: Set<String?>()) { $0.insert($1.string) }
    }
    #expect(payouts == Set((0..<64).map { "\(100 - $0).00" }))
  }

  @Test func eachSessionIsOfferedItsOwnChoices() async throws {
    let sizes = (0..<4).map { "{`value`: `size\($0)`, `when`: `largest >= \($0)`}" }
    let form = try form(
      steps: """
        {`id`: `stock`, `fields`: [{`id`: `largest`, `type`: `integer`}]},
        {`id`: `order`, `fields`: [{`id`: `size`, `type`: `choice`, `choices`: [\(sizes.joined(separator: ", "))]}]}
        """)
    try await withThrowingDiscardingTaskGroup { group in
      for number in 0..<256 {
        group.addTask {
          let largest = number % 4
          let session = try form.session(after: ["largest": FormValue(largest)])
          #expect(session.screen.questions[0].options.map(\.label) == (0...largest).map { "size\($0)" })
        }
      }
    }
  }
}
