/// A file's bytes, for turning locations into lines, columns and excerpts.
package struct SourceText: Sendable {
  let bytes: [UInt8]

  package init(bytes: [UInt8]) { self.bytes = bytes }

  /// Places the findings in one pass over the file, and returns them in its order.
  package func problems(from findings: [Finding]) -> [FormProblem] {
    var index = bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0
    var line = 1
    var column = 1
    var walked = (string: Int32(-1), decoded: 0, index: 0)
    let placed = findings.map { (finding: $0, offset: offset(of: $0.location, resuming: &walked)) }
    return placed.sorted { $0.offset < $1.offset }.map { finding, offset in
      while index < offset {
        if bytes[index] == 10 {
          line += 1
          column = 1
        } else if bytes[index] & 0xC0 != 0x80 {
          column += 1
        }
        index += 1
      }
      let isPlaced = offset >= 0
      return FormProblem(
        severity: finding.severity, code: finding.code, line: isPlaced ? line : 0, column: isPlaced ? column : 0,
        message: finding.message, suggestion: finding.suggestion, excerpt: isPlaced ? excerpt(at: offset) : nil)
    }
  }

  private func offset(of location: Location, resuming walked: inout (string: Int32, decoded: Int, index: Int)) -> Int {
    guard location.offset >= 0, location.offset <= bytes.count else { return -1 }
    guard location.inner >= 0 else { return Int(location.offset) }
    if walked.string != location.offset || walked.decoded > location.inner {
      walked = (location.offset, 0, Int(location.offset) + 1)
    }
    while walked.decoded < location.inner, walked.index + 1 < bytes.count {
      let (decoded, written) = lengths(at: walked.index)
      walked = (walked.string, walked.decoded + decoded, walked.index + written)
    }
    return min(walked.index, bytes.count)
  }

  /// How many bytes the piece of a JSON string at `index` stands for, and how many it takes up.
  private func lengths(at index: Int) -> (decoded: Int, written: Int) {
    guard bytes[index] == UInt8(ascii: "\\") else { return (1, 1) }
    guard bytes[index + 1] == UInt8(ascii: "u") else { return (1, 2) }
    let code = UInt32(String(decoding: bytes[(index + 2)...].prefix(4), as: UTF8.self), radix: 16) ?? 0
    return (Unicode.Scalar(code).map(UTF8.width) ?? 2, 6)
  }

  private func excerpt(at offset: Int) -> String {
    let isInLine: (UInt8) -> Bool = { $0 != 10 && $0 != 13 }
    func text(_ part: some Collection<UInt8>) -> String.UnicodeScalarView {
      String(decoding: part, as: UTF8.self).unicodeScalars
    }
    let before = text(bytes[..<offset].suffix(400).reversed().prefix(while: isInLine).reversed())
    let after = String(text(bytes[offset...].prefix(400).prefix(while: isInLine))).clipped(to: 60)
    let lead = (before.count > 70 ? "…" : "") + String(scalars: before.suffix(70))
    let cells = lead.unicodeScalars.reduce(0) {
      $0
        + ($1.properties.isIdeographic || (0x3000...0x30FF).contains($1.value) || (0xFF01...0xFF60).contains($1.value)
          ? 2 : 1)
    }
    return "  \(lead)\(after)\n  \(String(repeating: " ", count: cells))^"
  }
}
