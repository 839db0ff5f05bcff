/// An ISO 4217 currency.
package final class Currency: Sendable {
  package let code: String
  /// The decimals of its minor unit.
  package let digits: Int
  /// Its sign, or its code if it has no sign of its own.
  package let sign: String

  private static let rows = Tables.wordsByKey(of: Tables.currencies)

  private static let signsByCode = Dictionary(
    uniqueKeysWithValues: Tables.rows(of: Tables.currencySigns).map { code, signs in
      let spellings = (signs + [code]).map { $0.narrowed.uppercased() }.filter { !$0.isEmpty }
      return (code, spellings.sorted { $0.utf8.count > $1.utf8.count })
    })

  package init?(code: String) {
    guard let row = Self.rows[code] else { return nil }
    let columns = Tables.columns(of: row)
    self.code = code
    digits = Int(columns[1]) ?? 2
    sign = columns.count > 2 ? columns[2] : code
  }

  /// What people write before or after an amount in any language, in capitals and longest first.
  var spellings: [String] { Self.signsByCode[code] ?? [code] }
}

/// A currency as an ``ExactDecimal/unit``: the three letters of its code, in five bits each.
extension Currency {
  var unit: UInt16 { code.utf8.reduce(0) { $0 << 5 | UInt16($1 & 31) } }

  convenience init?(unit: UInt16) {
    guard unit != 0 else { return nil }
    let letters = [10, 5, 0].map { UInt8(unit >> $0 & 31) | 64 }
    self.init(code: String(decoding: letters, as: UTF8.self))
  }
}
