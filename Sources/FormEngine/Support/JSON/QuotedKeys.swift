/// The keys of an object as JSON, in one run of bytes, for reading and writing rows by the thousand.
struct QuotedKeys: Sendable {
  private var bytes: [UInt8] = []
  /// Where each key starts, and then where the last ends.
  private var bounds = [0]

  init(_ keys: [String]) {
    for key in keys {
      bytes += FormValue(key).json.utf8
      bounds.append(bytes.count)
    }
  }

  var count: Int { bounds.count - 1 }

  @inline(__always)
  func withBytes<Result>(at index: Int, _ body: (UnsafeBufferPointer<UInt8>) -> Result) -> Result {
    bytes.withUnsafeBufferPointer { body(UnsafeBufferPointer(rebasing: $0[bounds[index]..<bounds[index + 1]])) }
  }
}
