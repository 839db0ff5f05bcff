import FormService
import FoundationEssentials
import Glibc
import SQLStore

/// `wizard-server export`. It changes nothing in the store, and its memory does not grow with the results.
struct Export {
  enum Format: String { case jsonl, csv }

  var form: String?
  var after = 0
  var format = Format.jsonl
  var filesFolder: String?
  var tablesFolder: String?

  func run(on location: String) throws {
    guard tablesFolder == nil || format == .csv else { throw Failure.usage("--output is for --format csv") }
    let store = try SQLStore(location: location, access: .read)
    for folder in [filesFolder, tablesFolder].compactMap({ $0 }) { try Output.makeFolder(folder) }
    let foundAny = try format == .csv ? writeTables(from: store) : writeLines(from: store)
    // A job that passes --after often finds nothing new.
    if let form, !foundAny, after == 0 { log("there is no result of the form '\(form)'") }
  }

  /// Returns whether there was any.
  @discardableResult
  private func forEachResult(in store: SQLStore, _ visit: (StoredResult) throws -> Void) throws -> Bool {
    var isEmpty = true
    try store.forEachResult(after: after) { result in
      guard form.map(result.isOf) ?? true else { return }
      isEmpty = false
      try visit(result)
    }
    return !isEmpty
  }

  private func writeLines(from store: SQLStore) throws -> Bool {
    let output = try Output()
    let foundAny = try forEachResult(in: store) { result in
      try saveFiles(of: result, from: store)
      try output.write((result.json + "\n").utf8)
    }
    try output.finish()
    return foundAny
  }

  /// Reads the results twice: for their columns, and then for their rows.
  private func writeTables(from store: SQLStore) throws -> Bool {
    var tables = ResultTables(splits: tablesFolder != nil)
    var lastID = 0
    try forEachResult(in: store) { result in
      try tables.include(result)
      lastID = result.id
    }
    var outputs: [String: Output] = [:]
    for (name, header) in tables.headers {
      outputs[name] = try Output(path: tablesFolder.map { "\($0)/\(name).csv" })
      try outputs[name]?.write(header.utf8)
    }
    try forEachResult(in: store) { result in
      guard result.id <= lastID else { return }
      try saveFiles(of: result, from: store)
      for row in try tables.rows(of: result) { try outputs[row.table]?.write(row.line.utf8) }
    }
    for output in outputs.values { try output.finish() }
    return !outputs.isEmpty
  }

  /// A file is named by its digest, since its own name is a stranger's text.
  private func saveFiles(of result: StoredResult, from store: SQLStore) throws {
    guard let filesFolder else { return }
    for file in try store.files(of: result) {
      let path = "\(filesFolder)/\(file.sha256)"
      let partPath = path + ".part"
      defer { unlink(partPath) }
      let output = try Output(path: partPath)
      var size = 0
      for number in 0... {
        guard let piece = try store.piece(number, ofFile: file.sha256, inDraft: result.draftID) else { break }
        try output.write(piece)
        size += piece.count
      }
      try output.finish()
      // It is short if its result has been erased meanwhile.
      if size == file.size, rename(partPath, path) != 0 { throw Failure.system("write \(path)") }
    }
  }
}
