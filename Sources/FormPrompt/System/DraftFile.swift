import FormEngine
internal import FormSystem
import FoundationEssentials
import Glibc

/// A run's draft on disk. The run holds a lock on it, so another run of the form takes the next name.
@_spi(Wizard) public final class DraftFile: DraftKeeper {
  /// The draft that was there at the start.
  public private(set) var found: FormDraft?
  private(set) var savedAt: LocalTime?
  /// What the person must be told about drafts that could not be used.
  private(set) var notices: [String] = []
  private(set) var isCurrent = false

  private let words: FormWords
  private let names: [String]
  private let folder: String?
  private var path: String?
  private var claim: Int32 = -1
  private var file: AtomicFile?
  private var hasWarned = false

  /// Opens the draft at a path, or else the latest of the form's in the program's own folder.
  public init(formID: String, path: String?, program: String, words: FormWords) throws {
    self.words = words
    if let path {
      names = [path]
      folder = nil
    } else {
      // The XDG specification has a relative path ignored.
      let chosen = Environment.setting("XDG_STATE_HOME").flatMap { $0.hasPrefix("/") ? $0 : nil }
      let state = chosen ?? (Environment.setting("HOME") ?? ".") + "/.local/state"
      let stem = formID.utf8.prefix(60).map {
        isalnum(Int32($0)) != 0 && $0 < 128 || "_-".utf8.contains($0)
          ? String(Unicode.Scalar($0)) : "%" + String($0, radix: 16)
      }.joined()
      names = (1...32).map { "\(state)/\(program)/\(stem)\($0 > 1 ? ".\($0)" : "").json" }
      folder = state + "/" + program
    }
    let existing = names.compactMap { name in Files.status(of: name).map { (name: name, time: $0.st_mtim) } }
    for (name, time) in existing.sorted(by: { ($0.time.tv_sec, $0.time.tv_nsec) > ($1.time.tv_sec, $1.time.tv_nsec) }) {
      guard Files.status(of: name).map({ $0.st_mode & S_IFMT }) == S_IFREG, lock(name, flags: 0) else {
        if path != nil {
          throw FileError("the draft \(name) is in use by another run, or is not a readable file")
        }
        continue
      }
      guard let reason = read(name, formID: formID, savedAt: LocalTime(time.tv_sec)) else { return }
      release()
      notices.append(words.say(.draftUnusable(path: name, reason: reason)))
      if path != nil { throw FileError(notices[0]) }
    }
  }

  /// Returns why the draft cannot be used, if it cannot. An empty file is a place to save, and no draft.
  private func read(_ name: String, formID: String, savedAt: LocalTime) -> String? {
    guard let text = try? Files.text(at: name, limit: InputLimits.draftBytes, what: "a draft") else {
      return "it cannot be read as text"
    }
    if text.isEmpty { return nil }
    do {
      let draft = try FormDraft(json: text)
      guard draft.form == formID else { return "it belongs to the form '\(draft.form.prefix(60))'" }
      found = draft
      self.savedAt = savedAt
      isCurrent = true
      return nil
    } catch {
      return error.problems[0].code == .syntax ? "it is damaged" : error.problems[0].message
    }
  }

  private func lock(_ name: String, flags: Int32) -> Bool {
    claim = open(name, O_RDONLY | O_CLOEXEC | flags, 0o600)
    guard claim >= 0 else { return false }
    // Another run may have renamed a newer file over this one since it was opened.
    guard flock(claim, LOCK_EX | LOCK_NB) == 0, Self.isOpen(name, as: claim) else {
      release()
      errno = EEXIST
      return false
    }
    path = name
    return true
  }

  private func release() {
    close(claim)
    claim = -1
    path = nil
  }

  /// Saves the session, and returns a warning the first time that fails.
  public func save(_ session: FormSession) -> String? {
    do {
      let path = try self.path ?? claimNewName()
      let next = try AtomicFile(path: path, temporary: path + "~")
      flock(next.descriptor, LOCK_EX)
      try Files.write(Array((session.draft().json + "\n").utf8), to: next.descriptor)
      try next.commit()
      file = next
      isCurrent = true
      return nil
    } catch {
      defer {
        hasWarned = true
        isCurrent = false
      }
      return hasWarned ? nil : words.say(.draftNotSaved(path: path ?? names[0], reason: "\(error)"))
    }
  }

  private func claimNewName() throws(SystemError) -> String {
    if let folder {
      try? FileManager.default.createDirectory(
        atPath: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
    }
    for name in names {
      if lock(name, flags: O_CREAT | O_EXCL) { return name }
      guard errno == EEXIST else { break }
    }
    throw SystemError()
  }

  /// Leaves alone a file that has taken the draft's name, as the result does if `--output` has the same one.
  public func remove() {
    guard let path, Self.isOpen(path, as: file?.descriptor ?? claim) else { return }
    unlink(path)
    unlink(path + "~")
  }

  private static func isOpen(_ name: String, as descriptor: Int32) -> Bool {
    var status = stat()
    return fstat(descriptor, &status) == 0 && status.st_ino == Files.status(of: name)?.st_ino
  }
}
