import FormEngine
import FoundationEssentials
import Glibc

/// An `errno`.
public struct SystemError: Error, CustomStringConvertible {
  private let code: Int32

  /// Takes the last error, unless it is given another.
  public init(_ code: Int32 = errno) { self.code = code }

  /// The system's words for it.
  public var description: String { String(cString: strerror(code)) }
}

/// Input that cannot be used.
public struct FileError: Error, CustomStringConvertible {
  /// What it is, and why not.
  public let description: String

  /// Creates an error.
  public init(_ description: String) { self.description = description }
}

/// Reading and writing by descriptor, with errors that name the file.
public enum Files {
  /// It is `nil` if nothing is there.
  public static func status(of path: String) -> stat? {
    var status = stat()
    return stat(path, &status) == 0 ? status : nil
  }

  package static func open(_ path: String) throws -> Int32 {
    let descriptor = path == "-" ? STDIN_FILENO : Glibc.open(path, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { throw FileError("cannot read \(path): \(SystemError())") }
    return descriptor
  }

  /// The text of a file, or of standard input for `-`.
  public static func text(at path: String, limit: Int, what: String) throws -> String {
    let tooLarge = FileError("\(path) is larger than the limit of \(limit >> 20) MiB for \(what)")
    let notText = FileError("\(path == "-" ? "standard input" : path) is not UTF-8 text; save it as UTF-8")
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
  public static func read(
    from descriptor: Int32, named name: String, atMost limit: Int = .max, appendingTo bytes: inout [UInt8]
  ) throws -> Bool {
    try withUnsafeTemporaryAllocation(of: UInt8.self, capacity: min(limit, 1 << 15)) { buffer in
      let count = Glibc.read(descriptor, buffer.baseAddress, buffer.count)
      guard count >= 0 else { throw FileError("cannot read \(name): \(SystemError())") }
      bytes.append(contentsOf: UnsafeMutableBufferPointer(rebasing: buffer[..<count]))
      return count > 0
    }
  }

  /// Whether a read would not have to wait.
  public static func hasInput(_ descriptor: Int32, withinMilliseconds wait: Int32 = 0) -> Bool {
    var input = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
    return poll(&input, 1, wait) > 0
  }

  /// Writes all the bytes.
  public static func write(_ bytes: [UInt8], to descriptor: Int32) throws(SystemError) {
    var written = 0
    while written < bytes.count {
      let count = bytes[written...].withUnsafeBytes { Glibc.write(descriptor, $0.baseAddress, $0.count) }
      guard count >= 0 || errno == EINTR else { throw SystemError() }
      written += max(0, count)
    }
  }

  package static func folder(of path: String) -> String { path.lastIndex(of: "/").map { String(path[...$0]) } ?? "./" }
}
