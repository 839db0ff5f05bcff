#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// An answer, or a set of answers, in the shape of JSON and with exact numbers.
///
/// ```swift
/// let answers: FormValue = ["name": "Ana", "receipts": [["amount": "19.90"]]]
/// answers["receipts"][0]["amount"].decimal  // 19.9
/// ```
///
/// There is no floating-point literal, because it could not be exact: write `"19.90"`.
public struct FormValue: Sendable {
  package enum Content: Sendable {
    case blank
    case boolean(Bool)
    /// A number as it was spelt.
    case number(String)
    case text(String)
    case list([FormValue])
    case object([Member])
  }

  package struct Member: Sendable {
    package var key: String
    package var value: FormValue
    /// Where the key starts in its file.
    package var offset: Int32

    package init(_ key: String, _ value: FormValue, offset: Int32 = -1) {
      self.key = key
      self.value = value
      self.offset = offset
    }
  }

  package var content: Content
  package var isSensitive = false
  /// Where the value starts in its file, or -1 if it came from none.
  package var offset: Int32

  package init(_ content: Content, offset: Int32 = -1) {
    self.content = content
    self.offset = offset
  }

  /// Creates an object of the members that have a value, in the order written.
  public init(members: KeyValuePairs<String, FormValue?>) {
    var present: [Member] = []
    present.reserveCapacity(members.count)
    for (key, value) in members {
      if let value { present.append(Member(key, value)) }
    }
    self.init(.object(present))
  }

  /// A question left blank: JSON's `null`.
  public static var blank: FormValue { FormValue(.blank) }

  /// Creates a text.
  public init(_ text: String) { self.init(.text(text)) }
  /// Creates a yes or a no.
  public init(_ flag: Bool) { self.init(.boolean(flag)) }
  /// Creates a whole number.
  public init(_ number: Int) { self.init(.number(String(number))) }
  /// Creates an exact number.
  public init(_ number: Decimal) { self.init(number.isNaN ? .text("NaN") : .number(number.description)) }
  /// Creates a date.
  public init(_ date: CalendarDate) { self.init(date.description) }
  /// Creates a list.
  public init(_ list: [FormValue]) { self.init(.list(list)) }
  /// Creates an object, with its keys in sorted order.
  public init(_ object: [String: FormValue]) {
    self.init(.object(object.sorted { $0.key < $1.key }.map { Member($0.key, $0.value) }))
  }

  /// Whether there is no value here.
  public var isBlank: Bool { if case .blank = content { true } else { false } }
  /// The text, if this is one.
  public var string: String? { if case .text(let text) = content { text } else { nil } }
  /// The yes or no, if this is one.
  public var bool: Bool? { if case .boolean(let flag) = content { flag } else { nil } }
  /// The elements, if this is a list.
  public var list: [FormValue]? { if case .list(let list) = content { list } else { nil } }
  /// The keys in order, if this is an object.
  public var keys: [String]? { members?.map(\.key) }
  /// The values of an object, in the order of its ``keys``.
  public var values: [FormValue]? { members?.map(\.value) }
  /// The date, if this is one.
  public var date: CalendarDate? { string.flatMap(CalendarDate.init) }

  /// The whole number, if this is one.
  public var int: Int? {
    guard case .number(let spelling) = content else { return nil }
    return Int(spelling) ?? ExactDecimal(spelling)?.integer
  }

  /// The exact value of a number or an amount of money.
  public var decimal: Decimal? {
    guard let number = spelling.flatMap(ExactDecimal.init), number.fitsInField else { return nil }
    return Decimal(string: number.text())
  }

  /// The member with this key, or ``blank``.
  public subscript(key: String) -> FormValue { member(key) ?? .blank }

  /// The element at this index, or ``blank``.
  public subscript(index: Int) -> FormValue {
    if let list, list.indices.contains(index) { list[index] } else { .blank }
  }

  /// Whether this means "left blank".
  package var isEmptyAnswer: Bool {
    switch content {
    case .blank: true
    case .text(let text): text.isBlank
    case .list(let list): list.isEmpty
    default: false
    }
  }

  /// The elements of a list, or else the value alone.
  package var parts: [FormValue] { list ?? [self] }

  package var members: [Member]? { if case .object(let members) = content { members } else { nil } }

  package func member(_ key: String) -> FormValue? {
    guard case .object(let members) = content else { return nil }
    // Going by index spares a copy of each member that is passed.
    return members.indices.first { members[$0].key == key }.map { members[$0].value }
  }

  /// Replaces or adds a member, or with `nil` removes it.
  public mutating func set(_ key: String, to value: FormValue?) {
    var members = members ?? []
    content = .blank
    switch (members.firstIndex { $0.key == key }, value) {
    case (let index?, let value?): members[index].value = value
    case (let index?, nil): members.remove(at: index)
    case (nil, let value?): members.append(Member(key, value))
    case (nil, nil): break
    }
    content = .object(members)
  }

  /// A text, a number, `true` or `false` as JSON spells it, without quotes.
  public var spelling: String? {
    switch content {
    case .text(let text), .number(let text): text
    case .boolean(let flag): String(flag)
    default: nil
    }
  }

  /// The value without its positions, for use in a file other than the one it came from.
  package var unplaced: FormValue {
    if let list { return FormValue(list.map(\.unplaced)) }
    return FormValue(members.map { .object($0.map { Member($0.key, $0.value.unplaced) }) } ?? content)
  }

  /// Marks the value and all its parts as not to be printed.
  package func concealed(_ conceals: Bool = true) -> FormValue {
    guard conceals else { return self }
    var copy = self
    copy.isSensitive = true
    if let list { copy.content = .list(list.map { $0.concealed() }) }
    if let members { copy.content = .object(members.map { Member($0.key, $0.value.concealed()) }) }
    return copy
  }
}
