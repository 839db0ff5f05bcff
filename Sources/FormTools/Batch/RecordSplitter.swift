import FormEngine

/// Cuts a stream of bytes into records: lines, or CSV rows whose quotes may hold line breaks.
package struct RecordSplitter {
  package struct Record: Sendable {
    /// The line of the file on which it starts.
    package let line: Int
    /// Its bytes in the block, or `nil` if it is past the limit and was skipped.
    package let range: Range<Int>?

    var readableRange: Range<Int> {
      get throws(MalformedRow) {
        guard let range else {
          throw MalformedRow(reason: "it is larger than the limit of \(Limits.answersBytes >> 20) MiB")
        }
        return range
      }
    }
  }

  /// The separator of a CSV file. Without one, quotes mean nothing.
  package var separator: UInt8?
  /// Once it is known, a quote that runs away with other rows spoils only its own.
  package var layout: CSVLayout? { didSet { separator = layout?.separator } }
  /// The first few rows that run over several lines, of which one could be a row itself.
  package private(set) var doubtfulRows: [ClosedRange<Int>] = []
  package var pending: [UInt8] = []
  private var line = 1
  private var isSkipping = false

  private static let mostDoubtfulRows = 5

  package init() {}

  /// Takes the complete records from the pending bytes.
  package mutating func take(isLast: Bool) -> (bytes: [UInt8], records: [Record]) {
    var records = [Record]()
    var start = 0
    var doubtful: [ClosedRange<Int>] = []
    pending.withUnsafeBufferPointer { bytes in
      while start < bytes.count {
        var found =
          separator.map { Self.endOfRow(in: bytes, from: start, separator: $0, isLast: isLast) }
          ?? Self.endOfLine(in: bytes, from: start)
        let isTooLong = (found?.end ?? bytes.count) - start > Limits.answersBytes
        // A quote that is never closed spoils its own line, and not the rest of the file.
        if isSkipping || found == nil && (isLast || isTooLong) { found = Self.endOfLine(in: bytes, from: start) }
        if let layout, let row = found, row.lines > 1, line > layout.header.line,
          layout.isRunaway(bytes[start..<row.end])
        {
          found = Self.endOfLine(in: bytes, from: start)
        }
        guard let (end, lines) = found ?? (isLast || isTooLong || isSkipping ? (bytes.count, 0) : nil) else { break }
        // A CR at the end of a block may be half of a CRLF.
        if end == bytes.count - 1, bytes[end] == .carriageReturn, !isLast { break }
        if !isSkipping {
          records.append(Record(line: line, range: end - start > Limits.answersBytes ? nil : start..<end))
        }
        if lines > 1, layout?.mayHideRow(bytes[start..<end]) == true { doubtful.append(line...(line + lines - 1)) }
        line += lines
        isSkipping = found == nil
        let breakLength = bytes[end...].starts(with: [.carriageReturn, .lineFeed]) ? 2 : 1
        start = min(bytes.count, end + breakLength)
      }
    }
    doubtfulRows += doubtful.prefix(Self.mostDoubtfulRows - doubtfulRows.count)
    defer { pending = Array(pending[start...]) }
    return (pending, records)
  }

  private static func endOfLine(in bytes: UnsafeBufferPointer<UInt8>, from start: Int) -> (end: Int, lines: Int)? {
    var index = start
    // A line break is a byte of at most 13, so sixteen bytes with none of those are passed at once.
    let raw = UnsafeRawBufferPointer(bytes)
    while index + 16 <= bytes.count, raw.loadUnaligned(fromByteOffset: index, as: SIMD16<UInt8>.self).min() > 13 {
      index += 16
    }
    while index < bytes.count, bytes[index] > 13 || bytes[index] != 10 && bytes[index] != 13 { index += 1 }
    return index < bytes.count ? (index, 1) : nil
  }

  private static func endOfRow(
    in bytes: UnsafeBufferPointer<UInt8>, from start: Int, separator: UInt8, isLast: Bool
  ) -> (end: Int, lines: Int)? {
    var isQuoted = false
    var mayOpen = true
    var lines = 1
    for index in start..<bytes.count {
      let byte = bytes[index]
      if byte == .doubleQuote, isQuoted || mayOpen {
        isQuoted = !isQuoted
        mayOpen = true
      } else if isQuoted {
        if byte == .carriageReturn || (byte == .lineFeed && bytes[index - 1] != .carriageReturn) { lines += 1 }
      } else if byte == .lineFeed || byte == .carriageReturn {
        return (index, lines)
      } else {
        mayOpen = byte == separator || (mayOpen && byte == .space)
      }
    }
    // Google Sheets ends the last row without a line break.
    return isLast && !isQuoted ? (bytes.count, lines) : nil
  }
}
