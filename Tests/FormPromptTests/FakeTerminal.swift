@_spi(Wizard) @testable import FormPrompt

/// A terminal that plays back keys, and keeps what was on its screen as each prompt took its first one.
final class FakeTerminal: Terminal {
  enum Input: ExpressibleByStringLiteral {
    /// Types the text. A newline is Enter.
    case text(String)
    case key(Key)
    case clearLine
    case signal(Int32)

    init(stringLiteral text: String) { self = .text(text) }
  }

  let theme = Theme(environment: ["NO_COLOR": "1", "LANG": "C.UTF-8"])
  var size = TerminalSize(columns: 80, rows: 24)
  var editor: (String) -> String? = { _ in nil }
  private(set) var line = EditedLine()
  private(set) var output = ""
  private(set) var history: [String] = []
  private(set) var isClosed = false
  /// The rows as they are now.
  private(set) var rows: [String] = []
  /// The screen at each prompt, in order.
  private(set) var prompts: [String] = []
  private var inputs: [Input]
  private var isNewLine = false

  init(_ inputs: Input...) { self.inputs = inputs }

  var hasTypeahead: Bool { false }

  func send(_ text: String) {
    output += text
    for part in text.split(separator: "\u{1B}[?25l").flatMap({ $0.matches(of: /\e\[(\d+);1H\e\[(2K|J)([^\e]*)/) }) {
      let row = Int(part.1)! - 1
      while rows.count <= row { rows.append("") }
      if part.2 == "J" { rows.removeSubrange(row...) } else { rows[row] = String(part.3) }
    }
  }

  func beginLine(_ text: String, isSecret: Bool) {
    isNewLine = true
    replaceLine(with: text)
  }

  func replaceLine(with text: String) { line = EditedLine(text: text, textBeforeCursor: text) }
  func moveCursor(toByte offset: Int) {}
  func endLine() {}
  func remember(_ text: String) { history.append(text) }
  func recall(older: Bool) { replaceLine(with: older ? history.last ?? "" : "") }
  func suspend() {}
  func editExternally(_ text: String) -> String? { editor(text) }
  func close() { isClosed = true }

  /// Only a signal that is next in line comes during a wait.
  func pendingSignal() -> TerminalEvent? {
    guard case .signal(let number) = inputs.first else { return nil }
    inputs.removeFirst()
    return .signal(number)
  }

  func nextEvent(animates: Bool, reportsSpace: Bool) -> TerminalEvent {
    if isNewLine { prompts.append(rows.joined(separator: "\n")) }
    isNewLine = false
    guard !inputs.isEmpty else { return .key(.endOfInput) }
    switch inputs.removeFirst() {
    case .key(let key): return .key(key)
    case .signal(let number): return .signal(number)
    case .clearLine:
      replaceLine(with: "")
      return .edit
    case .text(let text):
      if text.count > 1 { inputs.insert(.text(String(text.dropFirst())), at: 0) }
      if text.first == "\n" { return .key(.enter) }
      if text.first == " ", reportsSpace { return .key(.space) }
      replaceLine(with: line.text + text.prefix(1))
      return .edit
    }
  }
}
