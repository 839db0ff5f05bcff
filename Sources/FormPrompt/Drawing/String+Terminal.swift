import FormEngine
import Glibc

extension String {
  var printable: String { FormText.printable(self) }
  var caseless: String { FormText.caseless(self) }
  var searchKey: String { FormText.searchKey(self) }

  var trimmed: String {
    var text = drop(while: \.isWhitespace)
    while text.last?.isWhitespace == true { text.removeLast() }
    return String(text)
  }

  /// Compares bytes, which keeps a search of 50,000 labels within a frame.
  func includes(_ part: String) -> Bool { strstr(self, part) != nil }

  /// Whether it is the start of a text but for one letter that is missing, wrong, extra or out of turn.
  func isSlip(forStartOf text: String) -> Bool {
    guard (3...40).contains(unicodeScalars.count) else { return false }
    let shared = zip(unicodeScalars, text.unicodeScalars).prefix { $0 == $1 }.count
    guard shared > 0 else { return false }
    let typed = unicodeScalars.dropFirst(shared)
    let meant = text.unicodeScalars.dropFirst(shared)
    let swapped = typed.prefix(2).reversed() + typed.dropFirst(2)
    return meant.dropFirst().starts(with: typed) || meant.starts(with: swapped)
      || unicodeScalars.count > 3
        && (meant.starts(with: typed.dropFirst()) || meant.dropFirst().starts(with: typed.dropFirst()))
  }

  /// The start that it shares with another text.
  func commonStart(with other: String) -> String {
    String(prefix(zip(self, other).prefix { $0 == $1 }.count))
  }
}

extension [String: String] {
  /// The first of these environment variables that is set and not empty.
  func setting(_ names: String...) -> String? { names.lazy.compactMap { self[$0] }.first { !$0.isEmpty } }
}
