import FormEngine
import FormObservation
import Observation

/// What a booking view observes. The view binds its controls to `form`.
@MainActor @Observable
final class BookingModel {
  let form: ObservableSession
  private(set) var booking: Booking?

  /// - Parameter saved: What ``draft`` gave when the app last went into the background.
  init(today: CalendarDate, saved: String? = nil) throws {
    var session = try FormSession(Booking.definition(), context: FormContext(today: today))
    if let saved { try session.restore(FormDraft(json: saved)) }
    form = ObservableSession(session)
  }

  var draft: String { form.session.draft().json }

  func pressNext() async throws {
    await form.next()
    booking = try form.result.map(Booking.init)
  }
}
