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
}
