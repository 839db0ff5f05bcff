/// SHA-256, as in FIPS 180-4. Swift's libraries have none on Linux, and this module may link no other.
struct SHA256: Sendable {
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

  private static let blockSize = 64

  private var state = SIMD8<UInt32>(Self.start)
  /// The bytes of a block that is not yet full.
  private var pending: [UInt8] = []
  private var length: UInt64 = 0

  var hexDigest: String { digest.map { String($0 >> 4, radix: 16) + String($0 & 15, radix: 16) }.joined() }

  mutating func append(_ bytes: [UInt8]) {
    length += UInt64(bytes.count)
    pending += bytes
    let whole = pending.count - pending.count % Self.blockSize
    var words = [UInt32](repeating: 0, count: 64)
    var state = state
    pending.withUnsafeBytes { pending in
      for start in stride(from: 0, to: whole, by: Self.blockSize) {
        for index in 0..<16 {
          words[index] = pending.loadUnaligned(fromByteOffset: start + 4 * index, as: UInt32.self).bigEndian
        }
        state &+= Self.compress(&words, from: state)
      }
    }
    self.state = state
    pending.removeFirst(whole)
  }

  var digest: [UInt8] {
    var padded = self
    padded.append([0x80] + repeatElement(0, count: (119 - pending.count) % Self.blockSize) + Self.bytes(of: length * 8))
    return padded.state.indices.flatMap { Self.bytes(of: padded.state[$0]) }
  }

  /// Runs the 64 rounds on a block, whose first 16 words are given.
  private static func compress(_ words: inout [UInt32], from state: SIMD8<UInt32>) -> SIMD8<UInt32> {
    for index in 16..<64 {
      let far = words[index - 15]
      let near = words[index - 2]
      let fromFar = rotate(far, 7) ^ rotate(far, 18) ^ far >> 3
      let fromNear = rotate(near, 17) ^ rotate(near, 19) ^ near >> 10
      words[index] = words[index - 16] &+ fromFar &+ words[index - 7] &+ fromNear
    }
    var working = state
    for (word, constant) in zip(words, roundConstants) {
      let a = working[0]
      let e = working[4]
      let choice = e & working[5] ^ ~e & working[6]
      let majority = a & working[1] ^ a & working[2] ^ working[1] & working[2]
      let carried = working[7] &+ (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) &+ choice &+ constant &+ word
      let first = carried &+ (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) &+ majority
      working = SIMD8(first, a, working[1], working[2], working[3] &+ carried, e, working[5], working[6])
    }
    return working
  }

  private static func rotate(_ word: UInt32, _ bits: UInt32) -> UInt32 { word &>> bits | word &<< (32 - bits) }

  private static func bytes(of number: some FixedWidthInteger) -> [UInt8] {
    stride(from: number.bitWidth - 8, through: 0, by: -8).map { UInt8(truncatingIfNeeded: number >> $0) }
  }
}
