import Glibc

enum Signals {
  private static let forwarded = [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGWINCH, SIGTSTP, SIGCONT]

  nonisolated(unsafe) private static var pipe: (read: Int32, write: Int32) = (-1, -1)
  /// The handlers that the process had before.
  nonisolated(unsafe) private static var replaced: [Int32: sig_t?] = [:]

  /// Turns signals into bytes on the returned descriptor, so that a prompt can wait for them and for keys at once.
  static func forward() -> Int32 {
    if pipe.read < 0 {
      var ends: [Int32] = [0, 0]
      Glibc.pipe(&ends)
      for end in ends {
        _ = fcntl(end, F_SETFD, FD_CLOEXEC)
        _ = fcntl(end, F_SETFL, O_NONBLOCK)
      }
      pipe = (ends[0], ends[1])
    }
    for number in forwarded {
      let earlier = signal(number) { number in
        var byte = UInt8(truncatingIfNeeded: number)
        let saved = errno
        write(Signals.pipe.write, &byte, 1)
        errno = saved
      }
      if !replaced.keys.contains(number) { replaced.updateValue(earlier, forKey: number) }
    }
    return pipe.read
  }

  static func restore() {
    for (number, handler) in replaced { signal(number, handler) }
    replaced = [:]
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
