import FormEngine
import FoundationEssentials
import Glibc

enum ExternalEditor {
  /// Lets the person edit the text in `$VISUAL` or `$EDITOR`. Gives `nil` if the editor fails.
  static func edit(_ text: String) -> String? {
    var template = Array(((Environment.setting("TMPDIR") ?? "/tmp") + "/wizard-XXXXXX.txt").utf8CString)
    let descriptor = mkstemps(&template, 4)
    guard descriptor >= 0 else { return nil }
    let path = String(decoding: template.dropLast().map(UInt8.init(bitPattern:)), as: UTF8.self)
    defer { _ = (close(descriptor), unlink(path)) }
    guard (try? Files.write(Array(text.utf8), to: descriptor)) != nil else { return nil }
    // Standard output may be captured for the result, so the editor draws on standard error.
    let script = (Environment.setting("VISUAL", "EDITOR") ?? "vi") + #" "$1" >&2"#
    var environment = ProcessInfo.processInfo.environment
    environment["LC_ALL"] = LineEditor.ownLocale
    let arguments = ["sh", "-c", script, "sh", path].map { (text: String) in strdup(text) } + [nil]
    let variables = environment.map { strdup("\($0)=\($1)") } + [nil]
    defer { for pointer in arguments + variables { free(pointer) } }
    var child = pid_t()
    var status = Int32()
    signal(SIGTSTP, SIG_DFL)
    guard posix_spawn(&child, "/bin/sh", nil, nil, arguments, variables) == 0, waitpid(child, &status, 0) == child,
      status == 0
    else { return nil }
    return try? Files.text(at: path, limit: Limits.answersBytes, what: "an answer").trimmed
  }
}
