import Glibc
import Synchronization

private let droppedLines = Mutex(0)

func log(_ message: String) { log([message]) }

/// Writes to standard error. While nothing reads that, lines are counted and dropped, so that the server goes on.
func log(_ messages: [String]) {
  droppedLines.withLock { dropped in
    var output = pollfd(fd: STDERR_FILENO, events: Int16(POLLOUT), revents: 0)
    guard poll(&output, 1, dropped == 0 ? 200 : 0) == 1 else { return dropped += messages.count }
    let apology = dropped == 0 ? [] : ["\(dropped) lines of this log were dropped, since nothing was reading it"]
    let text = (apology + messages).map { "wizard-server: \($0)\n" }.joined()
    write(STDERR_FILENO, text, text.utf8.count)
    dropped = 0
  }
}
