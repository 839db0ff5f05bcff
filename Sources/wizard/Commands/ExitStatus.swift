import FormEngine

struct ExitStatus: Equatable {
  let rawValue: Int32

  static let success = ExitStatus(rawValue: 0)
  static let invalid = ExitStatus(rawValue: 1)
  static let faulty = ExitStatus(rawValue: 2)
  static let otherOutcome = ExitStatus(rawValue: 3)
  static let quit = ExitStatus(rawValue: 4)
  static let unwritten = ExitStatus(rawValue: 5)

  static func signal(_ number: Int32) -> ExitStatus { ExitStatus(rawValue: 128 + number) }
}

/// Ends the command with a message on standard error.
struct Failure: Error {
  let status: ExitStatus
  let message: String

  init(_ status: ExitStatus, _ message: String) { (self.status, self.message) = (status, "wizard: " + message) }
  init(_ status: ExitStatus, verbatim message: String) { (self.status, self.message) = (status, message) }

  static func usage(_ message: String) -> Failure { Failure(.faulty, message + "\nTry 'wizard --help'.") }
}
