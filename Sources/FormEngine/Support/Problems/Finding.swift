/// A place in a file: a JSON value, or a byte within a JSON string once its escapes are undone.
package struct Location: Hashable, Sendable {
  package let offset: Int32
  private(set) var inner: Int32 = -1

  package static let nowhere = Location(Int32(-1))

  package init(_ offset: Int32) { self.offset = offset }
  package init(_ value: FormValue) { offset = value.offset }

  func inside(at byte: Int) -> Location {
    var copy = self
    copy.inner = Int32(byte)
    return copy
  }
}

/// A problem whose line and column have not been worked out yet.
package struct Finding: Error, Sendable {
  package var severity = FormProblem.Severity.error
  package let code: FormProblem.Code
  package var message: String
  package let location: Location
  package let suggestion: String?

  package init(_ code: FormProblem.Code, _ message: String, at location: Location, suggestion: String? = nil) {
    self.code = code
    self.message = message
    self.location = location
    self.suggestion = suggestion
  }
}

/// Collects a form's faults while it is loaded.
final class Findings {
  private(set) var all: [Finding] = []
  /// Names the step being read, for faults in Swift steps, which have no line.
  var step: String?
  /// Names the use of a block that is being read, since a fault's line is the block's own.
  var use: String?
  /// How often each place in a block has been reported.
  private var reports: [Location: Int] = [:]

  func add(_ finding: Finding) {
    var finding = finding
    if let use {
      reports[finding.location, default: 0] += 1
      // A block may be used a million times.
      guard reports[finding.location, default: 0] <= 8 else { return }
      finding.message += " (where the block is used as '\(use)')"
    }
    if finding.location.offset < 0, let step { finding.message = "step '\(step)': " + finding.message }
    all.append(finding)
  }

  func add(_ code: FormProblem.Code, _ message: String, at location: Location, suggestion: String? = nil) {
    add(Finding(code, message, at: location, suggestion: suggestion))
  }

  /// The nearest candidate, or else the first few. It stops trying once faults abound, to keep loading linear.
  func suggest(_ name: String, from candidates: @autoclosure () -> [String]) -> String? {
    guard all.count < 50 else { return nil }
    let candidates = candidates().uniqued()
    if let nearest = name.nearest(in: candidates) { return "did you mean '\(nearest)'?" }
    guard !candidates.isEmpty else { return nil }
    return "try one of: " + candidates.prefix(24).map { $0.clipped() }.joined(separator: ", ")
      + (candidates.count > 24 ? ", …" : "")
  }
}

extension FormProblems {
  /// Problems that have no place in a file.
  init(messages: [String]) {
    self.init(SourceText(bytes: []).problems(from: messages.map { Finding(.invalidValue, $0, at: .nowhere) }))
  }
}
