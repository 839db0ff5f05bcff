/// Writes JSON with keys in order, so that the same value always gives the same bytes.
package struct JSONWriter {
  /// The bytes written, then spare room. Filling that in place is quicker than `append` for a few bytes at a time.
  private var storage: [UInt8]
  private(set) var count = 0
  private var masksSensitive = false
  private var isSpaced = false

  package init(capacity: Int = 64) { storage = [UInt8](repeating: 0, count: capacity) }

  package var bytes: ArraySlice<UInt8> { storage[..<count] }

  static func text(of value: FormValue, masksSensitive: Bool) -> String {
    var writer = JSONWriter()
    writer.masksSensitive = masksSensitive
    writer.write(value)
    return String(decoding: writer.bytes, as: UTF8.self)
  }

  /// Indented JSON, in which a list or object stays on one line if it is at most `width` bytes long.
  package static func indented(_ value: FormValue, width: Int = 0) -> String {
    var writer = JSONWriter()
    writer.isSpaced = true
    writer.write(value, indent: 0, width: width)
    return String(decoding: writer.bytes, as: UTF8.self)
  }

  package mutating func write(_ value: FormValue) {
    if masksSensitive, value.isSensitive { return write(text: .mask) }
    switch value.content {
    case .blank: write(raw: "null")
    case .boolean(let flag): write(raw: flag ? "true" : "false")
    case .number(let spelling): write(raw: spelling)
    case .text(let text): write(text: text)
    case .list(let elements):
      put("[")
      for index in elements.indices {
        if index > 0 { separate(with: ",") }
        write(elements[index])
      }
      put("]")
    case .object(let members):
      put("{")
      for index in members.indices {
        if index > 0 { separate(with: ",") }
        write(text: members[index].key)
        separate(with: ":")
        write(members[index].value)
      }
      put("}")
    }
  }

  private mutating func write(_ value: FormValue, indent: Int, width: Int) {
    let members = value.members
    let elements = value.list ?? []
    let size = members?.count ?? elements.count
    let start = count
    if size == 0 || size < width / 2 && value.room(leftOf: width) >= 0 {
      write(value)
      if size == 0 || count - start <= width { return }
      count = start
    }
    put(members == nil ? "[" : "{")
    for index in 0..<size {
      if index > 0 { put(",") }
      beginLine(indent: indent + 2)
      if let key = members?[index].key {
        write(text: key)
        separate(with: ":")
      }
      write(members?[index].value ?? elements[index], indent: indent + 2, width: width)
    }
    beginLine(indent: indent)
    put(members == nil ? "]" : "}")
  }

  private mutating func beginLine(indent: Int) {
    put("\n")
    append(indent) { $0.update(repeating: UInt8(ascii: " ")) }
  }

  private mutating func separate(with mark: Unicode.Scalar) {
    put(mark)
    if isSpaced { put(" ") }
  }

  @inline(__always)
  package mutating func put(_ mark: Unicode.Scalar) { append(1) { $0[0] = UInt8(truncatingIfNeeded: mark.value) } }

  package mutating func write(raw text: String) {
    var text = text
    text.withUTF8 { utf8 in append(utf8.count) { _ = $0.update(fromContentsOf: utf8) } }
  }

  /// Writes a mark, a key and a colon.
  mutating func write(key index: Int, of keys: QuotedKeys, after mark: Unicode.Scalar) {
    keys.withBytes(at: index) { append($0, between: mark, and: ":") }
  }

  mutating func write(_ number: ExactDecimal) {
    guard var rest = number.integer, rest >= 0 else { return write(raw: number.text()) }
    var length = 1
    var higher = rest / 10
    while higher > 0 {
      length += 1
      higher /= 10
    }
    append(length) { room in
      for place in room.indices.reversed() {
        room[place] = UInt8(ascii: "0") + UInt8(rest % 10)
        rest /= 10
      }
    }
  }

  /// Also escapes DEL and the C1 controls, which JSON allows but a terminal would obey.
  package mutating func write(text: String) {
    var text = text
    let isPlain = text.withUTF8 { utf8 in
      guard utf8.allSatisfy({ $0 >= 32 && $0 != 34 && $0 != 92 && $0 != 127 && $0 != 0xC2 }) else { return false }
      append(utf8, between: "\"", and: "\"")
      return true
    }
    guard !isPlain else { return }
    put("\"")
    for scalar in text.unicodeScalars { write(escaping: scalar) }
    put("\"")
  }

  @inline(__always)
  private mutating func append(
    _ part: UnsafeBufferPointer<UInt8>, between first: Unicode.Scalar, and last: Unicode.Scalar
  ) {
    append(part.count + 2) { room in
      room[0] = UInt8(truncatingIfNeeded: first.value)
      _ = room[1...].update(fromContentsOf: part)
      room[part.count + 1] = UInt8(truncatingIfNeeded: last.value)
    }
  }

  /// Adds so many bytes, which `fill` sets.
  @inline(__always)
  private mutating func append(_ length: Int, fill: (UnsafeMutableBufferPointer<UInt8>) -> Void) {
    let start = count
    let end = count + length
    if end > storage.count { storage += repeatElement(0, count: end) }
    storage.withUnsafeMutableBufferPointer { fill(UnsafeMutableBufferPointer(rebasing: $0[start..<end])) }
    count = end
  }

  private mutating func write(escaping scalar: Unicode.Scalar) {
    switch scalar {
    case "\"", "\\": write(raw: "\\\(scalar)")
    case "\n": write(raw: "\\n")
    case "\t": write(raw: "\\t")
    case "\0"..<" ", "\u{7F}"..."\u{9F}":
      write(raw: (scalar.value < 16 ? "\\u000" : "\\u00") + String(scalar.value, radix: 16))
    default: append(scalar.utf8.count) { _ = $0.update(from: scalar.utf8) }
    }
  }
}

extension FormValue {
  /// What is left of a width once its texts have been counted. It stops counting below zero.
  fileprivate func room(leftOf width: Int) -> Int {
    var room = width - 1 - (string?.utf8.count ?? 0)
    for member in members ?? [] where room >= 0 { room = member.value.room(leftOf: room - member.key.utf8.count) }
    for element in list ?? [] where room >= 0 { room = element.room(leftOf: room) }
    return room
  }
}
