internal import FormSystem
import FoundationEssentials

extension TypedPath {
  /// The line after Tab, completed as far as the names in its folder agree, and those names if there are several.
  static func completion(of line: String) -> (line: String, names: [String]) {
    let typed = line == "~" ? "~/" : line
    let start = typed.lastIndex(of: "/").map { String(typed[...$0]) } ?? ""
    let begun = String(typed.dropFirst(start.count))
    let folder = start.isEmpty ? "./" : meaning(of: start)
    let all = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
    let names = all.filter { $0.hasPrefix(begun) && (!$0.hasPrefix(".") || !begun.isEmpty) }.sorted()
    guard let first = names.first else { return (line, []) }
    guard names.count == 1 else { return (start + names.reduce(first) { $0.commonStart(with: $1) }, names) }
    let isFolder = FileManager.default.fileExists(atPath: folder + first + "/.")
    return (start + first + (isFolder ? "/" : ""), [])
  }
}
