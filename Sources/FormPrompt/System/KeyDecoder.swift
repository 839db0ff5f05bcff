/// One thing that a person has done at the keyboard, with all its bytes.
enum Keystroke: Equatable {
  case key([UInt8])
  /// Esc, with nothing after it.
  case strayEscape
  case paste([UInt8])

  static let escape: UInt8 = 27
  static let pasteStart = Array("\u{1B}[200~".utf8)
  static let pasteEnd = Array("\u{1B}[201~".utf8)
}

/// Groups a terminal's bytes into keystrokes, so that it makes no difference how many of them arrive at once.
struct KeyDecoder {
  private var pending: [UInt8] = []
  private(set) var isPasting = false

  /// How long to wait for the rest of a keystroke, if one has begun.
  var patience: Duration? {
    if isPasting { return .seconds(2) }
    return pending.isEmpty ? nil : .milliseconds(500)
  }

  mutating func take(_ byte: UInt8) -> [Keystroke] {
    if isPasting {
      pending.append(byte)
      guard pending.suffix(Keystroke.pasteEnd.count).elementsEqual(Keystroke.pasteEnd) else { return [] }
      pending.removeLast(Keystroke.pasteEnd.count)
      return flush()
    }
    guard pending.isEmpty || continues(with: byte) else { return takeApart() + take(byte) }
    pending.append(byte)
    guard isComplete else { return [] }
    defer { pending = [] }
    isPasting = pending == Keystroke.pasteStart
    return isPasting ? [] : [.key(pending)]
  }

  /// Gives up on the rest of a keystroke, and gives what has come of it.
  mutating func flush() -> [Keystroke] {
    guard isPasting || pending == [Keystroke.escape] else { return takeApart() }
    defer { self = KeyDecoder() }
    return [isPasting ? .paste(pending) : .strayEscape]
  }

  /// What looked like the start of a sequence was keys of their own.
  private mutating func takeApart() -> [Keystroke] {
    defer { pending = [] }
    return pending.map { .key([$0]) }
  }

  private func continues(with byte: UInt8) -> Bool {
    guard pending[0] == Keystroke.escape else { return UTF8.isContinuation(byte) }
    if pending.count == 1 { return "[O\r\n".utf8.contains(byte) }
    if pending[1] == UInt8(ascii: "O") { return "ABCDFHMPQRS".utf8.contains(byte) }
    return pending.count < 32 && (0x20...0x7E).contains(byte)
  }

  private var isComplete: Bool {
    guard pending[0] == Keystroke.escape else {
      // The first byte of a character in UTF-8 starts with as many ones as the character has bytes.
      return pending.count >= (~pending[0]).leadingZeroBitCount
    }
    guard pending.count > 2 else { return pending.count == 2 && !"[O".utf8.contains(pending[1]) }
    return pending[pending.count - 1] >= 0x40
  }
}
