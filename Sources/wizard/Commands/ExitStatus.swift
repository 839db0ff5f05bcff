import FormEngine
@_spi(Wizard) import FormPrompt

struct ExitStatus: Equatable {
  let rawValue: Int32

  static let success = ExitStatus(rawValue: 0)
  static let invalid = ExitStatus(rawValue: 1)
  static let faulty = ExitStatus(rawValue: 2)
  static let otherOutcome = ExitStatus(rawValue: 3)
  static let unwritten = ExitStatus(rawValue: 5)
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

  init(_ error: any Error) {
    switch error {
    case let failure as Failure:
      self = failure
    case let departure as Departure:
      self.init(ExitStatus(rawValue: departure.exitStatus), verbatim: departure.description)
    case let missing as FormHost.MissingFunction:
      let option = missing.isVerification ? Option.verify : .choices
      self.init(.faulty, "\(missing); give it one with --\(option) \(missing.fieldID)=COMMAND")
    default:
      self.init(.faulty, "\(error)")
    }
  }

  var message: String { isVerbatim ? reason : "wizard: " + reason }

  static func usage(_ message: String) -> Failure { Failure(.faulty, message + "\nTry 'wizard --help'.") }
}
