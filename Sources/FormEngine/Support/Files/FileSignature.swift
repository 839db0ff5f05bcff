/// Tells a file's media type from its first bytes, and whether that fits its name.
package struct FileSignature: Sendable {
  /// How many of a file's first bytes are looked at.
  static let length = 1024

  private let type: String
  /// The extensions that are other spellings of one another.
  private let extensions: [String]
  /// The bytes that such a file may start with, as Latin-1. A `?` is any byte.
  private let starts: [String]
  /// The formats that are kept inside this one, and so start as it does.
  private var contains: [String: String] = [:]

  private static let office = "application/vnd.openxmlformats-officedocument."
  private static let known = [
    FileSignature(type: "application/pdf", extensions: ["pdf"], starts: ["%PDF-"]),
    FileSignature(type: "image/jpeg", extensions: ["jpg", "jpeg"], starts: ["\u{FF}\u{D8}\u{FF}"]),
    FileSignature(type: "image/png", extensions: ["png"], starts: ["\u{89}PNG\r\n\u{1A}\n"]),
    FileSignature(type: "image/gif", extensions: ["gif"], starts: ["GIF87a", "GIF89a"]),
    FileSignature(type: "image/webp", extensions: ["webp"], starts: ["RIFF????WEBP"]),
    FileSignature(type: "image/tiff", extensions: ["tif", "tiff"], starts: ["II*\0", "MM\0*"]),
    FileSignature(
      type: "image/heic", extensions: ["heic", "heif"], starts: ["????ftyphei", "????ftyphev", "????ftypmif1"]),
    FileSignature(type: "application/gzip", extensions: ["gz"], starts: ["\u{1F}\u{8B}"]),
    FileSignature(
      type: "application/zip", extensions: ["zip"], starts: ["PK\u{3}\u{4}", "PK\u{5}\u{6}"],
      contains: [
        "docx": office + "wordprocessingml.document", "xlsx": office + "spreadsheetml.sheet",
        "pptx": office + "presentationml.presentation", "odt": "application/vnd.oasis.opendocument.text",
        "ods": "application/vnd.oasis.opendocument.spreadsheet",
      ]),
  ]

  private func matches(_ bytes: [UInt8]) -> Bool {
    starts.contains { start in
      bytes.starts(with: start.unicodeScalars) { byte, wanted in wanted == "?" || wanted.value == byte }
    }
  }

  private static func lastExtension(of name: String) -> String {
    name.utf8.contains(UInt8(ascii: ".")) ? name.pieces(between: ".").last?.lowercased() ?? "" : ""
  }

  static func type(startingWith bytes: [UInt8], named name: String) -> String {
    if let signature = known.first(where: { $0.matches(bytes) }) {
      return signature.contains[lastExtension(of: name)] ?? signature.type
    }
    let isText = !bytes.isEmpty && bytes.allSatisfy { $0 >= 32 || $0.isSpace }
    return isText ? "text/plain" : "application/octet-stream"
  }

  /// An extension, and the other spellings of it.
  static func spellings(of wanted: String) -> [String] {
    known.first { $0.extensions.contains(wanted) }?.extensions ?? [wanted]
  }

  static func name(_ name: String, has wanted: String) -> Bool {
    spellings(of: wanted).contains { name.lowercased().hasSuffix("." + $0) }
  }

  /// The type that a file with this extension has, if its signature is known.
  package static func type(forExtension ending: String) -> String? {
    known.lazy.compactMap { $0.extensions.contains(ending) ? $0.type : $0.contains[ending] }.first
  }

  /// The name's extension, if a file that has it cannot be of this type.
  static func `extension`(of name: String, beliedBy type: String) -> String? {
    let ending = lastExtension(of: name)
    guard let expected = Self.type(forExtension: ending) else { return nil }
    let container = known.first { $0.contains[ending] != nil }?.type
    return type.caseless == expected || type.caseless == container ? nil : ending
  }
}
