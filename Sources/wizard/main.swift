import FormEngine
import FormSystem
import Glibc

// Away from a terminal there is nothing to restore, and the draft was saved before the last wait for input.
for number in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] { signal(number) { _exit(128 + $0) } }
// A closed pipe or a file size limit must show as a failed write.
signal(SIGPIPE, SIG_IGN)
signal(SIGXFSZ, SIG_IGN)

do {
  exit(try Invocation(Array(CommandLine.arguments.dropFirst())).run().rawValue)
} catch {
  let failure = Failure(error)
  Console.report(failure.message)
  exit(failure.status.rawValue)
}
