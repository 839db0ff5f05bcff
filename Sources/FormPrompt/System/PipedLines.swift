import FormEngine
internal import FormSystem
import Glibc

/// Lines from standard input. They must not go through readline, where a Tab would complete.
final class PipedLines: LinePipe {
  private var linesRead = 0
  private var buffer: [UInt8] = []
  private var start = 0
  /// Whether the lines after those that are asked for are somebody else's, as those of a script's next question are.
  private let sharesInput: Bool

  init(sharesInput: Bool) { self.sharesInput = sharesInput }

  func send(_ text: String) { Console.send(text) }

  var isLineWaiting: Bool { (try? receiveLine(waits: false)) == true }

  /// Reads on until the buffer has a whole line, and returns whether it does.
  private func receiveLine(waits: Bool) throws -> Bool {
    var searched = start
    while !buffer[searched...].contains(10) {
      buffer.removeFirst(start)
      start = 0
      searched = buffer.count
      guard buffer.count <= InputLimits.answersBytes else {
        throw FileError("a line is longer than the limit of \(InputLimits.answersBytes >> 20) MiB")
      }
      guard waits || Files.hasInput(STDIN_FILENO) else { return false }
      let most = sharesInput ? 1 : Int.max
      if try !Files.read(from: STDIN_FILENO, named: "standard input", atMost: most, appendingTo: &buffer) {
        if buffer.isEmpty { return false }
        buffer.append(10)
      }
    }
    return true
  }

  func nextLine() throws -> String? {
    guard try receiveLine(waits: true) else { return nil }
    var line = buffer[start...].prefix { $0 != 10 }
    start = line.endIndex + 1
    linesRead += 1
    if line.last == 13 { line.removeLast() }
    if linesRead == 1, line.starts(with: [0xEF, 0xBB, 0xBF]) { line.removeFirst(3) }
    guard let text = String(validating: line, as: UTF8.self) else {
      throw FileError("line \(linesRead) of standard input is not UTF-8 text")
    }
    return text
  }

  /// It waits only for a moment, since the writer may keep the pipe open or fill it for ever.
  func firstUnusedLine() throws -> Int? {
    // If nothing was asked, the input is somebody else's: the rest of a script, or of a loop's lines.
    guard linesRead > 0, !sharesInput else { return nil }
    let isFile = Files.status(of: "/dev/stdin").map { $0.st_mode & S_IFMT == S_IFREG } ?? false
    let deadline = ContinuousClock.now + .milliseconds(30)
    while true {
      let lines = buffer[start...].split(separator: 10, omittingEmptySubsequences: false)
      if let index = lines.firstIndex(where: { !String(decoding: $0, as: UTF8.self).caseless.isEmpty }) {
        return linesRead + index + 1
      }
      linesRead += lines.count - 1
      buffer = []
      start = 0
      guard isFile || .now < deadline, Files.hasInput(STDIN_FILENO, withinMilliseconds: 30),
        try Files.read(from: STDIN_FILENO, named: "standard input", appendingTo: &buffer)
      else { return nil }
    }
  }
}
