import FormEngine

/// The engine's hash, for what is not a file.
enum SHA256 {
  static func digest(of bytes: [UInt8]) -> [UInt8] {
    var digest = FileDigest()
    digest.append(bytes)
    return digest.sha256
  }

  static func hex(of text: String) -> String { digest(of: Array(text.utf8)).hex }
}

extension [UInt8] {
  var hex: String {
    let digits = Array("0123456789abcdef".utf8)
    return String(decoding: flatMap { [digits[Int($0 >> 4)], digits[Int($0 & 15)]] }, as: UTF8.self)
  }
}
