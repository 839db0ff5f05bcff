import FormEngine

/// Checks the records of one block. Each thread has its own, on its own copy of the form, so that they share nothing.
package struct BatchWorker: Sendable {
  package enum Format: String, Sendable { case json, answers, csv }

  package struct Tally: Sendable {
    package private(set) var rows = 0
    package private(set) var failures = 0
    /// By path and code: how often, and the first line and message.
    private var errors: [String: (count: Int, line: Int, message: String)] = [:]

    package init() {}

    fileprivate mutating func count(_ found: [AnswerError], line: Int) {
      rows += 1
      failures += (found.isEmpty ? 0 : 1)
      for error in found {
        let path = error.path.split(omittingEmptySubsequences: false) { $0 == "[" || $0 == "]" }.enumerated().map {
          $0 % 2 == 1 ? "[]" : $1
        }.joined()
        add("\(path.isEmpty ? "the row" : path.clipped()) (\(error.code))", (1, line, error.message))
      }
    }

    // Unknown keys are endless, and memory must not be.
    private mutating func add(_ kind: String, _ entry: (count: Int, line: Int, message: String)) {
      if errors[kind] != nil { errors[kind]?.count += entry.count } else if errors.count < 1000 { errors[kind] = entry }
    }

    package mutating func merge(_ later: Tally) {
      rows += later.rows
      failures += later.failures
      for (kind, entry) in later.errors.sorted(by: { $0.key < $1.key }) { add(kind, entry) }
    }

    package var summary: String {
      let commonest = errors.sorted { ($1.value.count, $0.key) < ($0.value.count, $1.key) }.prefix(5)
      let lines = commonest.map { "  \($1.count) × \($0), first in row \($1.line): \($1.message)" }
      return (["\(rows) \(rows == 1 ? "row" : "rows"): \(rows - failures) valid, \(failures) with errors"] + lines)
        .joined(separator: "\n")
    }
  }

  private let scope: Scope
  private let context: FormContext
  /// The minute of the day, for an input that is `from` now.
  private let time: Int
  private let layout: RowLayout
  private let format: Format
  private let results: CSVResults?
  /// What every result has between its row and its outcome.
  private let identity: String

  package init(scope: Scope, context: FormContext, time: Int, format: Format) {
    self.scope = scope
    self.context = context
    self.time = time
    self.format = format
    results = format == .csv ? CSVResults(scope.form) : nil
    layout = RowLayout(scope.form)
    identity = #","form":\#(FormValue(scope.form.id).json),"version":\#(scope.form.version),"outcome":"#
  }

  package var preamble: String { results?.header ?? "" }

  package func check(_ records: ArraySlice<RecordSplitter.Record>, in bytes: [UInt8], header: CSVHeader?) -> (
    output: [UInt8], tally: Tally
  ) {
    var writer = JSONWriter(capacity: records.reduce(0) { $0 + ($1.range?.count ?? 0) + 64 })
    var tally = Tally()
    bytes.withUnsafeBufferPointer { bytes in
      for record in records where record.line > header?.line ?? 0 {
        do throws(AnswerErrors) {
          guard let run = try run(record.range.map { UnsafeBufferPointer(rebasing: bytes[$0]) }, header: header) else {
            continue
          }
          guard run.errors.isEmpty else { throw AnswerErrors(run.errors) }
          try write(run, line: record.line, to: &writer)
          tally.count([], line: record.line)
        } catch {
          write(error.errors, line: record.line, to: &writer)
          tally.count(error.errors, line: record.line)
        }
      }
    }
    return (Array(writer.bytes), tally)
  }

  private func run(_ row: UnsafeBufferPointer<UInt8>?, header: CSVHeader?) throws(AnswerErrors) -> AnswerRun? {
    guard scope.form.generatesInputs else { return try run(row, header: header, in: scope) }
    // No two rows may share a uuid.
    var context = context
    var generator = SystemRandomNumberGenerator()
    context.generateInputs(for: scope.form, at: time, using: &generator)
    return try run(row, header: header, in: try Scope(scope.form, context: context))
  }

  private func run(_ row: UnsafeBufferPointer<UInt8>?, header: CSVHeader?, in scope: Scope) throws(AnswerErrors)
    -> AnswerRun?
  {
    if header == nil, let row, let binder = AnswerBinder(scope, json: row, layout: layout) {
      return AnswerRun(binder.sheet, in: scope, errors: binder.errors)
    }
    let style: AnswerStyle = header?.separator == UInt8(ascii: ";") ? .eitherMark : .data
    return try answers(in: row, header: header).map { AnswerRun($0, in: scope, style: style) }
  }

  /// A record's answers, or `nil` if it is blank.
  private func answers(in row: UnsafeBufferPointer<UInt8>?, header: CSVHeader?) throws(AnswerErrors) -> FormValue? {
    func malformed(_ reason: String) -> AnswerErrors {
      AnswerErrors([AnswerError(code: .invalid, message: "This row cannot be read: " + reason)])
    }
    guard let row else { throw malformed("it is larger than the limit of \(Limits.answersBytes >> 20) MiB") }
    if let header {
      do { return try header.answers(in: row) } catch { throw malformed(error.reason) }
    }
    if row.allSatisfy(\.isSpace) { return nil }
    do throws(Finding) {
      let (answers, duplicates) = try JSONReader.read(row, limit: Limits.answersBytes, what: "it")
      if let duplicate = duplicates.first { throw duplicate }
      return answers
    } catch {
      throw malformed(error.message)
    }
  }

  private func write(_ run: AnswerRun, line: Int, to writer: inout JSONWriter) throws(AnswerErrors) {
    if let results { return writer.write(raw: results.row(line: line, result: try run.result(), errors: [])) }
    writer.write(raw: #"{"row":"#)
    writer.write(raw: String(line))
    if format == .json {
      writer.write(raw: identity)
      writer.write(text: run.ending?.outcome ?? Step.completed)
    }
    writer.write(raw: #","answers":"#)
    run.writeAnswers(in: layout, to: &writer)
    writer.write(raw: "}\n")
  }

  private func write(_ errors: [AnswerError], line: Int, to writer: inout JSONWriter) {
    if let results { return writer.write(raw: results.row(line: line, result: nil, errors: errors)) }
    writer.write(["row": FormValue(line), "errors": FormValue(errors.map(\.document))])
    writer.put("\n")
  }
}
