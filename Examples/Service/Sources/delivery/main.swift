import FormEngine
import FormService

let office = Office()

var options = FormService.Options()
// A proxy in front signs people in, and sets this header.
options.owner = { request in request[header: "X-User"] }
options.choices = { [office] lookup, _, _ in await office.addresses(for: lookup) }
options.verify = { [office] asked, _, _ in await office.judge(asked) }
options.didSubmit = { submission, request in
  let delivery = try Delivery(submission.result)
  log(
    "\(submission.reference): \(request[header: "X-User"] ?? "") wants a delivery to \(delivery.place.address ?? "the depot")"
  )
  return nil
}
let service = FormService(forms: [try Delivery.definition()], store: MemoryDraftStore(), options: options)

try await serve(service, port: CommandLine.arguments.dropFirst().first.flatMap { UInt16($0) } ?? 8080)
