/// Reads paths, queries and posted forms as the WHATWG URL Standard does, but refuses what is not UTF-8.
///
/// `URLComponents` will not do: it refuses characters that browsers send, and takes `//health` for a host.
enum URLEncoding {
  static func fields(in bytes: some Collection<UInt8>) -> [String: [String]]? {
    var fields: [String: [String]] = [:]
    for pair in bytes.split(separator: UInt8(ascii: "&")) {
      let spaced = pair.map { $0 == UInt8(ascii: "+") ? UInt8(ascii: " ") : $0 }
      let encodedName = spaced.prefix { $0 != UInt8(ascii: "=") }
      guard let name = decode(encodedName), let value = decode(spaced.dropFirst(encodedName.count + 1)) else {
        return nil
      }
      fields[name, default: []].append(value)
    }
    return fields
  }

  /// A percent sign that two hexadecimal digits do not follow stands for itself.
  static func decode(_ bytes: some Collection<UInt8>) -> String? {
    var decoded: [UInt8] = []
    var rest = bytes[...]
    while let byte = rest.popFirst() {
      if byte == UInt8(ascii: "%"), let high = digit(rest.first), let low = digit(rest.dropFirst().first) {
        decoded.append(UInt8(high * 16 + low))
        rest = rest.dropFirst(2)
      } else {
        decoded.append(byte)
      }
    }
    return String(validating: decoded, as: UTF8.self)
  }

  private static func digit(_ byte: UInt8?) -> Int? { byte.flatMap { Character(Unicode.Scalar($0)).hexDigitValue } }
}

extension String {
  /// An address with nothing in it that could end a header.
  var asHeaderURL: String {
    unicodeScalars.map { ("!"..."~").contains($0) ? String($0) : String($0).percentEncoded }.joined()
  }

  /// The text as one segment of a path, spelt as a browser spells it, since a cookie's path must match to the letter.
  var percentEncoded: String {
    utf8.map { byte in
      let character = Character(Unicode.Scalar(byte))
      let isPlain = character.isASCII && (character.isLetter || character.isNumber || "-._~".contains(character))
      return isPlain ? String(character) : "%" + [byte].hex.uppercased()
    }.joined()
  }
}
