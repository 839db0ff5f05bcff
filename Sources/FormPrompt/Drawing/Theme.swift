import FormEngine

/// The colours and characters that this terminal can show.
@_spi(Wizard) public struct Theme {
  enum Depth { case none, basic, palette, full }

  /// What a text is for, with its SGR code.
  enum Tone: String {
    case normal = ""
    case strong = "1"
    case quiet = "2"
    case accent = "36"
    case heading = "1;36"
    case good = "32"
    case warning = "33"
    case bad = "31"
  }

  let depth: Depth
  let isUnicode: Bool

  private static let asciiTwins: [Character: Character] = [
    "–": "-", "…": "~", "•": "*", "“": "\"", "”": "\"", "→": ">", "←": "<", "↑": "^", "↓": "v", "›": ">", "✓": "+",
    "✗": "!",
    "·": "|", "│": "|",
  ]

  /// Reads `NO_COLOR`, `COLORTERM`, `TERM` and the locale.
  public init(environment: [String: String]) {
    if environment.setting("NO_COLOR") != nil {
      depth = .none
    } else if ["truecolor", "24bit"].contains(environment["COLORTERM"]) {
      depth = .full
    } else {
      depth = environment["TERM"]?.includes("256") == true ? .palette : .basic
    }
    isUnicode = environment.setting("LC_ALL", "LC_CTYPE", "LANG")?.searchKey.includes("utf8") == true
  }

  /// Text that is safe to print, with our own symbols as ASCII where the locale has no UTF-8.
  func plain(_ text: String) -> String {
    isUnicode ? text.printable : String(text.printable.map { Self.asciiTwins[$0] ?? $0 })
  }

  /// Text in a tone, and in a style of its own.
  func paint(_ text: String, _ tone: Tone, in style: MarkedText.Span) -> String {
    let own = [style.isStrong ? "1" : nil, style.isEmphasised ? "3" : nil, style.link == nil ? nil : "4"].compactMap {
      $0
    }
    guard depth != .none, !own.isEmpty else { return paint(text, tone) }
    let codes = tone == .normal ? own : [tone.rawValue] + own
    return "\u{1B}[\(codes.joined(separator: ";"))m\(plain(text))\u{1B}[0m"
  }

  func paint(_ text: String, _ tone: Tone) -> String {
    depth == .none || tone == .normal || text.isEmpty ? plain(text) : "\u{1B}[\(tone.rawValue)m\(plain(text))\u{1B}[0m"
  }
}
