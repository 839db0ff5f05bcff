import Glibc

/// Ends the program with a message.
struct Failure: Error, CustomStringConvertible {
  let description: String
  var status: Int32 = 2

  static func usage(_ message: String) -> Failure { Failure(description: message + "\nTry 'wizard-server --help'.") }

  static func system(_ action: String) -> Failure {
    Failure(description: "cannot \(action): \(String(cString: strerror(errno)))", status: 1)
  }
}
