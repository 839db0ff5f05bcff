/// Reads JSON, with comments and trailing commas, keeping each value's position and each number's spelling.
///
/// `JSONDecoder` gives no positions and drops duplicate keys silently.
package struct JSONReader {
  private let bytes: UnsafeBufferPointer<UInt8>
  private var index = 0
  private var duplicates: [Finding] = []

  /// Reads a document. Duplicate keys do not stop it, so that a form's other faults are found in the same run.
  package static func read(_ bytes: UnsafeBufferPointer<UInt8>, limit: Int, what: String) throws(Finding)
    -> (value: FormValue, duplicates: [Finding])
  {
    guard bytes.count <= limit else {
      throw Finding(.limit, "\(what) is larger than the limit of \(limit >> 20) MiB", at: .nowhere)
    }
    var reader = JSONReader(bytes: bytes)
    if bytes.starts(with: [0xEF, 0xBB, 0xBF]) { reader.index = 3 }
    let value = try reader.value(depth: 0)
    try reader.skipSpace()
    guard reader.index == bytes.count else { throw reader.expected("the end of the file") }
    return (value, reader.duplicates)
  }

  package static func read(_ bytes: [UInt8], limit: Int, what: String) throws(FormProblems) -> (
    value: FormValue, duplicates: [Finding]
  ) {
    do throws(Finding) {
      return try bytes.withUnsafeBufferPointer { buffer throws(Finding) in try read(buffer, limit: limit, what: what) }
    } catch {
      throw FormProblems(SourceText(bytes: bytes).problems(from: [error]))
    }
  }

  /// Reads an object's members one by one, without building it. Returns `false` unless it is sound, and `visit` takes all.
  ///
  /// - Parameters:
  ///   - bytes: The JSON.
  ///   - quotedKeys: The keys to expect, in their likely order.
  ///   - indexOfKey: Finds a key that comes out of turn.
  ///   - visit: Takes each member, with the position of its key.
  @inline(__always)
  static func read(
    _ bytes: UnsafeBufferPointer<UInt8>, expecting quotedKeys: QuotedKeys, indexOfKey: (String) -> Int?,
    visit: (Int, consuming FormValue) -> Bool
  )
    -> Bool
  {
    var reader = JSONReader(bytes: bytes)
    var next = 0
    do throws(Finding) {
      try reader.skipSpace()
      guard reader.take("{") else { return false }
      repeat {
        try reader.skipSpace()
        guard reader.current == UInt8(ascii: "\"") else { return false }
        var isInTurn = false
        if next < quotedKeys.count { isInTurn = quotedKeys.withBytes(at: next) { reader.take($0) } }
        guard let index = isInTurn ? next : indexOfKey(try reader.string()) else { return false }
        try reader.skipSpace()
        guard reader.take(":"), visit(index, try reader.value(depth: 1)) else { return false }
        try reader.skipSpace()
        next = index + 1
      } while reader.take(",")
      guard reader.take("}") else { return false }
      try reader.skipSpace()
      return reader.index == bytes.count && reader.duplicates.isEmpty
    } catch {
      return false
    }
  }

  /// Where a value of a document that has been read ends.
  package static func end(of value: FormValue, in bytes: [UInt8]) -> Int {
    bytes.withUnsafeBufferPointer { buffer in
      var reader = JSONReader(bytes: buffer)
      reader.index = Int(value.offset)
      _ = try? reader.value(depth: 0)
      return reader.index
    }
  }

  private var current: UInt8 { index < bytes.count ? bytes[index] : 0 }

  private mutating func take(_ scalar: Unicode.Scalar) -> Bool {
    guard current == UInt8(truncatingIfNeeded: scalar.value) else { return false }
    index += 1
    return true
  }

  private mutating func take(word: StaticString) -> Bool {
    take(UnsafeBufferPointer(start: word.utf8Start, count: word.utf8CodeUnitCount))
  }

  @inline(__always)
  private mutating func take(_ word: UnsafeBufferPointer<UInt8>) -> Bool {
    guard word.count <= bytes.count - index else { return false }
    for offset in word.indices where bytes[index &+ offset] != word[offset] { return false }
    index += word.count
    return true
  }

  private func fault(_ message: String, code: FormProblem.Code = .syntax, suggestion: String? = nil) -> Finding {
    Finding(code, message, at: Location(Int32(index)), suggestion: suggestion)
  }

  private func expected(_ what: String) -> Finding {
    if index >= bytes.count { return fault("expected \(what), but the text ends here") }
    if current == 0 || current >= 0xFE { return fault("this is not UTF-8 text", suggestion: "save it as UTF-8") }
    let isQuote = current == UInt8(ascii: "'") || bytes[index...].starts(with: [0xE2, 0x80])
    return fault("expected \(what)", suggestion: isQuote ? "JSON puts text between straight double quotes" : nil)
  }

  @inline(__always)
  private mutating func skipSpace() throws(Finding) {
    while current.isSpace { index += 1 }
    if current == UInt8(ascii: "/") { try skipComments() }
  }

  private mutating func skipComments() throws(Finding) {
    while true {
      let start = self
      if take(word: "//") {
        while index < bytes.count, current != 10, current != 13 { index += 1 }
      } else if take(word: "/*") {
        while !take(word: "*/") {
          guard index < bytes.count else { throw start.fault("this comment is never closed") }
          index += 1
        }
      } else {
        return
      }
      while current.isSpace { index += 1 }
    }
  }

  private mutating func value(depth: Int) throws(Finding) -> FormValue {
    try skipSpace()
    let offset = Int32(index)
    switch current {
    case UInt8(ascii: "\""): return FormValue(.text(try string()), offset: offset)
    case UInt8(ascii: "-"), 48...57: return FormValue(.number(try number()), offset: offset)
    case UInt8(ascii: "{"), UInt8(ascii: "["):
      guard depth < Limits.nesting else {
        throw fault("this is nested deeper than the limit of \(Limits.nesting) levels", code: .limit)
      }
      return FormValue(take("{") ? try object(depth: depth + 1) : try list(depth: depth + 1), offset: offset)
    default:
      if take(word: "true") { return FormValue(.boolean(true), offset: offset) }
      if take(word: "false") { return FormValue(.boolean(false), offset: offset) }
      if take(word: "null") { return FormValue(.blank, offset: offset) }
      throw expected("a JSON value")
    }
  }

  private mutating func list(depth: Int) throws(Finding) -> FormValue.Content {
    index += 1
    var elements: [FormValue] = []
    repeat {
      try skipSpace()
      if take("]") { return .list(elements) }
      elements.append(try value(depth: depth))
      try skipSpace()
    } while take(",")
    guard take("]") else { throw expected("',' or ']'") }
    return .list(elements)
  }

  private mutating func object(depth: Int) throws(Finding) -> FormValue.Content {
    var members: [FormValue.Member] = []
    members.reserveCapacity(depth == 1 ? 32 : 4)
    var keys = KeyFilter()
    repeat {
      try skipSpace()
      if take("}") { return .object(members) }
      guard current == UInt8(ascii: "\"") else { throw expected("a key in double quotes") }
      let start = index
      let key = try string()
      let isDuplicate = keys.isRepeated(key, after: members)
      try skipSpace()
      guard take(":") else { throw expected("':' after the key") }
      let value = try value(depth: depth)
      if isDuplicate {
        // The last one wins, as in JavaScript; a bound keeps a flood of duplicates from costing their square.
        if duplicates.count < 100, let first = members.firstIndex(where: { $0.key == key }) {
          members[first].value = value
        }
        duplicates.append(
          Finding(
            .duplicate, "the key '\(key.clipped())' is given twice", at: Location(Int32(start)), suggestion: "keep one")
        )
      } else {
        members.append(FormValue.Member(key, value, offset: Int32(start)))
      }
      try skipSpace()
    } while take(",")
    guard take("}") else { throw expected("',' or '}'") }
    return .object(members)
  }

  private mutating func number() throws(Finding) -> String {
    let start = index
    _ = take("-")
    if !take("0") {
      try digits()
    } else if current.isDigit {
      throw fault("a number cannot start with 0", suggestion: "put it in double quotes to keep it as text")
    }
    if take(".") { try digits() }
    if take("e") || take("E") {
      _ = take("+") || take("-")
      try digits()
    }
    return String(decoding: UnsafeBufferPointer(rebasing: bytes[start..<index]), as: UTF8.self)
  }

  private mutating func digits() throws(Finding) {
    guard current.isDigit else { throw expected("a digit") }
    while current.isDigit { index += 1 }
  }

  private mutating func string() throws(Finding) -> String {
    index += 1
    let start = index
    while current >= 32, current < 128, current != UInt8(ascii: "\""), current != UInt8(ascii: "\\") { index += 1 }
    let plain = UnsafeBufferPointer(rebasing: bytes[start..<index])
    if take("\"") { return String(decoding: plain, as: UTF8.self) }
    var decoded = Array(plain)
    while !take("\"") {
      if take("\\") {
        UTF8.encode(try escape()) { decoded.append($0) }
      } else if current >= 32 {
        let run = index
        while current >= 32, current != UInt8(ascii: "\""), current != UInt8(ascii: "\\") { index += 1 }
        decoded.append(contentsOf: UnsafeBufferPointer(rebasing: bytes[run..<index]))
      } else {
        throw current == 9 ? fault("a tab in a text is written \\t") : expected("'\"' to close the text")
      }
    }
    guard let text = String(validating: decoded, as: UTF8.self) else {
      index = start
      throw fault("this is not UTF-8 text", suggestion: "save it as UTF-8")
    }
    return text
  }

  private mutating func escape() throws(Finding) -> Unicode.Scalar {
    if let meaning = zip("\"\\/bfnrt".unicodeScalars, "\"\\/\u{8}\u{C}\n\r\t".unicodeScalars).first(where: {
      take($0.0)
    }) {
      return meaning.1
    }
    guard take("u") else { throw fault("JSON has no such escape", suggestion: "write a backslash as \\\\") }
    var code = try codeUnit()
    if (0xD800..<0xDC00).contains(code), take(word: "\\u") {
      let low = try codeUnit()
      if (0xDC00..<0xE000).contains(low) { code = 0x10000 + (code - 0xD800) << 10 + (low - 0xDC00) }
    }
    guard let scalar = Unicode.Scalar(code) else { throw fault("this escape is half of a surrogate pair") }
    return scalar
  }

  private mutating func codeUnit() throws(Finding) -> UInt32 {
    var code: UInt32 = 0
    for _ in 0..<4 {
      guard let digit = Character(Unicode.Scalar(current)).hexDigitValue else { throw expected("four hex digits") }
      code = code * 16 + UInt32(digit)
      index += 1
    }
    return code
  }
}
