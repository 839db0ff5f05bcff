#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

extension String: FormAnswer {
  /// The value as a result spells it.
  public var formValue: FormValue { FormValue(self) }

  /// Reads an answer.
  public init?(formValue: FormValue) {
    guard let value = formValue.spelling else { return nil }
    self = value
  }
}

extension Int: FormAnswer {
  /// A whole number.
  public static var fieldType: FieldType { .integer }
  /// The value as a result spells it.
  public var formValue: FormValue { FormValue(self) }

  /// Reads an answer.
  public init?(formValue: FormValue) {
    guard let value = formValue.int ?? formValue.string.flatMap({ Int($0) }) else { return nil }
    self = value
  }
}

extension Decimal: FormAnswer {
  /// An exact number.
  public static var fieldType: FieldType { .number }
  /// The value as a result spells it.
  public var formValue: FormValue { FormValue(self) }

  /// Reads an answer.
  public init?(formValue: FormValue) {
    guard let value = formValue.decimal else { return nil }
    self = value
  }
}

extension Double: FormAnswer {
  /// A number, which is then rounded to binary.
  public static var fieldType: FieldType { .number }
  /// The value as a result spells it.
  public var formValue: FormValue { isFinite ? FormValue(.number(description)) : FormValue(description) }

  /// Reads an answer.
  public init?(formValue: FormValue) {
    guard let value = formValue.spelling.flatMap({ Double($0) }) else { return nil }
    self = value
  }
}

extension Bool: FormAnswer {
  /// Yes or no.
  public static var fieldType: FieldType { .boolean }
  /// The value as a result spells it.
  public var formValue: FormValue { FormValue(self) }

  /// Reads an answer.
  public init?(formValue: FormValue) {
    guard let value = formValue.bool else { return nil }
    self = value
  }
}

extension CalendarDate: FormAnswer {
  /// A date.
  public static var fieldType: FieldType { .date }
  /// The value as a result spells it.
  public var formValue: FormValue { FormValue(self) }

  /// Reads an answer.
  public init?(formValue: FormValue) {
    guard let value = formValue.date else { return nil }
    self = value
  }
}

extension URL: FormAnswer {
  /// A web address.
  public static var fieldType: FieldType { .url }
  /// The value as a result spells it.
  public var formValue: FormValue { FormValue(absoluteString) }

  /// Reads an answer.
  public init?(formValue: FormValue) {
    guard let value = formValue.string.flatMap({ URL(string: $0) }) else { return nil }
    self = value
  }
}

extension Optional: FormAnswer where Wrapped: FormAnswer {
  /// That of the wrapped type.
  public typealias Single = Wrapped.Single

  /// The wrapped value, or blank.
  public var formValue: FormValue { self?.formValue ?? .blank }

  /// Reads a blank as `nil`.
  public init?(formValue: FormValue) {
    guard !formValue.isBlank else {
      self = .none
      return
    }
    guard let wrapped = Wrapped(formValue: formValue) else { return nil }
    self = .some(wrapped)
  }
}

extension Array: FormAnswer where Element: FormAnswer {
  /// That of the elements.
  public typealias Single = Element.Single

  /// The elements as a list.
  public var formValue: FormValue { FormValue(map(\.formValue)) }

  /// Reads a blank as an empty array.
  public init?(formValue: FormValue) {
    guard let list = formValue.isBlank ? [] : formValue.list else { return nil }
    self = list.compactMap { Element(formValue: $0) }
    guard count == list.count else { return nil }
  }
}
