/// How far a value must be kept from view. What is derived from a value inherits it.
package enum Secrecy: Comparable, Sendable { case none, sensitive, secret }

/// What is known of a value before the form runs.
package struct Shape: Sendable {
  /// What the value stands for, which decides how people read it.
  package enum Meaning: Sendable {
    case plain
    case money(Currency)
    case choice(ChoiceList)
    case code(in: any CodeList.Type)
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
