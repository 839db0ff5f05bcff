import FormEngine
import FormObservation
import FormTesting
import Testing

@testable import AppModel

struct BookingFormTests {
  @Test func theFormHasNoFaults() throws { expectNoFaults(in: try Booking.definition()) }

  @Test func aCoupleIsNotAskedAboutHighChairs() async throws {
    var walk = try await FormWalk(Booking.definition())
    let result = try await walk.finish(with: ["party": ["name": "Ana"], "seating": "terrace"])
    #expect(walk.route == ["party", "seating"])
    #expect(result.answers["party"] == ["name": "Ana", "size": 2])
  }
}

@MainActor struct BookingModelTests {
  let today = FormContext.forTests.today

  @Test func aMistakeShowsAsItIsTyped() throws {
    let form = try BookingModel(today: today).form
    let size = Booking.id(of: \.$party.$size)
    form[text: size] = "12"
    #expect(form.error(for: size) == "Number of people must be at most 8")
    form[text: size] = "4"
    #expect(form.errors.isEmpty)
    #expect(form.questions.map(\.label) == ["Your name", "Number of people", "High chairs"])
  }

  @Test func aBookingOutlastsTheApp() async throws {
    let first = try BookingModel(today: today)
    first.form[text: "party_name"] = "Ana"

    let model = try BookingModel(today: today, saved: first.draft)
    try await model.pressNext()
    #expect(model.form.progress.percent == 50)
    model.form[choice: "seating"] = "terrace"
    try await model.pressNext()
    try await model.pressNext()
    #expect(model.booking?.party.name == "Ana")
    #expect(model.booking?.seating == .terrace)
  }
}
