import FormEngine

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// One request's dealings with the host and its store, which are the same behind the JSON routes and the pages.
struct Visit {
  let service: FormService
  let request: ServiceRequest

  var options: FormService.Options { service.options }
  var store: any DraftStore { service.store }

  init(_ request: ServiceRequest, to service: FormService) async throws {
    self.service = service
    self.request = request
  }

  /// The host's date and inputs. If the form refuses them, the fault is the host's.
  func context(of form: FormDefinition, language: String) async throws -> FormContext {
    guard let today = options.today?() ?? CalendarDate(options.now().formatted(.iso8601.year().month().day())) else {
      throw HostFailure(description: "the clock is out of range")
    }
    var context = FormContext(today: today, language: language, inputs: try await options.inputs(form, request))
    let minutes = Int(options.now().timeIntervalSince1970 / 60)
    let time = options.timeOfDay?() ?? (hour: minutes / 60 % 24, minute: minutes % 60)
    context.generateInputs(for: form, hour: time.hour, minute: time.minute)
    do { _ = try form.cover(context: context) } catch { throw HostFailure("the inputs", of: form, refusedWith: error) }
    return context
  }

  func verdicts(on verifications: [Verification], in form: FormDefinition) async -> [Verification: Verdict] {
    var verdicts: [Verification: Verdict] = [:]
    for verification in verifications { verdicts[verification] = await options.verify(verification, form, request) }
    return verdicts
  }
}

/// A fault on the host's side. It must not reach the client as a fault in the answers.
struct HostFailure: Error, CustomStringConvertible {
  let description: String
}

extension HostFailure {
  /// It leaves out the messages, which may quote a person's details.
  init(_ values: String, of form: FormDefinition, refusedWith refusal: AnswerErrors) {
    let faults = refusal.errors.map { "\($0.path) (\($0.code))" }.joined(separator: ", ")
    description = "'\(form.id)' refuses \(values): \(faults)"
  }
}
