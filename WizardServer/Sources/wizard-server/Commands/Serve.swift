import FormEngine
import FormService
import Glibc
import SQLStore

/// Serves until SIGTERM or SIGINT, and then lets the requests in flight finish.
func serve(_ arguments: Arguments) throws -> Never {
  try arguments.timeZone.map(LocalClock.setTimeZone)
  let forms = try ServedForms(arguments)
  var options = try serviceOptions(for: forms, from: arguments)
  let receiver = try arguments.webhook.map(Receiver.init)
  // Half the time of a request, so that a database that hangs gives 503 before the connection is cut.
  var store = try SQLStore(location: arguments.store, patience: min(10, Double(arguments.timeout) / 2))
  store.queuesDeliveries = receiver != nil

  // Blocked before any thread starts, so that only the wait below sees them.
  var stopSignals = sigset_t()
  sigemptyset(&stopSignals)
  for number in [SIGTERM, SIGINT] { sigaddset(&stopSignals, number) }
  pthread_sigmask(SIG_BLOCK, &stopSignals, nil)

  let courier = receiver.map { Courier(from: store, to: $0) }
  options.didSubmit = { _, _ in
    courier?.wake()
    return nil
  }
  let service = FormService(forms: forms.definitions, store: store, options: options)
  let metricsPort = try arguments.metricsPort.map { port in
    try HTTPServer(service: Metrics(service: service, store: store), bodyLimit: 0, timeout: arguments.timeout)
      .start(host: "127.0.0.1", port: port)
  }
  let server = HTTPServer(service: service, bodyLimit: options.bodyLimit, timeout: arguments.timeout)
  let port = try server.start(host: arguments.host, port: arguments.port)
  let host = arguments.host.contains(":") ? "[\(arguments.host)]" : arguments.host
  log(
    [
      "serving http://\(host):\(port)/" + options.prefix.split(separator: "/").joined(separator: "/"),
      metricsPort.map { "metrics are at http://127.0.0.1:\($0)/metrics" },
      "the time zone is " + LocalClock.timeZoneName,
      store.warning.map { "warning: " + $0 },
    ].compactMap { $0 })
  courier?.start()

  var minute = timespec(tv_sec: 60, tv_nsec: 0)
  repeat {
    ThreadExecutor.run {
      do { try await service.removeExpired() } catch { log("\(error)") }
    }
  } while sigtimedwait(&stopSignals, nil, &minute) < 0
  server.drain()
  courier?.stop()
  try store.close()
  // A delivery may still be inside libcurl, which the handlers of `exit` would pull apart.
  _exit(0)
}

private func serviceOptions(for forms: ServedForms, from arguments: Arguments) throws -> FormService.Options {
  var options = arguments.options
  if let today = arguments.today {
    options.today = { today }
  } else if arguments.hasOneTimeZone {
    options.today = { LocalClock.today }
  }
  options.utcOffset = { LocalClock.utcOffset(at: $0) }
  options.inputs = { try forms.inputs(of: $0, for: $1) }
  if let name = arguments.ownerHeader {
    options.owner = { request in
      do { return try request.textOfHeader(name) } catch { log("\(error)") }
      return nil
    }
  }
  options.log = { log($0.description) }
  options.report = { log("\($0)") }
  try arguments.brandingFiles.load(into: &options.branding)
  return options
}
