#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

extension FormValue: Hashable {
  /// Whether both hold the same, whatever the order of keys and the spelling of numbers.
  public static func == (a: FormValue, b: FormValue) -> Bool {
    switch (a.content, b.content) {
    case (.blank, .blank): true
    case (.boolean(let x), .boolean(let y)): x == y
    case (.text(let x), .text(let y)): x == y
    case (.number(let x), .number(let y)): x == y || ExactDecimal(x).map { $0 == ExactDecimal(y) } ?? false
    case (.list(let x), .list(let y)): x == y
    case (.object(let x), .object(let y)):
      x.sorted { $0.key < $1.key }.elementsEqual(y.sorted { $0.key < $1.key }) {
        $0.key == $1.key && $0.value == $1.value
      }
    default: false
    }
  }

  /// Hashes what `==` compares.
  public func hash(into hasher: inout Hasher) {
    switch content {
    case .blank: break
    case .boolean(let flag): hasher.combine(flag)
    case .text(let text): hasher.combine(text)
    case .number(let spelling): hasher.combine(ExactDecimal(spelling))
    case .list(let elements): hasher.combine(elements)
    case .object(let members):
      for member in members.sorted(by: { $0.key < $1.key }) {
        hasher.combine(member.key)
        hasher.combine(member.value)
      }
    }
  }
}

extension FormValue: ExpressibleByStringInterpolation, ExpressibleByIntegerLiteral, ExpressibleByBooleanLiteral,
  ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral
{
  /// Creates a text.
  public init(stringLiteral value: String) { self.init(.text(value)) }
  /// Creates a whole number.
  public init(integerLiteral value: Int) { self.init(.number(String(value))) }
  /// Creates a yes or a no.
  public init(booleanLiteral value: Bool) { self.init(.boolean(value)) }
  /// Creates a list.
  public init(arrayLiteral elements: FormValue...) { self.init(.list(elements)) }
  /// Creates an object, with its keys in the order written.
  public init(dictionaryLiteral elements: (String, FormValue)...) {
    self.init(.object(elements.map { Member($0, $1) }))
  }
}

extension FormValue: CustomStringConvertible, CustomReflectable {
  /// The value as JSON, with sensitive answers masked.
  public var description: String { JSONWriter.text(of: self, masksSensitive: true) }
  /// A mirror with no children, so that `dump` shows no more than ``description``.
  public var customMirror: Mirror { Mirror(self, children: []) }
}

extension FormValue: Codable {
  struct AnyKey: CodingKey {
    let stringValue: String
    var intValue: Int?

    init(stringValue: String) { self.stringValue = stringValue }
    init(intValue: Int) {
      stringValue = String(intValue)
      self.intValue = intValue
    }
  }

  /// Decodes any value that JSON can hold.
  public init(from decoder: any Decoder) throws {
    let container = try decoder.singleValueContainer()
    if container.decodeNil() {
      self = .blank
    } else if let text = try? container.decode(String.self) {
      self.init(text)
    } else if let flag = try? container.decode(Bool.self) {
      self.init(flag)
    } else if let list = try? container.decode([FormValue].self) {
      self.init(list)
    } else if let object = try? container.decode([String: FormValue].self) {
      self.init(object)
    } else {
      self.init(try container.decode(Decimal.self))
    }
  }

  /// Encodes the value, sensitive or not.
  public func encode(to encoder: any Encoder) throws {
    if let members {
      var container = encoder.container(keyedBy: AnyKey.self)
      for member in members { try container.encode(member.value, forKey: AnyKey(stringValue: member.key)) }
      return
    }
    var container = encoder.singleValueContainer()
    switch content {
    case .boolean(let flag): try container.encode(flag)
    case .text(let text): try container.encode(text)
    case .list(let list): try container.encode(list)
    case .number(let spelling):
      if let decimal { try container.encode(decimal) } else { try container.encode(spelling) }
    case .blank, .object: try container.encodeNil()
    }
  }
}
