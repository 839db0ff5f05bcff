import Glibc

// The database holds people's answers.
umask(0o077)
signal(SIGPIPE, SIG_IGN)
do {
  let arguments = try Arguments(Array(CommandLine.arguments.dropFirst()))
  switch arguments.command {
  case .help: print(Arguments.help)
  case .version: print("wizard-server 1.0.0")
  case .export: try export(from: arguments.store, savingFilesIn: arguments.filesFolder)
  case .serve: try serve(arguments)
  }
} catch {
  log("\(error)")
  exit((error as? Failure)?.status ?? 1)
}
