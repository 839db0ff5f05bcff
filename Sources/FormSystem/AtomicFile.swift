import Glibc

/// A file that appears whole or not at all, readable by its owner only.
public final class AtomicFile {
  /// Where to write.
  public let descriptor: Int32
  private let path: String
  private var temporary: String?

  /// Opens a file that takes the path only when it is committed.
  ///
  /// - Parameter temporary: A name to write under that nobody else can be using; the default is a random one.
  public init(path: String, temporary: String? = nil) throws(SystemError) {
    let name = temporary ?? Files.folder(of: path) + ".wizard-" + String(UInt64.random(in: 0 ... .max), radix: 36)
    if temporary != nil { unlink(name) }
    descriptor = open(name, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
    guard descriptor >= 0 else { throw SystemError() }
    self.path = path
    self.temporary = name
  }

  deinit {
    if let temporary { unlink(temporary) }
    close(descriptor)
  }

  /// Syncs the file, gives it its name, and syncs that too.
  public func commit() throws(SystemError) {
    guard let temporary, fsync(descriptor) == 0, rename(temporary, path) == 0 else { throw SystemError() }
    self.temporary = nil
    let folder = open(Files.folder(of: path), O_RDONLY | O_CLOEXEC)
    fsync(folder)
    close(folder)
  }
}
