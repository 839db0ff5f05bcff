import FormEngine

/// The colours and characters that this terminal can show.
struct Theme {
  enum Depth { case none, basic, palette, full }

  enum Tone: String {
    case normal = "", strong = "1", quiet = "2", accent = "36", heading = "1;36", good = "32", warning = "33", bad =
      "31"
  }

  let depth: Depth
  let isUnicode: Bool

  private static let asciiTwins: [Character: Character] = [
    "–": "-", "…": "~", "•": "*", "“": "\"", "”": "\"", "→": ">", "↑": "^", "↓": "v", "›": ">", "✓": "+", "✗": "!",
    "·": "|", "│": "|",
  ]

  init() {
    let isTrueColour = ["truecolor", "24bit"].contains(Environment["COLORTERM"])
    let hasPalette = Environment["TERM"]?.includes("256") == true
    depth = Environment.setting("NO_COLOR") != nil ? .none : isTrueColour ? .full : hasPalette ? .palette : .basic
    isUnicode = Environment.locale(for: "LC_CTYPE").folded.includes("utf8")
  }

  /// Text that is safe to print, with our own symbols as ASCII where the locale has no UTF-8.
  func plain(_ text: String) -> String {
    isUnicode ? text.printable : String(text.printable.map { Self.asciiTwins[$0] ?? $0 })
  }

  func paint(_ text: String, _ tone: Tone) -> String {
    depth == .none || tone == .normal || text.isEmpty ? plain(text) : "\u{1B}[\(tone.rawValue)m\(plain(text))\u{1B}[0m"
  }
}
