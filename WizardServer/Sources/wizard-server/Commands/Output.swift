import Glibc

/// Standard output or a file. A write that fails ends the command.
final class Output {
  private let name: String
  private let stream: UnsafeMutablePointer<FILE>

  /// - Parameter path: A file to replace, or `nil` for standard output.
  init(path: String? = nil) throws {
    name = path ?? "the results"
    guard let stream = path.map({ fopen($0, "w") }) ?? fdopen(dup(STDOUT_FILENO), "w") else {
      throw Failure.system("write \(name)")
    }
    self.stream = stream
  }

  deinit { fclose(stream) }

  func write(_ bytes: some Sequence<UInt8>) throws {
    let bytes = Array(bytes)
    guard fwrite(bytes, 1, bytes.count, stream) == bytes.count else { throw Failure.system("write \(name)") }
  }

  func finish() throws {
    guard fflush(stream) == 0 else { throw Failure.system("write \(name)") }
  }

  static func makeFolder(_ path: String) throws {
    guard mkdir(path, 0o700) == 0 || errno == EEXIST else { throw Failure.system("make \(path)") }
  }
}
