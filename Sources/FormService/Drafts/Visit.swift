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
  /// The digest of the name of whoever is asking, if drafts have owners.
  let owner: String?
  /// The person's time zone, if the request gives it.
  let utcOffset: Int?

  var options: FormService.Options { service.options }
  var store: any DraftStore { service.store }

  init(_ request: ServiceRequest, to service: FormService) async throws {
    self.service = service
    self.request = request
    owner = try await service.owner(of: request)
    utcOffset = try request.query("utcOffset").map { text in
      guard let minutes = Int(text), LocalTime.offsets.contains(minutes) else {
        throw Refusal.malformed("'utcOffset' must be the minutes that a time zone is ahead of UTC, such as 60 or -300")
      }
      return minutes
    }
  }

  /// A moment in the person's time zone, if this request or their draft has it, and otherwise in the host's.
  func localTime(_ moment: Date, for draft: OpenDraft?) throws -> LocalTime {
    try LocalTime(moment, utcOffset: utcOffset ?? draft?.content.utcOffset ?? options.utcOffset(moment))
  }

  /// The date and the host's inputs. If the form refuses them, the fault is the host's.
  func context(of form: FormDefinition, language: String, for draft: OpenDraft? = nil) async throws -> FormContext {
    let time = try localTime(options.now(), for: draft)
    let inputs = try await options.inputs(form, request)
    var context = FormContext(today: options.today?() ?? time.date, language: language, inputs: inputs)
    context.generateInputs(for: form, hour: time.hour, minute: time.minute)
    do { _ = try form.cover(context: context) } catch { throw HostFailure("the inputs", of: form, refusedWith: error) }
    return context
  }

  /// The host's functions, for this request.
  func host(of form: FormDefinition) -> FormHost {
    var host = FormHost(verify: { [request, verify = options.verify] in await verify($0, form, request) })
    if let choices = options.choices { host.choices = { [request] in try await choices($0, form, request) } }
    host.report = options.report
    return host
  }

  func host(of draft: OpenDraft) throws -> FormHost { host(of: try service.form(draft.content.formID)) }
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
