/// The type of an expression.
package indirect enum ValueType: Equatable, Sendable, CustomStringConvertible {
  case boolean, number, text, date, time
  /// A choice from a list that mixes kinds of value, or that the host supplies.
  case mixed
  case list(ValueType)
  /// An item of the repeat with this id.
  case item(String)
  /// Fits anywhere: an element of `[]`, or an expression whose fault is already reported.
  case unconstrained

  init(of value: Value) {
    switch value {
    case .boolean: self = .boolean
    case .number: self = .number
    case .text: self = .text
    default: self = .mixed
    }
  }

  /// The type of a set of choices or constants.
  init(common values: some Sequence<Value>) {
    self = values.reduce(nil) { $0 == nil || $0 == ValueType(of: $1) ? ValueType(of: $1) : .mixed } ?? .mixed
  }

  package var element: ValueType? {
    switch self {
    case .list(let element): element
    case .unconstrained: self
    default: nil
    }
  }

  var isChoosable: Bool { [.boolean, .number, .text, .mixed, .unconstrained].contains(self) }
  var isOrdered: Bool { [.number, .date, .time, .text, .unconstrained].contains(self) }

  /// The type that holds values of both, if they can be compared.
  func unified(with other: ValueType) -> ValueType? {
    switch (self, other) {
    case (.unconstrained, let type), (let type, .unconstrained): type
    case (.list(let a), .list(let b)): a.unified(with: b).map(ValueType.list)
    case (.mixed, let type), (let type, .mixed): type.isChoosable ? .mixed : nil
    default: self == other ? self : nil
    }
  }

  package var description: String {
    switch self {
    case .boolean: "true or false"
    case .number: "a number"
    case .text: "a text"
    case .date: "a date"
    case .time: "a time"
    case .mixed: "a choice of mixed kinds"
    case .list(.unconstrained): "a list"
    case .list(let element): "a list (each \(element))"
    case .item(let id): "an item of '\(id)'"
    case .unconstrained: "a value"
    }
  }
}

/// How far a value must be kept from view. What is derived from a value inherits it.
package enum Secrecy: Comparable, Sendable { case none, sensitive, secret }

/// What is known of a value before the form runs.
package struct Shape: Sendable {
  /// What the value stands for, which decides how people read it.
  package enum Meaning: Sendable {
    case plain
    case money(Currency)
    case choice(ChoiceList)
    case country
  }

  package var type: ValueType
  package var meaning = Meaning.plain
  package var secrecy = Secrecy.none

  package var currency: Currency? { if case .money(let currency) = meaning { currency } else { nil } }
  package var choices: ChoiceList? { if case .choice(let list) = meaning { list } else { nil } }

  /// The value as a result spells it.
  package func written(_ value: Value) -> FormValue {
    if case .number(let number) = value, let currency {
      return FormValue(number.text(decimals: currency.digits)).concealed(secrecy > .none)
    }
    if case .list(let values) = value { return FormValue(values.map(written)) }
    var written = value.written
    written.isSensitive = secrecy > .none
    return written
  }
}
