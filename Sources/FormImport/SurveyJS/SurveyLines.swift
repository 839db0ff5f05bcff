import FormEngine

/// Finds the line and column of a byte.
struct SurveyLines {
  /// Counting characters in a survey that is all on one line would take too long, so past this a column is in bytes.
  private static let mostBytesCounted = 4096

  private let bytes: [UInt8]
  private let starts: [Int]

  init(_ bytes: [UInt8]) {
    self.bytes = bytes
    starts = [0] + bytes.indices.filter { bytes[$0] == UInt8(ascii: "\n") }.map { $0 + 1 }
  }

  func place(of origin: Origin) -> SourcePlace? {
    guard bytes.indices.contains(Int(origin)) else { return nil }
    let line = starts.partitionIndex { $0 > origin }
    let before = bytes[starts[line - 1]..<Int(origin)]
    guard before.count <= Self.mostBytesCounted else { return SourcePlace(line: line, column: 1 + before.count) }
    return SourcePlace(line: line, column: 1 + before.count { !UTF8.isContinuation($0) })
  }
}
