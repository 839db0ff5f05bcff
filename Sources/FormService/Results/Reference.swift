import FormEngine

/// The short name of a submission, such as `7K3M-9QXD-2F4T`, which can be read out over the phone.
///
/// It is the first 60 bits of its draft's id, in Crockford's base 32. So it cannot be guessed, it opens nothing, and a
/// store needs no column for it.
public struct Reference: Hashable, Sendable, LosslessStringConvertible {
  private static let alphabet = Array("0123456789abcdefghjkmnpqrstvwxyz")
  private static let lookalikes: [Character: Character] = ["o": "0", "i": "1", "l": "1"]
  private static let length = 12
  private static let hexLength = 15

  private let bits: UInt64

  /// The reference that the draft with this ``StoredDraft/id`` gets on being submitted.
  public init(draftID: String) { bits = UInt64(draftID.prefix(Self.hexLength), radix: 16) ?? 0 }

  /// Reads a reference in any letter case, with or without dashes and spaces, and with O for 0 and I or L for 1.
  public init?(_ text: String) {
    let characters = FormText.searchKey(text).map { Self.lookalikes[$0] ?? $0 }
    let digits = characters.compactMap(Self.alphabet.firstIndex)
    guard characters.count == Self.length, digits.count == Self.length else { return nil }
    bits = digits.reduce(0) { $0 << 5 | UInt64($1) }
  }

  /// The 15 hexadecimal digits that its draft's id starts with.
  public var draftIDPrefix: String {
    let digits = String(bits, radix: 16)
    return String(repeating: "0", count: Self.hexLength - digits.count) + digits
  }

  /// Three groups of four capitals and digits.
  public var description: String {
    let characters = (0..<Self.length).reversed().map { Self.alphabet[Int(bits >> (5 * $0) & 31)] }
    let groups = stride(from: 0, to: Self.length, by: 4).map { String(characters[$0..<$0 + 4]) }
    return groups.joined(separator: "-").uppercased()
  }
}
