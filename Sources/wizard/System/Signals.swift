import Glibc

enum Signals {
  static let terminating = [SIGINT, SIGTERM, SIGHUP, SIGQUIT]

  nonisolated(unsafe) private static var pipe: (read: Int32, write: Int32) = (-1, -1)

  /// Away from a terminal there is nothing to restore, and the draft is already saved.
  static func exitOnTermination() {
    for number in terminating { signal(number) { _exit(128 + $0) } }
    // A closed pipe or a file size limit must show as a failed write.
    signal(SIGPIPE, SIG_IGN)
    signal(SIGXFSZ, SIG_IGN)
  }

  /// Turns signals into bytes on the returned descriptor, so that a prompt can wait for them and for keys at once.
  static func forward() -> Int32 {
    if pipe.read < 0 {
      var ends: [Int32] = [0, 0]
      Glibc.pipe(&ends)
      for end in ends { _ = (fcntl(end, F_SETFD, FD_CLOEXEC), fcntl(end, F_SETFL, O_NONBLOCK)) }
      pipe = (ends[0], ends[1])
    }
    for number in terminating + [SIGWINCH, SIGTSTP, SIGCONT] {
      signal(number) { number in
        var byte = UInt8(truncatingIfNeeded: number)
        let saved = errno
        write(Signals.pipe.write, &byte, 1)
        errno = saved
      }
    }
    return pipe.read
  }

  static func next() -> Int32? {
    var byte: UInt8 = 0
    return read(pipe.read, &byte, 1) == 1 ? Int32(byte) : nil
  }

  /// Stops the process as Ctrl-Z would have, and returns once it is continued.
  static func suspend() {
    signal(SIGTSTP, SIG_DFL)
    raise(SIGTSTP)
    _ = forward()
  }
}
