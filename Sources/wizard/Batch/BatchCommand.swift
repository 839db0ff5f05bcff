import FormEngine
import FormSystem
import FormTools

/// `wizard batch`: streams a file block by block, sharing each block among the cores and keeping the order.
struct BatchCommand {
  private let input: BatchInput
  private let workers: [BatchWorker]
  private let invocation: Invocation

  init(_ invocation: Invocation) throws {
    self.invocation = invocation
    guard let jobs = invocation[.jobs].map(Int.init) ?? min(16, Threads.available), (1...256).contains(jobs) else {
      throw Failure.usage("--jobs must be a number from 1 to 256")
    }
    let form = try invocation.loadForm(invocation.operands[0])
    guard !form.needsHost else {
      throw Failure(.faulty, "the form has 'verify' or 'choicesFromHost', and batch has no host to ask")
    }
    let format = invocation[.format].flatMap(BatchWorker.Format.init) ?? .json
    let reach = try Self.reach(of: invocation)
    var context = try invocation.context(for: form)
    context.disk = LocalDisk(reach: reach)
    input = BatchInput(invocation, scope: try invocation.scope(for: form, in: context), jobs: jobs)
    let now = LocalTime.now
    workers = try (0..<jobs).map { number in
      let scope = try invocation.scope(for: number == 0 ? form : form.unshared(), in: context)
      return BatchWorker(scope: scope, context: context, time: now.hour * 60 + now.minute, format: format)
    }
  }

  private static func reach(of invocation: Invocation) throws -> LocalDisk.Reach {
    guard let path = invocation[.files] else { return .nowhere }
    guard let folder = LocalDisk.resolved(path + "/.") else {
      throw Failure(.faulty, "--files \(path): \(SystemError())")
    }
    return .under(folder: folder)
  }

  func run() throws -> ExitStatus {
    do {
      return try checkRows(of: input.open())
    } catch let table as UnusableTable {
      throw Failure(.faulty, "\(input.name): \(table.reason)")
    }
  }

  private func checkRows(of source: any RowSource) throws -> ExitStatus {
    if source.header == nil, invocation.has(.ignoreColumn) {
      throw Failure.usage("--ignore-column is for a table, and \(input.name) is read as JSON Lines")
    }
    var tally = BatchTally()
    var marks = DecimalMarks()
    var bar = BatchBar(isShown: invocation.has(.output) || !Console.isOutputTerminal)
    defer { bar.clear() }
    let output = try OutputFile(path: invocation[.output])
    try output.write(Array(workers[0].preamble.utf8))
    while let block = try source.nextBlock() {
      tally.merge(try check(block, style: marks.style(for: block, of: source), writingTo: output))
      if bar.isDue || source.isWaiting { bar.show(rows: tally.rows, share: source.shareRead) }
    }
    try output.finish()
    bar.clear()
    Console.report(tally.summary)
    let hints = tally.failures > 0 ? source.header.flatMap(Self.hintOnUnknownColumns) : nil
    for note in source.notes + [hints].compactMap({ $0 }) { Console.report("wizard: note: " + note) }
    return tally.failures > 0 ? .invalid : .success
  }

  /// Goes in rounds, because a block of very short records can give results many times its size.
  private func check(_ block: RowBlock, style: AnswerStyle, writingTo output: OutputFile) throws -> BatchTally {
    var tally = BatchTally()
    let showsTable = invocation[.format] == "csv" && output.isTerminal
    let roundSize = 4096 * workers.count
    for start in stride(from: 0, to: block.count, by: roundSize) {
      let count = min(roundSize, block.count - start)
      let shares = Threads.map(workers.count) { [workers] index in
        let share = (start + count * index / workers.count)..<(start + count * (index + 1) / workers.count)
        return workers[index].check(share, of: block, style: style)
      }
      for share in shares {
        try output.write(showsTable ? Self.harmless(share.output) : share.output)
        tally.merge(share.tally)
      }
    }
    return tally
  }

  /// CSV has no escapes, and a secret may hold anything.
  private static func harmless(_ table: [UInt8]) -> [UInt8] {
    Array(String(decoding: table.filter { $0 != 13 }, as: UTF8.self).printable.utf8)
  }

  private static func hintOnUnknownColumns(in header: TableHeader) -> String? {
    let options = header.unknownTitles.prefix(20).map { "--ignore-column " + $0.shellQuoted }
    return options.isEmpty ? nil : "to pass over what is no question, add " + options.joined(separator: " ")
  }
}
