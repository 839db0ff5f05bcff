import Synchronization

/// A property of a ``TypedForm`` that is asked. Its type decides how, and its initial value is the answer on offer.
///
/// ```swift
/// @Question("Your email", .type(.email)) var email: String
/// @Question("Plan") var plan = Plan.free
/// @Question("Company", .when(\Self.$plan, is: .team), .required) var company: String?
/// ```
///
/// Labels and messages are shown as they are, and are never templates.
@propertyWrapper
public struct Question<Value: FormAnswer>: Sendable {
  /// A mirror cannot change a struct's properties, so a result is put in through a reference.
  private final class Storage: Sendable {
    let value: Mutex<Value?>

    init(_ value: Value?) { self.value = Mutex(value) }
  }

  let settings: QuestionSettings
  private let initialValue: Value?
  private var storage = Storage(nil)

  /// Declares a question.
  public init(_ label: String, _ options: Option...) {
    settings = QuestionSettings(label: label, options: options.map(\.setting))
    initialValue = nil
  }

  /// Declares a question with an answer on offer, which is also its value if it is not asked and not optional.
  public init(wrappedValue: Value, _ label: String, _ options: Option...) {
    settings = QuestionSettings(label: label, options: options.map(\.setting))
    initialValue = wrappedValue
  }

  /// The answer.
  ///
  /// - Precondition: The struct has come from a result, or the property has been set, has an initial value or is optional.
  public var wrappedValue: Value {
    get {
      guard let current else { preconditionFailure("“\(settings.label)” was read before it was answered") }
      return current
    }
    set { storage = Storage(newValue) }
  }

  /// The question's name, for key paths such as `\Signup.$email`.
  public var projectedValue: QuestionName<Value> { QuestionName(settings: settings, innerNames: []) }

  private var assigned: Value? { storage.value.withLock { $0 } }

  fileprivate var current: Value? {
    if let value = assigned ?? initialValue { return value }
    if let nested = Value.self as? any TypedForm.Type { return nested.init() as? Value }
    return Value(formValue: .blank)
  }
}

/// A question, whatever its type.
protocol AnyQuestion {
  var settings: QuestionSettings { get }
  var layout: AnswerLayout { get }
  var offer: (any FormAnswer)? { get }
  /// What has been set or taken.
  var answer: FormValue? { get }
  /// Returns whether the answer fits.
  func take(_ answer: FormValue) -> Bool
}

extension Question: AnyQuestion {
  var layout: AnswerLayout { AnswerLayout(Value.self) }
  var offer: (any FormAnswer)? { (assigned ?? initialValue).map { $0 as any FormAnswer } }
  var answer: FormValue? { assigned?.formValue }

  func take(_ answer: FormValue) -> Bool {
    // A result does not tell a question that was cleared from one that was not asked.
    let unasked = answer.isBlank && !layout.isOptional ? assigned ?? initialValue : nil
    let value = settings.mayBeSkipped ? unasked ?? Value(formValue: answer) : Value(formValue: answer) ?? unasked
    guard let value else { return false }
    storage.value.withLock { $0 = value }
    return true
  }
}

extension Question: Equatable where Value: Equatable {
  /// Whether both have the same answer.
  public static func == (a: Question, b: Question) -> Bool { a.current == b.current }
}

extension Question: Hashable where Value: Hashable {
  /// Hashes the answer.
  public func hash(into hasher: inout Hasher) { hasher.combine(current) }
}

extension Question: Encodable where Value: Encodable {
  /// Encodes the answer, sensitive or not.
  public func encode(to encoder: any Encoder) throws {
    var container = encoder.singleValueContainer()
    try container.encode(current)
  }
}

extension Question: CustomStringConvertible, CustomReflectable {
  /// The answer, masked if it is sensitive.
  public var description: String {
    guard let current else { return "unanswered" }
    guard !settings.isSensitive else { return .mask }
    return layout.form == nil ? current.formValue.description : String(describing: current)
  }

  /// A mirror with no children, so that `dump` shows no more than ``description``.
  public var customMirror: Mirror { Mirror(self, children: []) }
}
