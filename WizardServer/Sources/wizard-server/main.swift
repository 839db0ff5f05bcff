import Glibc

// The database holds people's answers.
umask(0o077)
signal(SIGPIPE, SIG_IGN)
do {
  let arguments = try Arguments(Array(CommandLine.arguments.dropFirst()))
  switch (arguments.question, arguments.command) {
  case (.help, _): print(help)
  case (.version, _): print("wizard-server 1.1.0")
  case (nil, .export): try arguments.export.run(on: arguments.store)
  case (nil, .deliveries) where arguments.retries: try retryDeliveries(arguments.operands, in: arguments.store)
  case (nil, .deliveries): try listDeliveries(in: arguments.store)
  case (nil, .erase): try erase(arguments.operands, from: arguments.store)
  case (nil, .migrate): try migrate(arguments.store)
  case (nil, nil): try serve(arguments)
  }
} catch {
  log("\(error)")
  exit((error as? Failure)?.status ?? 1)
}
