import FormEngine
import FormTools
import Glibc

/// `wizard batch`: streams a file block by block, sharing each block among the cores and keeping the order.
struct BatchCommand {
  private let path: String
  private let workers: [BatchWorker]
  private let scope: Scope
  private let invocation: Invocation

  init(_ invocation: Invocation) throws {
    self.invocation = invocation
    path = invocation.operands[1]
    guard let jobs = invocation[.jobs].map(Int.init) ?? min(16, Threads.available), (1...256).contains(jobs) else {
      throw Failure.usage("--jobs must be a number from 1 to 256")
    }
    let form = try invocation.loadForm(invocation.operands[0])
    let format = invocation[.format].flatMap(BatchWorker.Format.init) ?? .json
    let context = try invocation.context(for: form, reach: try Self.reach(of: invocation))
    scope = try invocation.scope(for: form, in: context)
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
    let input = try Files.open(path)
    var splitter = RecordSplitter()
    var tally = BatchWorker.Tally()
    var bar = BatchBar(
      total: path == "-" ? nil : Files.status(of: path)?.st_size,
      isShown: invocation.has(.output) || !Console.isOutputTerminal)
    defer { bar.clear() }
    // Small blocks let malloc reuse its pages, but several threads need enough to be worth waking.
    let blockSize = workers.count == 1 ? 1 << 15 : workers.count << 18
    /// Reads a block, doubled while a long record is pending, or less if no more has come. Returns `false` at the end.
    func fill(atLeast least: Int) throws -> Bool {
      let start = splitter.pending.count
      defer { bar.bytes += splitter.pending.count - start }
      repeat {
        guard try Files.read(from: input, named: path, appendingTo: &splitter.pending) else { return false }
      } while splitter.pending.count < least
        || splitter.pending.count < start + max(start, blockSize) && Files.hasInput(input)
      return true
    }
    var hasMore = try fill(atLeast: 4)
    if splitter.pending.starts(with: [0xEF, 0xBB, 0xBF]) { splitter.pending.removeFirst(3) }
    if splitter.pending.prefix(4).contains(0) { throw Failure(.faulty, "\(path) is not UTF-8 text; save it as UTF-8") }
    var header: CSVHeader?
    if isCSV(startingWith: splitter.pending) {
      if hasMore { hasMore = try fill(atLeast: 1 << 20) }
      do { header = try CSVHeader(start: splitter.pending, isWhole: !hasMore, scope: scope) } catch {
        throw Failure(.faulty, "\(path): \(error.reason)")
      }
      splitter.separator = header?.separator
    }
    let output = try OutputFile(path: invocation[.output])
    try output.write(Array(workers[0].preamble.utf8))
    while true {
      let (bytes, records) = splitter.take(isLast: !hasMore)
      tally.merge(try check(records, in: bytes, header: header, writingTo: output))
      if bar.isDue || !Files.hasInput(input) { bar.show(rows: tally.rows) }
      guard hasMore else { break }
      hasMore = try fill(atLeast: 0)
    }
    try output.finish()
    bar.clear()
    Console.report(tally.summary)
    return tally.failures > 0 ? .invalid : .success
  }

  /// Goes in rounds, because a block of very short records can give results many times its size.
  private func check(
    _ records: [RecordSplitter.Record], in bytes: [UInt8], header: CSVHeader?, writingTo output: OutputFile
  ) throws -> BatchWorker.Tally {
    var tally = BatchWorker.Tally()
    let roundSize = 4096 * workers.count
    for start in stride(from: 0, to: records.count, by: roundSize) {
      let count = min(roundSize, records.count - start)
      let shares = Threads.map(workers.count) { [workers] index in
        let share = (start + count * index / workers.count)..<(start + count * (index + 1) / workers.count)
        return workers[index].check(records[share], in: bytes, header: header)
      }
      for share in shares {
        try output.write(share.output)
        tally.merge(share.tally)
      }
    }
    return tally
  }

  private func isCSV(startingWith bytes: [UInt8]) -> Bool {
    if let kind = invocation[.from] { return kind == "csv" }
    if [".csv", ".tsv"].contains(where: path.lowercased().hasSuffix) { return true }
    if [".jsonl", ".ndjson", ".json"].contains(where: path.lowercased().hasSuffix) { return false }
    return !bytes.prefix(1 << 16).split(separator: 10).prefix(20).contains {
      $0.first { !$0.isSpace } == UInt8(ascii: "{")
    } && !bytes.allSatisfy(\.isSpace)
  }
}
