/// Reads a `multipart/form-data` body as it arrives, holding back no more than a boundary or one part's headers.
struct MultipartParser {
  enum Event: Equatable {
    /// A part begins. It has a file's name, which may be empty, if it comes from a file control.
    case part(name: String, fileName: String?)
    case bytes([UInt8])
    case endOfPart
  }

  struct Malformed: Error {
    let reason: String
  }

  private enum State { case preamble, afterBoundary, headers, content, epilogue }

  private static let lineBreak = Array("\r\n".utf8)
  private static let longestHeaders = 8192

  private let delimiter: [UInt8]
  private var state = State.preamble
  /// It starts with a line break, so that the first boundary looks like any other.
  private var pending = lineBreak

  /// It is `nil` for any other type of body.
  init?(contentType: String) {
    guard contentType.lowercased().hasPrefix("multipart/form-data"),
      let boundary = Self.parameters(in: contentType)["boundary"],
      (1...70).contains(boundary.utf8.count), boundary.utf8.allSatisfy({ $0 >= 32 })
    else { return nil }
    delimiter = Self.lineBreak + Array("--\(boundary)".utf8)
  }

  /// Whether the last boundary has come, so that no part was cut short.
  var isComplete: Bool { state == .epilogue }

  mutating func take(_ bytes: some Sequence<UInt8>) throws(Malformed) -> [Event] {
    guard state != .epilogue else { return [] }
    pending += bytes
    var rest = pending[...]
    var events: [Event] = []
    while try advance(over: &rest, adding: &events) {}
    pending = Array(rest)
    return events
  }

  /// Returns whether it has reached the next state, and so may go further.
  private mutating func advance(over rest: inout ArraySlice<UInt8>, adding events: inout [Event]) throws(Malformed)
    -> Bool
  {
    switch state {
    case .preamble, .content:
      let found = Self.position(of: delimiter, in: rest)
      let end = found ?? max(rest.startIndex, rest.endIndex - delimiter.count + 1)
      if state == .content, end > rest.startIndex { events.append(.bytes(Array(rest[..<end]))) }
      rest = rest[end...]
      guard found != nil else { return false }
      if state == .content { events.append(.endOfPart) }
      rest = rest.dropFirst(delimiter.count)
      state = .afterBoundary
    case .afterBoundary:
      rest = rest.drop { $0 == UInt8(ascii: " ") || $0 == UInt8(ascii: "\t") }
      guard rest.count >= 2 else { return false }
      guard rest.starts(with: Self.lineBreak) || rest.starts(with: "--".utf8) else {
        throw Malformed(reason: "a boundary has more on its line")
      }
      state = rest.starts(with: Self.lineBreak) ? .headers : .epilogue
    case .headers:
      guard let end = Self.position(of: Self.lineBreak + Self.lineBreak, in: rest.prefix(Self.longestHeaders)) else {
        guard rest.count < Self.longestHeaders else { throw Malformed(reason: "a part's headers are too long") }
        return false
      }
      events.append(try Self.part(withHeaders: rest[..<end]))
      rest = rest[end...].dropFirst(4)
      state = .content
    case .epilogue:
      rest = []
      return false
    }
    return true
  }

  /// What is sought starts with a carriage return and has few others, which keeps this linear.
  private static func position(of sought: [UInt8], in bytes: ArraySlice<UInt8>) -> Int? {
    var start = bytes.startIndex
    while let candidate = bytes[start...].firstIndex(of: sought[0]) {
      if bytes[candidate...].starts(with: sought) { return candidate }
      start = candidate + 1
    }
    return nil
  }

  private static func part(withHeaders headers: ArraySlice<UInt8>) throws(Malformed) -> Event {
    let lines = headers.split { lineBreak.contains($0) }.map { String(decoding: $0, as: UTF8.self) }
    let values = lines.first { $0.lowercased().hasPrefix("content-disposition:") }.map(parameters) ?? [:]
    guard let name = values["name"] else { throw Malformed(reason: "a part has no name") }
    return .part(name: name, fileName: values["filename"])
  }

  /// The `name=value` pairs after a header's first semicolon. As browsers write them, a quoted value has no escapes.
  private static func parameters(in header: String) -> [String: String] {
    var parameters: [String: String] = [:]
    var rest = header.unicodeScalars.drop { $0 != ";" }
    while !rest.isEmpty {
      rest = rest.drop { $0 == ";" || $0 == " " }
      let name = rest.prefix { $0 != "=" && $0 != ";" }
      rest = rest[name.endIndex...]
      guard rest.popFirst() == "=" else { continue }
      let isQuoted = rest.first == "\""
      let value = isQuoted ? rest.dropFirst().prefix { $0 != "\"" } : rest.prefix { $0 != ";" && $0 != " " }
      parameters[String(name).lowercased()] = String(value)
      rest = rest[value.endIndex...].drop { $0 != ";" }
    }
    return parameters
  }
}
