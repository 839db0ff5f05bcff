import FoundationEssentials
import Glibc

/// The person's own editor: `$VISUAL`, `$EDITOR` or `vi`.
struct ExternalEditor {
  let environment: [String: String]

  private static let largestText = 8 << 20

  /// Gives `nil` if the editor fails.
  func edit(_ text: String) -> String? {
    var template = Array(((environment.setting("TMPDIR") ?? "/tmp") + "/wizard-XXXXXX.txt").utf8CString)
    let descriptor = mkstemps(&template, 4)
    guard descriptor >= 0 else { return nil }
    close(descriptor)
    let path = String(decoding: template.dropLast().map(UInt8.init(bitPattern:)), as: UTF8.self)
    defer { unlink(path) }
    guard (try? text.write(toFile: path, atomically: false, encoding: .utf8)) != nil, run(on: path) else { return nil }
    var status = stat()
    guard stat(path, &status) == 0, status.st_size <= Self.largestText else { return nil }
    var encoding = String.Encoding.utf8
    return try? String(contentsOfFile: path, usedEncoding: &encoding).trimmed
  }

  private func run(on path: String) -> Bool {
    // Standard output may be captured for the result, so the editor draws on standard error.
    let script = (environment.setting("VISUAL", "EDITOR") ?? "vi") + #" "$1" >&2"#
    let arguments = ["sh", "-c", script, "sh", path].map { (text: String) in strdup(text) } + [nil]
    let variables = environment.map { strdup("\($0)=\($1)") } + [nil]
    defer { for pointer in arguments + variables { free(pointer) } }
    var child = pid_t()
    var status = Int32()
    signal(SIGTSTP, SIG_DFL)
    guard posix_spawn(&child, "/bin/sh", nil, nil, arguments, variables) == 0 else { return false }
    return waitpid(child, &status, 0) == child && status == 0
  }
}
