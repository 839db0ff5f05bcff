/// A Swift type that a question can give.
///
/// `String`, `Int`, `Decimal`, `Double`, `Bool`, `URL` and ``CalendarDate`` conform, and so do optionals and arrays of
/// them. Your own enums conform to ``FormChoice``, and your own structs to ``TypedForm``.
public protocol FormAnswer: Sendable {
  /// The type without any optional or array around it: `Int` for `Int`, `Int?` and `[Int]`.
  associatedtype Single: FormAnswer = Self

  /// The type of field that asks for it. The default is text.
  static var fieldType: FieldType { get }
  /// Reads an answer as a result spells it.
  init?(formValue: FormValue)
  /// The value as a result spells it.
  var formValue: FormValue { get }
}

extension FormAnswer {
  /// A line of text.
  public static var fieldType: FieldType { .text }
}

/// An enum whose cases are the choices of a question. An array of it is a multiple choice.
///
/// ```swift
/// enum Plan: String, FormChoice { case free, team }
/// ```
public protocol FormChoice: FormAnswer, CaseIterable {
  /// What people see. The default is the raw value if that is a text, and else the case's name.
  var label: String { get }
}

extension FormChoice {
  /// The raw value if that is a text, and else the case's name.
  public var label: String { formValue.string ?? String(describing: self) }

  /// The case's name.
  public var formValue: FormValue { FormValue(String(describing: self)) }

  /// Finds the case with this value.
  public init?(formValue: FormValue) {
    guard let match = Self.allCases.first(where: { $0.formValue.spelling == formValue.spelling }) else { return nil }
    self = match
  }
}

extension FormChoice where Self: RawRepresentable, RawValue: FormAnswer {
  /// The raw value.
  public var formValue: FormValue { rawValue.formValue }
}
