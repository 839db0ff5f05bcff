import Glibc

enum Signals {
  private static let forwarded = [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGWINCH, SIGTSTP, SIGCONT]

  private static let pipe: (read: Int32, write: Int32) = {
    var ends: [Int32] = [-1, -1]
    Glibc.pipe(&ends)
    for end in ends {
      _ = fcntl(end, F_SETFD, FD_CLOEXEC)
      _ = fcntl(end, F_SETFL, O_NONBLOCK)
    }
    return (ends[0], ends[1])
  }()

  /// What the process did with each signal before.
  nonisolated(unsafe) private static var replaced: [Int32: sigaction] = [:]

  /// Turns signals into bytes on the returned descriptor, so that a prompt can wait for them and for keys at once.
  static func forward() -> Int32 {
    let descriptor = pipe.read  // The pipe must be made before a handler needs it.
    for number in forwarded {
      var earlier = sigaction()
      sigaction(number, nil, &earlier)
      if replaced[number] == nil { replaced[number] = earlier }
      signal(number) { Signals.post($0) }
    }
    return descriptor
  }

  static func post(_ number: Int32) {
    var byte = UInt8(truncatingIfNeeded: number)
    let saved = errno
    write(pipe.write, &byte, 1)
    errno = saved
  }

  static func restore() {
    for (number, var action) in replaced { sigaction(number, &action, nil) }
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
