/// Edits a secret. Through readline it could be yanked back at the next prompt.
struct SecretEditor {
  private var bytes: [UInt8] = []

  var text: String { String(decoding: bytes, as: UTF8.self) }

  mutating func feed(_ keystroke: Keystroke) -> Key? {
    switch keystroke {
    case .paste(let pasted): bytes += pasted.filter { $0 != 10 && $0 != 13 }
    case .strayEscape: break
    case .key(let key): return press(key)
    }
    return nil
  }

  private mutating func press(_ key: [UInt8]) -> Key? {
    switch String(decoding: key, as: UTF8.self) {
    case "\r", "\n", "\u{1B}\r", "\u{1B}\n": return .enter
    case "\u{1B}[Z": return .back
    case "\u{4}": return .endOfInput
    case "\u{C}": return .redraw
    case "\u{8}", "\u{7F}": bytes = Array(text.dropLast().utf8)
    case "\u{15}", "\u{17}": bytes = []
    default: if key[0] == 9 || key[0] >= 32 { bytes += key }
    }
    return nil
  }
}
