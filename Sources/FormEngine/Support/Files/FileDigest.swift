/// Makes the answer to a `file` question from a file's bytes, a piece at a time.
///
/// ```swift
/// var digest = FileDigest()
/// digest.append(Array("%PDF-1.7".utf8))
/// digest.answer(named: "bill.pdf")["type"]  // "application/pdf"
/// ```
public struct FileDigest: Sendable {
  /// How many bytes it has taken.
  public private(set) var size = 0
  private var start: [UInt8] = []
  private var hash = SHA256()

  /// Starts with no bytes.
  public init() {}

  /// Takes the file's next bytes.
  public mutating func append(_ bytes: [UInt8]) {
    start += bytes.prefix(FileSignature.length - start.count)
    size += bytes.count
    hash.append(bytes)
  }

  /// The SHA-256 of the bytes so far.
  public var sha256: [UInt8] { hash.digest }

  /// The object with the file's `name`, `size`, `type` and `sha256`.
  public func answer(named name: String) -> FormValue {
    [
      "name": FormValue(name), "size": FormValue(size),
      "type": FormValue(FileSignature.type(startingWith: start, named: name)), "sha256": FormValue(hash.hexDigest),
    ]
  }
}
