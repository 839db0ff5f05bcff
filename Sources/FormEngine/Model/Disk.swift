/// The files of the machine that a command runs on. The engine does no I/O, so without this a path is only text.
package protocol Disk: AnyObject, Sendable {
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
