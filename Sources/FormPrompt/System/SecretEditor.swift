/// Reads a secret byte by byte. Through readline it could be yanked back at the next prompt.
struct SecretEditor {
  private var bytes: [UInt8] = []
  private var escape: [UInt8]?
  private var isPasting = false

  var text: String { String(decoding: bytes, as: UTF8.self) }

  mutating func feed(_ byte: UInt8) -> Key? {
    if let sequence = escape { return continueEscape(sequence + [byte]) }
    switch byte {
    case 27: escape = []
    case 10, 13: return isPasting ? nil : .enter
    case _ where isPasting: bytes.append(byte)
    case 4: return .endOfInput
    case 12: return .redraw
    case 8, 127: bytes = Array(text.dropLast().utf8)
    case 21, 23: bytes = []
    case 9, 32...: bytes.append(byte)
    default: break
    }
    return nil
  }

  private mutating func continueEscape(_ sequence: [UInt8]) -> Key? {
    let isComplete = sequence.count == 1 ? !"[O".utf8.contains(sequence[0]) : sequence[sequence.count - 1] >= 64
    escape = isComplete ? nil : sequence
    switch String(decoding: sequence, as: UTF8.self) {
    case "[Z": return .back
    case "[200~": isPasting = true
    case "[201~": isPasting = false
    default: break
    }
    return nil
  }
}
