import FormEngine
import FormSystem

/// Standard output carries the result and nothing else.
extension Console {
  static func write(report: FormValue) throws {
    try write(line: isOutputTerminal ? JSONWriter.indented(report, width: 100) : report.json)
  }

  static func write(line: String) throws { try OutputFile(path: nil).write(Array((line + "\n").utf8)) }
}
