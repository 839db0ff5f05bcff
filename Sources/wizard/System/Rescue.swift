import FormEngine
import FormSystem

/// Keeps a result that could not be written where it was meant to go.
enum Rescue {
  /// The failure, with where the result is now: in a private file on any disk that has room, or else in the message.
  static func keep(_ result: String, after failure: Failure) -> Failure {
    let name = "/wizard-result-" + String(UInt32.random(in: 0 ... .max), radix: 36)
    for folder in [Environment.setting("TMPDIR"), "/tmp", Environment.setting("HOME"), "/dev/shm"] {
      guard let folder, save(result, at: folder + name) else { continue }
      return Failure(.unwritten, failure.reason + "\nThe result is saved in \(folder + name) instead.")
    }
    return Failure(.unwritten, failure.reason + "\nIt cannot be saved anywhere else, so here is the result:\n" + result)
  }

  private static func save(_ text: String, at path: String) -> Bool {
    do {
      let file = try AtomicFile(path: path)
      try Files.write(Array((text + "\n").utf8), to: file.descriptor)
      try file.commit()
      return true
    } catch {
      return false
    }
  }
}
