import FormEngine
import Glibc
import Synchronization

/// The files of this machine, for `file` and `path` questions.
package final class LocalDisk: Disk {
  /// Which files may be opened.
  package enum Reach: Equatable {
    case anywhere
    /// Relative paths start there, and nothing outside it is opened, not even through a link.
    case under(folder: String)
    case nowhere
  }

  /// A file as it was when it was read. The engine reads an answer again on each pass, and hashing is slow.
  private struct Version: Hashable {
    let path: String
    let size: Int
    let seconds: Int
    let nanoseconds: Int
  }

  private static let mostRemembered = 1000

  private let reach: Reach
  private let remembered = Mutex<[Version: FormValue]>([:])

  package init(reach: Reach) { self.reach = reach }

  package static func resolved(_ path: String) -> String? {
    guard !path.utf8.contains(0), let real = realpath(path, nil) else { return nil }
    defer { free(real) }
    return String(cString: real)
  }

  package func path(typedAs line: String) -> String { TypedPath.meaning(of: line) }

  package func kind(at path: String) -> PathKind? {
    guard !path.utf8.contains(0), let status = Files.status(of: path) else { return nil }
    return status.st_mode & S_IFMT == S_IFDIR ? .folder : .file
  }

  package func file(at path: String, readingAtMost limit: Int) -> DiskEntry {
    var whole = path
    switch reach {
    case .anywhere: break
    case .nowhere: return .unreadable(reason: "batch opens files only with --files DIR")
    case .under(let folder):
      if !path.hasPrefix("/") { whole = folder + "/" + path }
      // Whether something outside exists is not for a row to find out.
      guard let real = Self.resolved(whole), real.hasPrefix(folder == "/" ? folder : folder + "/") else {
        return .unreadable(reason: "there is no such file under --files")
      }
    }
    guard let real = Self.resolved(whole) else {
      return errno == EACCES ? .unreadable(reason: SystemError().description) : .missing
    }
    guard let status = Files.status(of: real), status.st_mode & S_IFMT == S_IFREG else { return .notAFile }
    guard status.st_size <= limit else { return .tooLarge(size: status.st_size) }
    return read(real, shownAs: Self.absolute(whole), status: status, limit: limit)
  }

  /// Only the folder is resolved, so that a link keeps the name by which it was given.
  private static func absolute(_ path: String) -> String {
    let folder = resolved(Files.folder(of: path)) ?? ""
    return (folder == "/" ? "" : folder) + "/" + (path.split(separator: "/").last ?? "")
  }

  private func read(_ real: String, shownAs path: String, status: stat, limit: Int) -> DiskEntry {
    let version = Version(
      path: path, size: status.st_size, seconds: status.st_ctim.tv_sec, nanoseconds: status.st_ctim.tv_nsec)
    if let known = remembered.withLock({ $0[version] }) { return .file(known) }
    let descriptor = open(real, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOFOLLOW)
    guard descriptor >= 0 else { return .unreadable(reason: SystemError().description) }
    defer { close(descriptor) }
    var digest = FileDigest()
    var bytes: [UInt8] = []
    do {
      while try Files.read(from: descriptor, named: "it", appendingTo: &bytes) {
        digest.append(bytes)
        bytes.removeAll(keepingCapacity: true)
        guard digest.size <= limit else { return .tooLarge(size: digest.size) }
      }
    } catch {
      return .unreadable(reason: "\(error)")
    }
    var answer = digest.answer(named: String(path.split(separator: "/").last ?? ""))
    answer.set("path", to: FormValue(path))
    remembered.withLock { [answer] in
      if $0.count >= Self.mostRemembered { $0 = [:] }
      $0[version] = answer
    }
    return .file(answer)
  }
}
