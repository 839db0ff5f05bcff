import FormService
import FoundationEssentials
import SQLStore

/// What `--metrics-port` serves: the service's own metrics, and those of the queue of deliveries.
struct Metrics: Responder {
  let service: FormService
  let store: SQLStore

  func transfer(for request: ServiceRequest) -> FileTransfer? { nil }

  func respond(to request: ServiceRequest) async -> ServiceResponse {
    var response = await service.metrics()
    guard request.target.prefix(while: { $0 != "?" }) == "/metrics" else {
      response.status = 404
      response.body = Data("The metrics are at /metrics\n".utf8)
      return response
    }
    let deliveries = try? store.countDeliveries()
    let gauges = [
      ("wizard_store_up", "Whether the store answered.", deliveries == nil ? 0 : 1),
      ("wizard_deliveries_waiting", "Results that the webhook has not accepted yet.", deliveries?.waiting),
      ("wizard_deliveries_failing", "Those of them that have failed.", deliveries?.failing),
    ]
    for case (let name, let help, let value?) in gauges {
      response.body += "# HELP \(name) \(help)\n# TYPE \(name) gauge\n\(name) \(value)\n".utf8
    }
    return response
  }
}
