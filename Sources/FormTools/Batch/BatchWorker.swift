import FormEngine

/// Checks the records of one block. Each thread has its own, on its own copy of the form, so that they share nothing.
package struct BatchWorker: Sendable {
  package enum Format: String, Sendable { case json, answers, csv }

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

  /// - Parameter style: How the block's numbers are written.
  package func check(_ rows: Range<Int>, of block: RowBlock, style: AnswerStyle) -> (output: [UInt8], tally: BatchTally)
  {
    var writer = JSONWriter(capacity: rows.count * 512)
    var tally = BatchTally()
    func check(line: Int, by judge: (Scope) throws(MalformedRow) -> AnswerRun?) {
      do throws(AnswerErrors) {
        guard let run = try run(by: judge) else { return }
        guard run.errors.isEmpty else { throw AnswerErrors(run.errors) }
        try write(run, line: line, to: &writer)
        tally.count([], line: line)
      } catch {
        write(error.errors, line: line, to: &writer)
        tally.count(error.errors, line: line)
      }
    }
    switch block {
    case .jsonLines(let records, let bytes):
      bytes.withUnsafeBufferPointer { bytes in
        for record in records[rows] {
          check(line: record.line) { scope throws(MalformedRow) in
            try run(json: UnsafeBufferPointer(rebasing: bytes[record.readableRange]), in: scope)
          }
        }
      }
    case .csv(let records, let bytes, let csv):
      for record in records[rows] where record.line > csv.header.line {
        check(line: record.line) { scope throws(MalformedRow) in
          try csv.header.answers(in: csv.cells(of: bytes[record.readableRange])).map {
            AnswerRun($0, in: scope, style: style)
          }
        }
      }
    case .sheet(let sheetRows, let header):
      for row in sheetRows[rows] where row.line > header.line {
        check(line: row.line) { scope throws(MalformedRow) in
          try header.answers(in: row.cells).map { AnswerRun($0, in: scope, style: style) }
        }
      }
    }
    return (Array(writer.bytes), tally)
  }

  /// A row's verdict, or `nil` if it is blank.
  @inline(__always)
  private func run(by judge: (Scope) throws(MalformedRow) -> AnswerRun?) throws(AnswerErrors) -> AnswerRun? {
    let own = scope.form.generatesInputs ? try scopeWithFreshInputs() : nil
    do {
      if let own { return try judge(own) }
      return try judge(scope)
    } catch {
      throw AnswerErrors([AnswerError(code: .invalid, message: "This row cannot be read: " + error.reason)])
    }
  }

  /// No two rows may share a uuid.
  private func scopeWithFreshInputs() throws(AnswerErrors) -> Scope {
    var context = context
    var generator = SystemRandomNumberGenerator()
    context.generateInputs(for: scope.form, at: time, using: &generator)
    return try Scope(scope.form, context: context)
  }

  private func run(json row: UnsafeBufferPointer<UInt8>, in scope: Scope) throws(MalformedRow) -> AnswerRun? {
    if let binder = AnswerBinder(scope, json: row, layout: layout) {
      return AnswerRun(binder.sheet, in: scope, errors: binder.errors)
    }
    if row.allSatisfy(\.isSpace) { return nil }
    do throws(Finding) {
      let (answers, duplicates) = try JSONReader.read(row, limit: Limits.answersBytes, what: "it")
      if let duplicate = duplicates.first { throw duplicate }
      return AnswerRun(answers, in: scope)
    } catch {
      throw MalformedRow(reason: error.message)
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
