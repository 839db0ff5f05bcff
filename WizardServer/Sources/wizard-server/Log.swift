import Glibc
import Synchronization

private let droppedLines = Atomic(0)

func log(_ message: String) { log([message]) }

/// Writes to standard error. While nothing reads that, lines are counted and dropped, so that the server goes on.
///
/// It takes no lock, since one short write is never mixed with another.
func log(_ messages: [String]) {
  var output = pollfd(fd: STDERR_FILENO, events: Int16(POLLOUT), revents: 0)
  guard poll(&output, 1, droppedLines.load(ordering: .relaxed) == 0 ? 200 : 0) == 1 else {
    droppedLines.add(messages.count, ordering: .relaxed)
    return
  }
  let dropped = droppedLines.exchange(0, ordering: .relaxed)
  let apology = dropped == 0 ? [] : ["\(dropped) lines of this log were dropped, since nothing was reading it"]
  let text = (apology + messages).map { "wizard-server: \($0)\n" }.joined()
  write(STDERR_FILENO, text, text.utf8.count)
}
