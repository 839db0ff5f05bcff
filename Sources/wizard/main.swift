import FormEngine
import Glibc

Signals.exitOnTermination()
do {
  exit(try Invocation(Array(CommandLine.arguments.dropFirst())).run().rawValue)
} catch let failure as Failure {
  Console.report(failure.message)
  exit(failure.status.rawValue)
} catch {
  Console.report("wizard: \(error)")
  exit(ExitStatus.faulty.rawValue)
}
