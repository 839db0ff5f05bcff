/// One option on the command line. Its value follows an equals sign, or is the next word.
struct Option {
  let name: String
  private let attached: String?
  private let nextWord: () -> String?

  init(_ word: String, nextWord: @escaping () -> String?) {
    let parts = Self.split(word)
    name = parts.before
    attached = parts.after
    self.nextWord = nextWord
  }

  func value() throws -> String {
    guard let value = attached ?? nextWord(), !value.isEmpty else { throw Failure.usage("\(name) needs a value") }
    return value
  }

  func number(in range: ClosedRange<Int>) throws -> Int {
    guard let number = Int(try value()), range.contains(number) else {
      let end = range.upperBound == .max ? "up" : "to \(range.upperBound)"
      throw Failure.usage("\(name) must be a number from \(range.lowerBound) \(end)")
    }
    return number
  }

  func pair(_ shape: String) throws -> (String, String) {
    guard case (let key, let value?) = Self.split(try value()) else {
      throw Failure.usage("write it as \(name) \(shape)")
    }
    return (key, value)
  }

  func headerName(_ text: String) throws -> String {
    guard !text.isEmpty, text.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || "-_".contains($0)) }) else {
      throw Failure.usage("\(name) needs the name of a header, such as X-User")
    }
    return text.lowercased()
  }

  private static func split(_ text: String) -> (before: String, after: String?) {
    guard let sign = text.firstIndex(of: "=") else { return (text, nil) }
    return (String(text[..<sign]), String(text[sign...].dropFirst()))
  }
}
