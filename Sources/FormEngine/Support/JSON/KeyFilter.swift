/// Finds a repeated key in an object. Most objects are small, and a few bits spare them a hash table.
struct KeyFilter {
  private var bits = SIMD4<UInt64>()
  private var keys: Set<String> = []

  mutating func isRepeated(_ key: String, after members: [FormValue.Member]) -> Bool {
    if members.count >= 64 {
      if keys.isEmpty { keys = Set(members.map(\.key)) }
      return !keys.insert(key).inserted
    }
    var key = key
    let hash = key.withUTF8 { $0.reduce(UInt8(0)) { $0 &* 31 &+ $1 } }
    let word = Int(hash >> 6)
    let bit = UInt64(1) << UInt64(hash & 63)
    defer { bits[word] |= bit }
    return bits[word] & bit != 0 && members.contains { $0.key == key }
  }
}
