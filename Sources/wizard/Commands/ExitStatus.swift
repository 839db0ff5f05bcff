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
  let reason: String
  private let isVerbatim: Bool

  init(_ status: ExitStatus, _ reason: String) {
    self.status = status
    self.reason = reason
    isVerbatim = false
  }
  init(_ status: ExitStatus, verbatim text: String) {
    self.status = status
    reason = text
    isVerbatim = true
  }

  var message: String { isVerbatim ? reason : "wizard: " + reason }

  static func usage(_ message: String) -> Failure { Failure(.faulty, message + "\nTry 'wizard --help'.") }
}
