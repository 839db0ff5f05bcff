import FormEngine

/// The engine's hash, for what is not a file.
enum SHA256 {
  static func digest(of bytes: [UInt8]) -> [UInt8] {
    var digest = FileDigest()
    digest.append(bytes)
    return digest.sha256
  }

  /// HMAC, as RFC 2104 has it.
  static func hmac(of message: [UInt8], key: [UInt8]) -> [UInt8] {
    let blockSize = 64
    let short = key.count > blockSize ? digest(of: key) : key
    let block = short + [UInt8](repeating: 0, count: blockSize - short.count)
    return digest(of: block.map { $0 ^ 0x5c } + digest(of: block.map { $0 ^ 0x36 } + message))
  }

  static func hex(of text: String) -> String { digest(of: Array(text.utf8)).hex }
}

extension [UInt8] {
  var hex: String {
    let digits = Array("0123456789abcdef".utf8)
    return String(decoding: flatMap { [digits[Int($0 >> 4)], digits[Int($0 & 15)]] }, as: UTF8.self)
  }
}
