import FormEngine
import FormSystem
import Glibc

/// A file's text as UTF-8, a block at a time. Its byte order mark gives its encoding, or else the person does.
final class TextStream {
  let path: String
  /// The first bytes, as they are in the file.
  private(set) var signature: [UInt8] = []
  private(set) var bytesRead = 0
  private let descriptor: Int32
  private var converter: iconv_t?
  /// What has been read and not passed on: at first the signature, and later any half of a character.
  private var undecoded: [UInt8] = []
  private var hasMore = true
  private var hasBegun = false
  /// How far to step over what is no character.
  private var unitSize = 1

  private static let byteOrderMarks: [(bytes: [UInt8], encoding: String?)] = [
    ([0xEF, 0xBB, 0xBF], nil), ([0xFF, 0xFE], "UTF-16LE"), ([0xFE, 0xFF], "UTF-16BE"),
  ]

  init(path: String, encoding: String?) throws {
    self.path = path
    descriptor = try Files.open(path)
    while hasMore, undecoded.count < 4 { try readMore() }
    signature = Array(undecoded.prefix(4))
    let mark = Self.byteOrderMarks.first { signature.starts(with: $0.bytes) }
    undecoded.removeFirst(mark?.bytes.count ?? 0)
    guard let name = mark == nil ? encoding : mark?.encoding else { return }
    // After a slash come options, such as to drop what cannot be read. No name at all means the locale's.
    guard !name.isEmpty, !name.contains("/"), let opened = iconv_open("UTF-8", name), Int(bitPattern: opened) != -1
    else {
      throw Failure.usage("--encoding knows no '\(name.clipped())'; try windows-1252, or see 'iconv --list'")
    }
    converter = opened
    if ["UTF-16", "UTF16"].contains(where: name.uppercased().hasPrefix) { unitSize = 2 }
  }

  deinit {
    if let converter { iconv_close(converter) }
    if path != "-" { close(descriptor) }
  }

  var isConverted: Bool { converter != nil }
  var isWaiting: Bool { hasMore && !Files.hasInput(descriptor) }
  /// The size of a regular file. It is `nil` for a pipe.
  var size: Int? {
    var status = stat()
    return fstat(descriptor, &status) == 0 && status.st_mode & S_IFMT == S_IFREG ? status.st_size : nil
  }

  /// A path that gives the file again from its start, unless it is a pipe.
  var pathToReopen: String? {
    guard size != nil else { return nil }
    return path == "-" ? "/dev/stdin" : path
  }

  /// Adds what has come, and returns `false` at the end of the file.
  func read(appendingTo text: inout [UInt8]) throws -> Bool {
    if hasMore, hasBegun { try readMore() }
    hasBegun = true
    if let converter {
      convert(with: converter, appendingTo: &text)
    } else {
      text += undecoded
      undecoded.removeAll(keepingCapacity: true)
    }
    return hasMore
  }

  /// A path at which the file's bytes can be read in any order. What a pipe gives is copied to a file with no name.
  func pathOfWholeFile(limit: Int) throws -> String {
    if let pathToReopen { return pathToReopen }
    do {
      guard let copy = tmpfile().map(fileno) else { throw SystemError() }
      while true {
        try Files.write(undecoded, to: copy)
        undecoded = []
        guard hasMore else { return "/dev/fd/\(copy)" }
        guard bytesRead <= limit else {
          throw Failure(.faulty, "\(path) is larger than the limit of \(limit >> 20) MiB")
        }
        try readMore()
      }
    } catch let error as SystemError {
      throw Failure(.faulty, "cannot make a copy of \(path) to read: \(error)")
    }
  }

  private func readMore() throws {
    let earlier = undecoded.count
    hasMore = try Files.read(from: descriptor, named: path, appendingTo: &undecoded)
    bytesRead += undecoded.count - earlier
  }

  /// What is no character becomes a byte that UTF-8 never has, so that its row is refused and the others are read.
  private func convert(with converter: iconv_t, appendingTo text: inout [UInt8]) {
    var done = 0
    while done < undecoded.count {
      var left = undecoded.count - done
      let fault = undecoded.withUnsafeMutableBytes { source in
        var from = source.baseAddress?.assumingMemoryBound(to: CChar.self).advanced(by: done)
        return Self.take(into: &text) { iconv(converter, &from, &left, $0, $1) }
      }
      done = undecoded.count - left
      if fault == EINVAL, hasMore { break }
      guard fault != 0, fault != E2BIG else { continue }
      text.append(0xFF)
      done += unitSize
    }
    undecoded.removeFirst(min(done, undecoded.count))
    // Some encodings hold a letter back, in case an accent follows.
    if !hasMore { _ = Self.take(into: &text) { iconv(converter, nil, nil, $0, $1) } }
  }

  /// Gives iconv room to write in, and returns its `errno` or 0.
  private static func take(
    into text: inout [UInt8],
    from call: (UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>, UnsafeMutablePointer<Int>) -> Int
  ) -> Int32 {
    withUnsafeTemporaryAllocation(of: CChar.self, capacity: 1 << 15) { room in
      var next = room.baseAddress
      var left = room.count
      let fault = call(&next, &left) == -1 ? errno : 0
      text += UnsafeRawBufferPointer(room).dropLast(left)
      return fault
    }
  }
}
