/// The phone numbers behind one calling code.
final class PhonePlan: Sendable {
  let callingCode: String
  /// What is dialled before a number from inside the country, longest first.
  private let trunkPrefixes: [String]
  /// Each length that a number can have, with the digits that such a number starts with.
  private let lengths: [(length: Int, starts: [String])]

  private static let byCallingCode = Dictionary(
    uniqueKeysWithValues: Tables.rows(of: Tables.phonePlans).map { ($0.key, PhonePlan($0)) })

  private init(_ row: Tables.Row) {
    callingCode = row.key
    trunkPrefixes = row.values[0].split(separator: ",").map(String.init)
    lengths = row.values.dropFirst().map { column in
      let parts = column.split { $0 == ":" || $0 == "," }.map(String.init)
      return (Int(parts[0]) ?? 0, Array(parts.dropFirst()))
    }
  }

  /// The plan whose calling code these digits start with. No code is the start of another.
  static func plan(of digits: String) -> PhonePlan? {
    (1...3).lazy.compactMap { byCallingCode[String(digits.prefix($0))] }.first
  }

  /// The number that was meant by the digits after the calling code, where people often leave a trunk prefix in.
  func number(dialledFromAbroad digits: String) -> String? { number(digits) ?? numberAfterTrunkPrefix(in: digits) }

  func number(dialledAtHome digits: String) -> String? { numberAfterTrunkPrefix(in: digits) ?? number(digits) }

  private func numberAfterTrunkPrefix(in digits: String) -> String? {
    trunkPrefixes.lazy.filter(digits.hasPrefix).compactMap { self.number(String(digits.dropFirst($0.count))) }.first
  }

  private func number(_ digits: String) -> String? {
    let digits = argentineMobile(digits) ?? digits
    return fits(digits) ? "+" + callingCode + digits : nil
  }

  private func fits(_ digits: String) -> Bool {
    guard let entry = lengths.first(where: { $0.length == digits.utf8.count }) else { return false }
    if entry.starts.contains(where: digits.hasPrefix) { return true }
    // A range may have been opened since the table was made, and it will have one of the usual lengths.
    let taken = lengths.flatMap(\.starts) + trunkPrefixes + ["0"]
    return !taken.contains { $0.first == digits.first } && entry.starts.contains { $0.count == 1 }
  }

  /// The 15 that follows the area code of a mobile number at home is a 9 before that code from abroad.
  private func argentineMobile(_ digits: String) -> String? {
    guard callingCode == "54", digits.utf8.count == 12 else { return nil }
    let areaLengths = digits.hasPrefix("11") ? [2] : [3, 4]
    guard let area = areaLengths.first(where: { digits.dropFirst($0).hasPrefix("15") }) else { return nil }
    return "9" + digits.prefix(area) + digits.dropFirst(area + 2)
  }
}

/// A country from which phone numbers are dialled.
package final class PhoneRegion: Sendable {
  package let country: String
  let callingCode: String
  /// What is dialled there in place of `+`, if that is always the same.
  let exitCode: String?

  private static let rows = Tables.wordsByKey(of: Tables.phoneRegions)

  init?(country: String) {
    guard let row = Self.rows[country] else { return nil }
    let columns = Tables.columns(of: row)
    self.country = country
    callingCode = columns[1]
    exitCode = columns.dropFirst(2).first
  }
}
