/// The files of the machine that a command runs on. The engine does no I/O, so without this a path is only text.
///
/// It must not be limited to classes. As it is, it has Swift pass a ``Scope`` by its address, where it would otherwise copy
/// the whole struct for each call. That is a twentieth of the work of a session.
package protocol Disk: Sendable {
  /// The path that a person means by a line, which may start with `~` or be quoted as a dragged file is.
  func path(typedAs line: String) -> String
  /// It is `nil` if nothing is there.
  func kind(at path: String) -> PathKind?
  func file(at path: String, readingAtMost limit: Int) -> DiskEntry
}

package enum PathKind: String, Sendable { case file, folder }

/// What was found where a file should be.
package enum DiskEntry: Sendable {
  /// What ``FileDigest`` makes of it, with its `path`.
  case file(FormValue)
  case missing
  case notAFile
  case tooLarge(size: Int)
  case unreadable(reason: String)
}
