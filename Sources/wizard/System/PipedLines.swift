import FormEngine
import FormPrompt
import Glibc

/// Lines from standard input. They must not go through readline, where a Tab would complete.
final class PipedLines: LinePipe {
  private(set) var linesRead = 0
  private var buffer: [UInt8] = []
  private var start = 0

  func send(_ text: String) { Console.send(text) }

  func nextLine() throws -> String? {
    var searched = start
    while !buffer[searched...].contains(10) {
      buffer.removeFirst(start)
      start = 0
      searched = buffer.count
      guard buffer.count <= Limits.answersBytes else {
        throw Failure(.faulty, "a line is longer than the limit of \(Limits.answersBytes >> 20) MiB")
      }
      guard try Files.read(from: STDIN_FILENO, named: "standard input", appendingTo: &buffer) else {
        if buffer.isEmpty { return nil }
        buffer.append(10)
        break
      }
    }
    var line = buffer[start...].prefix { $0 != 10 }
    start = line.endIndex + 1
    linesRead += 1
    if line.last == 13 { line.removeLast() }
    if linesRead == 1, line.starts(with: [0xEF, 0xBB, 0xBF]) { line.removeFirst(3) }
    guard let text = String(validating: line, as: UTF8.self) else {
      throw Failure(.faulty, "line \(linesRead) of standard input is not UTF-8 text")
    }
    return text
  }
}
