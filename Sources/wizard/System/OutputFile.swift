import FormSystem
import Glibc

/// Where a command's product goes: standard output, a device or pipe, or a file replaced atomically.
struct OutputFile {
  private let name: String
  private let descriptor: Int32
  private var file: AtomicFile?

  /// - Parameter isPrivate: Whether only the owner may read it, as befits answers.
  init(path: String?, isPrivate: Bool = true) throws {
    name = path ?? "standard output"
    guard let path, path != "-", path != "/dev/stdout" else {
      descriptor = STDOUT_FILENO
      return
    }
    do throws(SystemError) {
      if let status = Files.status(of: path), status.st_mode & S_IFMT != S_IFREG {
        descriptor = open(path, O_WRONLY | O_CLOEXEC)
        guard descriptor >= 0 else { throw SystemError() }
        return
      }
      let resolved = realpath(path, nil)
      defer { free(resolved) }
      let file = try AtomicFile(path: resolved.map { String(cString: $0) } ?? path)
      if !isPrivate { fchmod(file.descriptor, Files.status(of: path)?.st_mode ?? 0o644) }
      self.file = file
      descriptor = file.descriptor
    } catch {
      throw Failure(.unwritten, "cannot write \(path): \(error)")
    }
  }

  /// Finds out beforehand whether a file can be written, and leaves nothing behind.
  static func check(path: String?) throws {
    guard let path, path != "-", path != "/dev/stdout" else { return }
    guard let status = Files.status(of: path), status.st_mode & S_IFMT != S_IFREG else {
      return try OutputFile(path: path).write([0])
    }
    // Opening a named pipe would end it for its reader.
    let isFolder = status.st_mode & S_IFMT == S_IFDIR
    guard isFolder || access(path, W_OK) != 0 else { return }
    throw Failure(.unwritten, "cannot write \(path): \(SystemError(isFolder ? EISDIR : errno))")
  }

  var isTerminal: Bool { isatty(descriptor) == 1 }

  func write(_ bytes: [UInt8]) throws {
    do { try Files.write(bytes, to: descriptor) } catch { throw Failure(.unwritten, "cannot write \(name): \(error)") }
  }

  func finish() throws {
    do { try file?.commit() } catch { throw Failure(.unwritten, "cannot write \(name): \(error)") }
  }
}
