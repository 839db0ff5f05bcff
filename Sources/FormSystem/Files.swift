import FormEngine
import FoundationEssentials
import Glibc

struct SystemError: Error, CustomStringConvertible {
  let code: Int32

  init(_ code: Int32 = errno) { self.code = code }

  var description: String { String(cString: strerror(code)) }
}

enum Files {
  static func status(of path: String) -> stat? {
    var status = stat()
    return stat(path, &status) == 0 ? status : nil
  }

  static func open(_ path: String) throws -> Int32 {
    let descriptor = path == "-" ? STDIN_FILENO : Glibc.open(path, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { throw Failure(.faulty, "cannot read \(path): \(SystemError())") }
    return descriptor
  }

  /// The text of a file, or of standard input for `-`.
  static func text(at path: String, limit: Int, what: String) throws -> String {
    let tooLarge = Failure(.faulty, "\(path) is larger than the limit of \(limit >> 20) MiB for \(what)")
    let notText = Failure(.faulty, "\(path == "-" ? "standard input" : path) is not UTF-8 text; save it as UTF-8")
    let descriptor = try open(path)
    defer { if path != "-" { close(descriptor) } }
    if path != "-", let status = status(of: path), status.st_mode & S_IFMT == S_IFREG {
      guard status.st_size <= limit else { throw tooLarge }
      var encoding = String.Encoding.utf8
      do { return try String(contentsOfFile: path, usedEncoding: &encoding) } catch { throw notText }
    }
    var bytes: [UInt8] = []
    while try read(from: descriptor, named: path, appendingTo: &bytes) {
      guard bytes.count <= limit else { throw tooLarge }
    }
    guard let text = String(validating: bytes, as: UTF8.self) else { throw notText }
    return text
  }

  /// Reads what is there, and returns `false` at the end of the file.
  static func read(from descriptor: Int32, named name: String, appendingTo bytes: inout [UInt8]) throws -> Bool {
    try withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 1 << 15) { buffer in
      let count = Glibc.read(descriptor, buffer.baseAddress, buffer.count)
      guard count >= 0 else { throw Failure(.faulty, "cannot read \(name): \(SystemError())") }
      bytes.append(contentsOf: UnsafeMutableBufferPointer(rebasing: buffer[..<count]))
      return count > 0
    }
  }

  static func hasInput(_ descriptor: Int32, withinMilliseconds wait: Int32 = 0) -> Bool {
    var input = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
    return poll(&input, 1, wait) > 0
  }

  static func write(_ bytes: [UInt8], to descriptor: Int32) throws(SystemError) {
    var written = 0
    while written < bytes.count {
      let count = bytes[written...].withUnsafeBytes { Glibc.write(descriptor, $0.baseAddress, $0.count) }
      guard count >= 0 || errno == EINTR else { throw SystemError() }
      written += max(0, count)
    }
  }

  static func folder(of path: String) -> String { path.lastIndex(of: "/").map { String(path[...$0]) } ?? "./" }
}
