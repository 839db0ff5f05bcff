import FormEngine
import FormService
import FoundationEssentials
import Glibc
import SQLStore

func export(from location: String) throws {
  try SQLStore(location: location, isForReading: true).forEachResult { result in
    guard puts(result) >= 0 else { throw Failure.system("write the results") }
  }
  guard fflush(nil) == 0 else { throw Failure.system("write the results") }
}

/// Serves until SIGTERM or SIGINT, and then lets the requests in flight finish.
func serve(_ arguments: Arguments) throws {
  // Blocked before any thread starts, so that only the wait below sees them.
  var stopSignals = sigset_t()
  sigemptyset(&stopSignals)
  for number in [SIGTERM, SIGINT] { sigaddset(&stopSignals, number) }
  pthread_sigmask(SIG_BLOCK, &stopSignals, nil)

  let forms = try ServedForms(arguments)
  var options = arguments.options
  options.today = { arguments.today ?? localDate() }
  options.inputs = { form, _ in forms.inputs(of: form) }
  options.report = { log("\($0)") }
  let store = try SQLStore(location: arguments.store)
  let service = FormService(forms: forms.definitions, store: store, options: options)
  let server = HTTPServer(bodyLimit: options.bodyLimit, timeout: arguments.timeout, respond: service.respond)
  let port = try server.start(host: arguments.host, port: arguments.port)
  let host = arguments.host.contains(":") ? "[\(arguments.host)]" : arguments.host
  log("serving http://\(host):\(port)/" + options.prefix.split(separator: "/").joined(separator: "/"))

  var minute = timespec(tv_sec: 60, tv_nsec: 0)
  while sigtimedwait(&stopSignals, nil, &minute) < 0 {
    do { try store.removeExpired(at: Date()) } catch { log("\(error)") }
  }
  server.drain()
}

/// `FoundationEssentials` knows no time zones.
func localDate() -> CalendarDate {
  var seconds = time(nil)
  var parts = tm()
  localtime_r(&seconds, &parts)
  return CalendarDate(year: Int(parts.tm_year) + 1900, month: Int(parts.tm_mon) + 1, day: Int(parts.tm_mday))!
}
