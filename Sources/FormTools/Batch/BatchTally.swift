import FormEngine

/// How many rows have been checked, and what was wrong with them.
package struct BatchTally: Sendable {
  package private(set) var rows = 0
  package private(set) var failures = 0
  /// By path and code: how often, and the first line and message.
  private var errors: [String: (count: Int, line: Int, message: String)] = [:]

  /// Unknown keys are endless, and memory must not be.
  private static let mostKinds = 1000

  package init() {}

  mutating func count(_ found: [AnswerError], line: Int) {
    rows += 1
    if !found.isEmpty { failures += 1 }
    for error in found {
      let path = error.path.split(omittingEmptySubsequences: false) { $0 == "[" || $0 == "]" }.enumerated().map {
        $0 % 2 == 1 ? "[]" : $1
      }.joined()
      add("\(path.isEmpty ? "the row" : path.clipped()) (\(error.code))", (1, line, error.message))
    }
  }

  private mutating func add(_ kind: String, _ entry: (count: Int, line: Int, message: String)) {
    if errors[kind] != nil {
      errors[kind]?.count += entry.count
    } else if errors.count < Self.mostKinds {
      errors[kind] = entry
    }
  }

  package mutating func merge(_ later: BatchTally) {
    rows += later.rows
    failures += later.failures
    for (kind, entry) in later.errors.sorted(by: { $0.key < $1.key }) { add(kind, entry) }
    assert(failures <= rows, "a row fails at most once")
  }

  package var summary: String {
    let commonest = errors.sorted { ($1.value.count, $0.key) < ($0.value.count, $1.key) }.prefix(5)
    let lines = commonest.map { "  \($1.count) × \($0), first in row \($1.line): \($1.message)" }
    return (["\(rows) \(rows == 1 ? "row" : "rows"): \(rows - failures) valid, \(failures) with errors"] + lines)
      .joined(separator: "\n")
  }
}
