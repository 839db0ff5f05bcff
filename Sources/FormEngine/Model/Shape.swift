/// How far a value must be kept from view. What is derived from a value inherits it.
package enum Secrecy: Comparable, Sendable { case none, sensitive, secret }

/// What is known of a value before the form runs.
package struct Shape: Sendable {
  /// What the value stands for, which decides how people read it.
  package enum Meaning: Sendable {
    case plain
    /// A number that is no quantity, such as a port, and so has no marks between its thousands.
    case ungrouped
    case money(Currency)
    /// An amount whose currency other answers decide. Its number carries that currency.
    case moneyInAnyCurrency
    /// A date that stands for its whole month.
    case month
    case choice(ChoiceList)
    /// One of the choices that the host supplies for the field with this slot.
    indirect case lookedUp(HostChoices, slot: Int)
    /// The place of a chosen item.
    indirect case item(ItemSource)
    case code(in: any CodeList.Type)
  }

  package var type: ValueType
  package var meaning = Meaning.plain
  package var secrecy = Secrecy.none

  package var currency: Currency? { if case .money(let currency) = meaning { currency } else { nil } }
  package var choices: ChoiceList? { if case .choice(let list) = meaning { list } else { nil } }

  package var itemSource: ItemSource? { if case .item(let source) = meaning { source } else { nil } }

  package var isMoney: Bool {
    switch meaning {
    case .money, .moneyInAnyCurrency: true
    default: false
    }
  }

  var isUngrouped: Bool { if case .ungrouped = meaning { true } else { false } }

  package var isMonth: Bool { if case .month = meaning { true } else { false } }

  func currency(of number: ExactDecimal) -> Currency? {
    if case .moneyInAnyCurrency = meaning { return Currency(unit: number.unit) }
    return currency
  }

  /// The value as a result spells it.
  package func written(_ value: Value) -> FormValue {
    var written: FormValue
    switch value {
    case .text(let text): written = FormValue(text)
    case .number(let number):
      written = currency(of: number).map { FormValue(number.text(decimals: $0.digits)) } ?? value.written
    case .date(let date) where isMonth: written = FormValue(String(date.description.dropLast(3)))
    case .list(let values): return FormValue(values.map(self.written))
    case .record: return value.written.concealed(secrecy > .none)
    default: written = value.written
    }
    written.isSensitive = secrecy > .none
    return written
  }
}
