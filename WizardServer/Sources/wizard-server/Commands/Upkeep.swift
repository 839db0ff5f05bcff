import FormEngine
import FormService
import FoundationEssentials
import SQLStore

func migrate(_ location: String) throws {
  let store = try SQLStore(location: location)
  if let warning = store.warning { log("warning: " + warning) }
  try store.close()
}

func erase(_ texts: [String], from location: String) throws {
  let references = try texts.map(reference)
  let store = try SQLStore(location: location, access: .change)
  let unknown = try references.filter { try !store.erase($0) }
  for reference in references where !unknown.contains(reference) { log("erased \(reference)") }
  try require(none: unknown, "there is no result")
}

func listDeliveries(in location: String) throws {
  let output = try Output()
  for delivery in try SQLStore(location: location, access: .change).deliveries() {
    let line = FormValue(members: [
      "id": FormValue(delivery.resultID),
      "reference": FormValue(delivery.reference.description),
      "failures": FormValue(delivery.failures),
      "due": FormValue(delivery.due.ISO8601Format()),
      "error": delivery.error.map { FormValue($0) },
    ])
    try output.write((line.json + "\n").utf8)
  }
  try output.finish()
}

func retryDeliveries(_ texts: [String], in location: String) throws {
  let references = try texts.map(reference)
  let store = try SQLStore(location: location, access: .change)
  let unknown = try references.filter { try store.retryDeliveries(of: $0, at: Date()) == 0 }
  let count = try references.isEmpty ? store.retryDeliveries(of: nil, at: Date()) : references.count - unknown.count
  log("\(count) now due, for a running server to send")
  try require(none: unknown, "no delivery is waiting for")
}

private func reference(_ text: String) throws -> Reference {
  guard let reference = Reference(text) else {
    throw Failure.usage("'\(FormText.printable(text))' is not a reference, which looks like 7K3M-9QXD-2F4T")
  }
  return reference
}

private func require(none unknown: [Reference], _ complaint: String) throws {
  guard !unknown.isEmpty else { return }
  throw Failure(description: complaint + " " + unknown.map(\.description).joined(separator: ", "), status: 1)
}
