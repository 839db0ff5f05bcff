#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// Decodes a host's own types from answers. Unlike `JSONDecoder`, it reads money as `Decimal`.
struct FormValueDecoder: Decoder, SingleValueDecodingContainer {
  let value: FormValue
  var codingPath: [any CodingKey] = []
  var userInfo: [CodingUserInfoKey: Any] { [:] }

  func decodeNil() -> Bool { value.isBlank }
  func singleValueContainer() -> any SingleValueDecodingContainer { self }

  func decode<T: Decodable>(_ type: T.Type) throws -> T {
    let decoded: Any?
    switch type {
    case is FormValue.Type: decoded = value
    case is Decimal.Type: decoded = value.decimal
    case is String.Type: decoded = value.string
    case is URL.Type: decoded = value.string.flatMap { URL(string: $0) }
    case is Bool.Type: decoded = value.bool
    case is Double.Type: decoded = value.spelling.flatMap(Double.init)
    case is Float.Type: decoded = value.spelling.flatMap(Float.init)
    case let integer as any FixedWidthInteger.Type: decoded = value.spelling.flatMap { integer.init($0, radix: 10) }
    default: return try T(from: self)
    }
    guard let result = decoded as? T else { throw mismatch(type) }
    return result
  }

  // A result leaves out empty lists and objects, so a blank decodes as an empty one.
  func container<Key: CodingKey>(keyedBy type: Key.Type) throws -> KeyedDecodingContainer<Key> {
    guard value.isBlank || value.members != nil else { throw mismatch([String: FormValue].self) }
    return KeyedDecodingContainer(Keyed(parent: self))
  }

  func unkeyedContainer() throws -> any UnkeyedDecodingContainer {
    guard value.isBlank || value.list != nil else { throw mismatch([FormValue].self) }
    return Unkeyed(parent: self)
  }

  private func mismatch(_ type: Any.Type) -> DecodingError {
    let reason = value.isBlank ? "There is no answer here." : "The answer here is not a \(type)."
    let context = DecodingError.Context(codingPath: codingPath, debugDescription: reason)
    return value.isBlank ? .valueNotFound(type, context) : .typeMismatch(type, context)
  }

  private struct Keyed<Key: CodingKey>: KeyedDecodingContainerProtocol {
    let parent: FormValueDecoder
    var codingPath: [any CodingKey] { parent.codingPath }
    var allKeys: [Key] { (parent.value.keys ?? []).compactMap(Key.init) }

    private func child(_ key: Key) -> FormValueDecoder {
      FormValueDecoder(value: parent.value[key.stringValue], codingPath: codingPath + [key])
    }

    func contains(_ key: Key) -> Bool { parent.value.member(key.stringValue) != nil }
    func decodeNil(forKey key: Key) -> Bool { child(key).decodeNil() }
    func decode<T: Decodable>(_ type: T.Type, forKey key: Key) throws -> T { try child(key).decode(type) }
    func nestedUnkeyedContainer(forKey key: Key) throws -> any UnkeyedDecodingContainer {
      try child(key).unkeyedContainer()
    }
    func nestedContainer<Nested>(keyedBy type: Nested.Type, forKey key: Key) throws -> KeyedDecodingContainer<Nested> {
      try child(key).container(keyedBy: type)
    }
    func superDecoder() -> any Decoder { parent }
    func superDecoder(forKey key: Key) -> any Decoder { child(key) }
  }

  private struct Unkeyed: UnkeyedDecodingContainer {
    let parent: FormValueDecoder
    var currentIndex = 0
    var codingPath: [any CodingKey] { parent.codingPath }
    var count: Int? { parent.value.list?.count ?? 0 }
    var isAtEnd: Bool { currentIndex >= count ?? 0 }

    private mutating func next() -> FormValueDecoder {
      defer { currentIndex += 1 }
      let key = FormValue.AnyKey(intValue: currentIndex)
      return FormValueDecoder(value: parent.value[currentIndex], codingPath: codingPath + [key])
    }

    mutating func decodeNil() -> Bool { parent.value[currentIndex].isBlank && next().decodeNil() }
    mutating func decode<T: Decodable>(_ type: T.Type) throws -> T { try next().decode(type) }
    mutating func nestedUnkeyedContainer() throws -> any UnkeyedDecodingContainer { try next().unkeyedContainer() }
    mutating func nestedContainer<Nested>(keyedBy type: Nested.Type) throws -> KeyedDecodingContainer<Nested> {
      try next().container(keyedBy: type)
    }
    mutating func superDecoder() -> any Decoder { next() }
  }
}

extension CalendarDate: Codable {
  /// Decodes a date written as `2026-12-25`.
  public init(from decoder: any Decoder) throws {
    let container = try decoder.singleValueContainer()
    guard let date = CalendarDate(try container.decode(String.self)) else {
      throw DecodingError.dataCorruptedError(in: container, debugDescription: "Expected a date such as 2026-12-25.")
    }
    self = date
  }

  /// Encodes the date as `2026-12-25`.
  public func encode(to encoder: any Encoder) throws { try description.encode(to: encoder) }
}
