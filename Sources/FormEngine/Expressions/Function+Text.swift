/// The functions whose first argument is a text.
extension Function {
  func apply(to text: String, _ others: ArraySlice<Value>) -> Value {
    let part = others.first?.text?.composed ?? ""
    switch self {
    case .size: return Value(text.unicodeScalars.count)
    case .lower: return Value(computed: text.lowercased())
    case .upper: return Value(computed: text.uppercased())
    case .contains: return .boolean(text.includes(part))
    case .startsWith: return .boolean(text.utf8.starts(with: part.utf8))
    case .date: return CalendarDate(text).map(Value.date) ?? .failed
    case .number: return Self.plainDecimal(in: text.narrowed)
    case .substring: return Self.substring(of: text, from: others.first?.number, to: others.last?.number)
    case .replace:
      guard !part.isEmpty else { return .text(text) }
      return Value(joining: text.pieces(between: part), separator: others.last?.text ?? "")
    case .split:
      let pieces = part.isEmpty ? text.unicodeScalars.map(String.init) : text.pieces(between: part)
      return Value(list: pieces.map(Value.text))
    default: return .failed
    }
  }

  private static func plainDecimal(in text: String) -> Value {
    let sign = text.utf8.first == UInt8(ascii: "-") ? "-" : ""
    let parts = String(text.unicodeScalars.dropFirst(sign.count)).pieces(between: ".")
    let digits = parts.joined().utf8
    guard parts.count <= 2, !digits.isEmpty, digits.allSatisfy(\.isDigit) else { return .absent }
    return Value(computed: ExactDecimal("\(sign)0\(parts[0]).\(parts.dropFirst().joined())0"))
  }

  private static func substring(of text: String, from start: ExactDecimal?, to end: ExactDecimal?) -> Value {
    guard let start, let end, start.decimals == 0, end.decimals == 0 else { return .failed }
    func withinText(_ position: ExactDecimal) -> Int { position.isNegative ? 0 : position.integer ?? .max }
    return .text(String(scalars: text.unicodeScalars.prefix(withinText(end)).dropFirst(withinText(start))))
  }
}

extension Value {
  /// It fails before it builds a text that would be past the limit.
  init(joining parts: [String], separator: String) {
    let size = parts.reduce(-separator.utf8.count) { $0 + $1.utf8.count + separator.utf8.count }
    self = size > Limits.computedTextBytes ? .failed : .text(parts.joined(separator: separator))
  }
}
