import FormEngine
import FormTools

/// The rows of a file of JSON Lines or CSV.
final class TextRows: RowSource {
  private let stream: TextStream
  private let options: BatchInput
  private var splitter = RecordSplitter()
  private var hasMore = true
  private var hasBegun = false

  init(_ stream: TextStream, options: BatchInput) throws {
    self.stream = stream
    self.options = options
    try fill(atLeast: 1)
    if !stream.isConverted, stream.signature.contains(0) {
      throw UnusableTable("it is not UTF-8 text; name its encoding, as with --encoding utf-16le, or save it as UTF-8")
    }
    if options.kind != "csv", !hasTableName { try refuseOneDocument() }
    guard isCSV else { return }
    try fill(atLeast: 1 << 20)
    splitter.layout = try CSVLayout(
      start: splitter.pending, isWhole: !hasMore, ignoring: options.ignoredColumns, in: options.scope)
  }

  var header: TableHeader? { splitter.layout?.header }
  var shareRead: Double? { stream.size.map { Double(stream.bytesRead) / Double(max(1, $0)) } }
  var isWaiting: Bool { stream.isWaiting }

  var notes: [String] {
    splitter.doubtfulRows.map {
      "rows \($0.lowerBound) to \($0.upperBound) were read as one, since a cell in quotes runs over them"
    }
  }

  func nextBlock() throws -> RowBlock? {
    if hasBegun {
      guard hasMore else { return nil }
      try fill(atLeast: 0)
    }
    hasBegun = true
    let (bytes, records) = splitter.take(isLast: !hasMore)
    return splitter.layout.map { .csv(records, bytes: bytes, $0) } ?? .jsonLines(records, bytes: bytes)
  }

  func reopened() throws -> (any RowSource)? {
    try stream.pathToReopen.map { try TextRows(TextStream(path: $0, encoding: options.encoding), options: options) }
  }

  /// Reads a block, doubled while a long record is pending, or less if no more has come.
  private func fill(atLeast least: Int) throws {
    let start = splitter.pending.count
    while hasMore {
      hasMore = try stream.read(appendingTo: &splitter.pending)
      let count = splitter.pending.count
      guard count < least || count < start + max(start, options.blockSize) && !stream.isWaiting else { return }
    }
  }

  private var hasTableName: Bool { [".csv", ".tsv"].contains(where: options.path.lowercased().hasSuffix) }

  private var isCSV: Bool {
    if let kind = options.kind { return kind == "csv" }
    if hasTableName { return true }
    if [".jsonl", ".ndjson", ".json"].contains(where: options.path.lowercased().hasSuffix) { return false }
    let lines = splitter.pending.prefix(1 << 16).split(separator: 10).prefix(20)
    return !lines.contains { $0.first { !$0.isSpace } == UInt8(ascii: "{") } && !splitter.pending.allSatisfy(\.isSpace)
  }

  /// A JSON document that is laid out over lines would give an error for each of them.
  private func refuseOneDocument() throws {
    let start = splitter.pending.prefix(1 << 16).drop(while: \.isSpace)
    let marks = String(decoding: start.filter { !$0.isSpace }.prefix(2), as: UTF8.self)
    let firstLine = start.prefix { $0 != 10 }.filter { !$0.isSpace }
    let isList =
      marks == "[{" && (firstLine.last != UInt8(ascii: "]") || firstLine.count == start.count { !$0.isSpace })
    guard isList || marks == "{\"" && firstLine.count == 1 else { return }
    throw Failure(
      .invalid,
      "\(options.name) is one JSON document, and batch reads an object from each line; "
        + "convert it with: jq -c '\(isList ? ".[]" : ".")'")
  }
}
