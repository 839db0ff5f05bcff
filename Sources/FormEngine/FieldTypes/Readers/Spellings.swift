extension FormValue {
  /// The answer as trimmed text, for a type that takes neither a list nor an object.
  func line() throws(Objection) -> String {
    guard let spelling else { throw Objection(.invalid, .singleValue) }
    return spelling.trimmed
  }
}

extension String {
  /// The text as capitals and digits, if it has nothing else but spaces and hyphens.
  ///
  /// - Parameter caption: What an invoice prints before the code.
  func bankCode(after caption: String) -> String? {
    var text = narrowed.uppercased()[...]
    if text.hasPrefix(caption) { text = text.dropFirst(caption.count).drop { $0 == ":" } }
    let bytes = text.utf8.filter { !" -".utf8.contains($0) }
    return bytes.allSatisfy { $0.isLetter || $0.isDigit } ? String(decoding: bytes, as: UTF8.self) : nil
  }
}
