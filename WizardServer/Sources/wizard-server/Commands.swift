import FormEngine
import FormService
import FoundationEssentials
import Glibc
import SQLStore

func export(from location: String, savingFilesIn folder: String?) throws {
  let store = try SQLStore(location: location, access: .read)
  try store.forEachResult { result in
    guard puts(result.json) >= 0 else { throw Failure.system("write the results") }
  }
  guard fflush(nil) == 0 else { throw Failure.system("write the results") }
  // After the results, so that every one that was printed has its files.
  if let folder { try saveFiles(of: store, in: folder) }
}

/// A file is named by its digest, since its own name is a stranger's text.
private func saveFiles(of store: SQLStore, in folder: String) throws {
  guard mkdir(folder, 0o700) == 0 || errno == EEXIST else { throw Failure.system("make \(folder)") }
  try store.forEachResult { result in
    for (sha256, _) in try store.files(of: result) {
      let draftID = result.draftID
      let path = "\(folder)/\(sha256)"
      guard let file = fopen(path, "w") else { throw Failure.system("write \(path)") }
      defer { fclose(file) }
      for number in 0... {
        guard let piece = try store.piece(number, ofFile: sha256, inDraft: draftID) else { break }
        guard fwrite(Array(piece), 1, piece.count, file) == piece.count, fflush(file) == 0 else {
          throw Failure.system("write \(path)")
        }
      }
    }
  }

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
  if let today = arguments.today { options.today = { today } }
  options.utcOffset = { localTime(at: $0).tm_gmtoff / 60 }
  options.inputs = { form, _ in forms.inputs(of: form) }
  options.report = { log("\($0)") }
  let store = try SQLStore(location: arguments.store, patience: min(10, Double(arguments.timeout) / 2))
  let service = FormService(forms: forms.definitions, store: store, options: options)
  let server = HTTPServer(service: service, bodyLimit: options.bodyLimit, timeout: arguments.timeout)
  let port = try server.start(host: arguments.host, port: arguments.port)
  let host = arguments.host.contains(":") ? "[\(arguments.host)]" : arguments.host
  log("serving http://\(host):\(port)/" + options.prefix.split(separator: "/").joined(separator: "/"))

  var minute = timespec(tv_sec: 60, tv_nsec: 0)
  while sigtimedwait(&stopSignals, nil, &minute) < 0 {
    do { try store.removeExpired(at: Date()) } catch { log("\(error)") }
  }
  server.drain()
  try store.close()
}

/// `FoundationEssentials` knows no time zones.
private func localTime(at moment: Date = Date()) -> tm {
  var seconds = Int(moment.timeIntervalSince1970)
  var parts = tm()
  localtime_r(&seconds, &parts)
  return parts
}

func localDate() -> CalendarDate {
  let parts = localTime()
  return CalendarDate(year: Int(parts.tm_year) + 1900, month: Int(parts.tm_mon) + 1, day: Int(parts.tm_mday))!
}
