import FormEngine

/// Lays a prompt out on a screen of any size. The input line is always visible; the rest gives way or scrolls.
struct FrameLayout {
  private let passages: [Passage]
  private let noticeCount: Int
  private let theme: Theme
  private let words: FormWords
  /// How many lines the text above the prompt is scrolled back from its end.
  private var scrollback: Int
  private var cache: (columns: Int, lines: [String])?

  init(passages: [Passage], notices: [Passage], startsAtTop: Bool, theme: Theme, words: FormWords) {
    self.passages = notices.isEmpty ? passages : passages + [.heading("")] + notices
    self.theme = theme
    self.words = words
    noticeCount = notices.count
    scrollback = startsAtTop && notices.isEmpty ? 1 << 30 : 0
  }

  mutating func scroll(by lines: Int) { scrollback = max(0, scrollback - lines) }

  /// The passages and notices.
  mutating func body(columns: Int) -> [String] {
    if let cache, cache.columns == columns { return cache.lines }
    let lines = PassageLayout(theme: theme, columns: columns).lines(of: passages)
    cache = (columns, lines)
    return lines
  }

  /// Gives out the rows in order of need: the bar, the input, errors, the menu, hints, the question, and the rest.
  mutating func frame(for state: PromptState, line: EditedLine, bar: TopBar?, keys: PromptMessage?, size: TerminalSize)
    -> Frame
  {
    let prompt = state.prompt
    let columns = size.columns
    let layout = PassageLayout(theme: theme, columns: columns)
    let header = header(of: bar, size: size)
    var room = size.rows - header.count
    func take(_ lines: [String], atMost limit: Int) -> [String] {
      let kept = Array(lines.prefix(max(0, min(room, limit))))
      room -= kept.count
      return kept
    }

    let input = InputLayout(theme: theme, columns: columns).frame(for: line, in: state, height: max(1, room / 2))
    room -= input.rows.count
    let errors = take(prompt.error.map { layout.block($0, mark: "✗", tone: .bad) } ?? [], atMost: room - 1)
    let question = questionLines(for: prompt, in: layout)
    let spare = room - question.count - 3 - min(room / 3, noticeCount * 3)
    let menuRoom = min(max(6, size.rows / 3), max(min(3, room - 1), spare))
    let menuLayout = state.menu.map { MenuLayout(menu: $0, theme: theme, words: words, columns: columns) }
    let menu = take(menuLayout?.lines(height: menuRoom) ?? [], atMost: menuRoom)
    let hints = take(hintLines(for: state, in: layout, keys: keys), atMost: room - question.count - 3)

    var scrolling = body(columns: columns)
    if size.rows >= 16, bar != nil { scrolling.append("") }
    let pinned = question.count < room ? question : []
    if pinned.isEmpty { scrolling += question }
    let above = scrolled(scrolling, height: room - pinned.count, isPage: prompt.isPage, columns: columns)
    let top = header + above + pinned
    return Frame(
      rows: top + input.rows + errors + menu + hints, cursorRow: top.count + input.cursorRow,
      beforeCursor: input.beforeCursor)
  }

  /// The bar, as much of the passages as fits, and a spinner.
  mutating func frame(waitingAt turn: Int, bar: TopBar?, size: TerminalSize) -> Frame {
    let glyphs = Array(theme.isUnicode ? "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏" : "|/-\\")
    let spinner =
      theme.paint(String(glyphs[turn % glyphs.count]), .accent) + " "
      + theme.paint(Cells.clip(words.say(.waiting), to: size.columns - 2), .quiet)
    let header = header(of: bar, size: size)
    let above = body(columns: size.columns) + (bar == nil ? [] : [""])
    let rows = header + above.suffix(max(0, size.rows - header.count - 1)) + [spinner]
    return Frame(rows: rows, cursorRow: rows.count - 1, beforeCursor: spinner)
  }

  private func header(of bar: TopBar?, size: TerminalSize) -> [String] {
    guard let bar, size.rows > 2 else { return [] }
    return [bar.row(columns: size.columns)]
  }

  private mutating func scrolled(_ lines: [String], height: Int, isPage: Bool, columns: Int) -> [String] {
    scrollback = min(scrollback, max(0, lines.count - height))
    var window = Array(lines.dropLast(scrollback).suffix(max(0, height)))
    guard window.count >= 3 else { return window }
    let keys = isPage ? words.say(.reviewScroll) : "PgUp PgDn"
    func marker(_ arrow: String, _ count: Int) -> String {
      theme.paint(Cells.clip("\(arrow) \(words.say(.moreChoices(count + 1))) · \(keys)", to: columns), .quiet)
    }
    let hidden = lines.count - scrollback - window.count
    if hidden > 0 { window[0] = marker("↑", hidden) }
    if scrollback > 0 { window[window.count - 1] = marker("↓", scrollback) }
    return window
  }

  private func questionLines(for prompt: Prompt, in layout: PassageLayout) -> [String] {
    let label = layout.block(prompt.label, mark: prompt.isPage ? nil : "?", markTone: .heading, tone: .strong)
    let help = prompt.help.map { layout.prose($0, after: "  ", tone: .quiet) } ?? []
    return label + help + (prompt.hint.map { layout.block($0, mark: " ", tone: .quiet) } ?? [])
  }

  private func hintLines(for state: PromptState, in layout: PassageLayout, keys: PromptMessage?) -> [String] {
    guard state.completions.isEmpty else {
      return layout.block(state.completions.prefix(100).joined(separator: "  "), mark: " ", tone: .accent)
    }
    var hints: [PromptMessage] = []
    if let menu = state.menu {
      hints.append(MenuLayout(menu: menu, theme: theme, words: words, columns: layout.columns).hint)
    } else if state.prompt.kind == .multiline {
      hints.append(.hintMultiline)
    } else if state.prompt.kind == .path {
      hints.append(.hintPath)
    }
    if let keys, layout.columns >= 60 { hints.append(keys) }
    return hints.flatMap { layout.block(words.say($0), mark: " ", tone: .quiet) }
  }
}
