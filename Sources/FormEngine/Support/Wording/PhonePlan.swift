/// How one country's phone numbers are dialled.
package final class PhonePlan: Sendable {
  package let country: String
  let callingCode: String
  /// What is dialled there in place of `+`, if that is always the same.
  let exitCode: String?
  /// What is dialled before a number from inside the country, longest first.
  private let trunkPrefixes: [String]
  private let lengths: [Int]

  private static let rows = Dictionary(
    uniqueKeysWithValues: Tables.phonePlans.split(whereSeparator: \.isWhitespace).map { (String($0.prefix(2)), $0) })

  init?(country: String) {
    guard let row = Self.rows[country] else { return nil }
    let columns = String(row).pieces(between: "|")
    self.country = country
    callingCode = columns[1]
    exitCode = columns[2].isEmpty ? nil : columns[2]
    trunkPrefixes = columns[3].split(separator: ",").map(String.init)
    lengths = columns[4].split(separator: ",").compactMap { Int($0) }
  }

  /// The digits that follow the calling code, or `nil` if the country has no number of that length.
  func significantDigits(of dialled: String) -> String? {
    let whole = lengths.contains(dialled.count) ? dialled : nil
    for trunk in trunkPrefixes where dialled.hasPrefix(trunk) {
      let rest = dialled.dropFirst(trunk.count)
      if lengths.contains(rest.count) { return String(rest) }
      // Where 0 is the trunk prefix, no number starts with it.
      if trunk == "0" { return nil }
    }
    return whole
  }
}
