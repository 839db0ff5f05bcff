/// SHA-256, as in FIPS 180-4. Swift's libraries have none on Linux, and this module may link no other.
enum SHA256 {
  private static let primes = (2...311).filter { number in (2..<number).allSatisfy { number % $0 != 0 } }
  private static let start = primes.prefix(8).map { fraction(ofRoot: 2, of: $0) }
  private static let roundConstants = primes.map { fraction(ofRoot: 3, of: $0) }

  /// The first 32 bits of a root's fractional part, which is how the standard defines its constants.
  private static func fraction(ofRoot degree: Int, of prime: Int) -> UInt32 {
    let root = (0...36).reversed().reduce(UInt128(0)) { root, bit in
      let trial = root | 1 << bit
      return repeatElement(trial, count: degree).reduce(1, *) <= UInt128(prime) << (32 * degree) ? trial : root
    }
    return UInt32(truncatingIfNeeded: root)
  }

  static func digest(of message: [UInt8]) -> [UInt8] {
    let padded =
      message + [0x80] + repeatElement(0, count: (119 - message.count % 64) % 64) + bytes(of: UInt64(message.count * 8))
    var state = start
    for block in stride(from: 0, to: padded.count, by: 64) {
      var words = (0..<16).map { padded[(block + 4 * $0)...].prefix(4).reduce(UInt32(0)) { $0 << 8 | UInt32($1) } }
      for index in 16..<64 {
        let far = words[index - 15]
        let near = words[index - 2]
        words.append(
          words[index - 16] &+ (mix(far, 7, 18) ^ far >> 3) &+ words[index - 7] &+ (mix(near, 17, 19) ^ near >> 10))
      }
      var working = state
      for (word, constant) in zip(words, roundConstants) {
        let a = working[0]
        let e = working[4]
        let choice = e & working[5] ^ ~e & working[6]
        let majority = a & working[1] ^ a & working[2] ^ working[1] & working[2]
        let carried = working.removeLast() &+ mix(e, 6, 11, 25) &+ choice &+ constant &+ word
        working.insert(carried &+ mix(a, 2, 13, 22) &+ majority, at: 0)
        working[4] &+= carried
      }
      state = zip(state, working).map(&+)
    }
    return state.flatMap(bytes)
  }

  private static func mix(_ word: UInt32, _ rotations: UInt32...) -> UInt32 {
    rotations.reduce(0) { $0 ^ (word >> $1 | word << (32 - $1)) }
  }

  private static func bytes(of number: some FixedWidthInteger) -> [UInt8] {
    stride(from: number.bitWidth - 8, through: 0, by: -8).map { UInt8(truncatingIfNeeded: number >> $0) }
  }
}
