/// Finding one text in another, byte for byte and in linear time (Knuth, Morris and Pratt).
extension String {
  package func includes(_ part: String) -> Bool { part.isEmpty || !occurrences(of: part, atMost: 1).isEmpty }

  /// The pieces between the occurrences of a separator that is not empty. Empty pieces are kept.
  func pieces(between separator: String) -> [String] {
    let bytes = Array(utf8)
    var pieces: [String] = []
    var start = 0
    for occurrence in occurrences(of: separator, atMost: .max) {
      pieces.append(String(decoding: bytes[start..<occurrence.lowerBound], as: UTF8.self))
      start = occurrence.upperBound
    }
    return pieces + [String(decoding: bytes[start...], as: UTF8.self)]
  }

  /// The bytes at which `part` occurs, without overlaps.
  private func occurrences(of part: String, atMost limit: Int) -> [Range<Int>] {
    let needle = Array(part.utf8)
    var fallback = [0]
    func extend(_ matched: Int, by byte: UInt8) -> Int {
      var matched = matched
      while matched > 0, needle[matched] != byte { matched = fallback[matched - 1] }
      return needle[matched] == byte ? matched + 1 : 0
    }
    for byte in needle.dropFirst() { fallback.append(extend(fallback[fallback.count - 1], by: byte)) }

    var found: [Range<Int>] = []
    var matched = 0
    for (offset, byte) in utf8.enumerated() {
      matched = extend(matched, by: byte)
      guard matched == needle.count else { continue }
      found.append((offset + 1 - matched)..<(offset + 1))
      if found.count == limit { break }
      matched = 0
    }
    return found
  }
}
