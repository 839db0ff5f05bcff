import FormEngine

/// Lays a prompt out on a screen of any size. The input line is always visible; the rest gives way or scrolls.
struct FrameLayout {
  let passages: [Passage]
  let notices: [Passage]
  let theme: Theme
  let wording: Wording
  /// How many lines the text above the prompt is scrolled back from its end.
  private var scrollback: Int
  private var cache: (columns: Int, lines: [String])?

  init(passages: [Passage], notices: [Passage], startsAtTop: Bool, theme: Theme, wording: Wording) {
    self.passages = passages
    self.notices = notices
    self.theme = theme
    self.wording = wording
    scrollback = startsAtTop && notices.isEmpty ? 1 << 30 : 0
  }

  mutating func scroll(by lines: Int) { scrollback = max(0, scrollback - lines) }

  mutating func frame(for state: PromptState, text: String, bar: TopBar, size: (columns: Int, rows: Int)) -> (
    rows: [String], cursor: (row: Int, before: String)
  ) {
    let prompt = state.prompt
    let columns = size.columns
    let header = size.rows > 2 ? [bar.row(columns: columns)] : []
    var room = size.rows - header.count
    func take(_ lines: [String], atMost limit: Int) -> [String] {
      let kept = Array(lines.prefix(max(0, min(room, limit))))
      room -= kept.count
      return kept
    }
    let input = inputLines(for: state, text: text, columns: columns, height: max(1, room / 2))
    room -= input.lines.count
    let errors = take(prompt.error.map { block($0, mark: "✗", tone: .bad, columns: columns) } ?? [], atMost: room - 1)
    let question = questionLines(for: prompt, columns: columns)
    let menuRoom = min(
      max(6, size.rows / 3), max(min(3, room - 1), room - question.count - 3 - min(room / 3, notices.count * 3)))
    let menu = take(state.menu.map { menuLines($0, columns: columns, height: menuRoom) } ?? [], atMost: menuRoom)
    let hints = take(hintLines(for: state, columns: columns), atMost: room - question.count - 3)
    if cache?.columns != columns { cache = (columns, lines(columns: columns)) }
    let body = cache?.lines ?? []
    let pinned = question.count < room ? question : []
    let above = scrolled(
      body + (size.rows >= 16 ? [""] : []) + (pinned.isEmpty ? question : []), height: room - pinned.count,
      isPage: prompt.isPage, columns: columns)
    let top = header + above + pinned
    return (top + input.lines + errors + menu + hints, (top.count + input.cursorRow, input.beforeCursor))
  }

  private mutating func scrolled(_ lines: [String], height: Int, isPage: Bool, columns: Int) -> [String] {
    scrollback = min(scrollback, max(0, lines.count - height))
    var window = Array(lines.dropLast(scrollback).suffix(max(0, height)))
    let hidden = lines.count - scrollback - window.count
    func marker(_ arrow: String, _ count: Int) -> String {
      theme.paint(
        Cells.clip(
          "\(arrow) \(wording.say(.moreChoices, String(count + 1)))" + " · "
            + (isPage ? wording.say(.reviewScroll) : "PgUp PgDn"), to: columns), .quiet)
    }
    guard window.count >= 3 else { return window }
    if hidden > 0 { window[0] = marker("↑", hidden) }
    if scrollback > 0 { window[window.count - 1] = marker("↓", scrollback) }
    return window
  }

  func lines(columns: Int) -> [String] {
    let labelWidths = passages.map { if case .row(_, let label, _?) = $0 { Cells.width(of: label) } else { 0 } }
    let labelWidth = min(labelWidths.max() ?? 0, (columns - 7) * 11 / 20)
    return (passages + (notices.isEmpty ? [] : [.heading("")] + notices)).flatMap { passage -> [String] in
      switch passage {
      case .heading(let text): [""] + (text.isEmpty ? [] : block(text, tone: .heading, columns: columns))
      case .text(let text, let tone): block(text, tone: tone, columns: columns)
      case .note(let text):
        Cells.wrap(text.printable, to: columns - 2).map { theme.paint("│ ", .accent) + theme.plain($0) }
      case .answer(let label, let value): [collapsed(label.printable, value.printable, columns: columns)]
      case .row(let number, let label, let value):
        row(number, label.printable, value?.printable, labelWidth: labelWidth, columns: columns)
      }
    }
  }

  private func block(_ text: String, mark: String? = nil, markTone: Theme.Tone? = nil, tone: Theme.Tone, columns: Int)
    -> [String]
  {
    guard let mark, columns > 4 else { return Cells.wrap(text.printable, to: columns).map { theme.paint($0, tone) } }
    return Cells.wrap(text.printable, to: columns - 2).enumerated().map {
      theme.paint($0 == 0 ? mark : " ", markTone ?? tone) + " " + theme.paint($1, tone)
    }
  }

  private func collapsed(_ label: String, _ value: String, columns: Int) -> String {
    let shownValue = Cells.clip(value, to: max((columns - 4) / 2, columns - 4 - Cells.width(of: label)))
    return theme.paint("✓ ", .good)
      + theme.paint(Cells.clip(label, to: columns - 4 - Cells.width(of: shownValue)), .quiet) + "  "
      + theme.plain(shownValue)
  }

  private func row(_ number: Int?, _ label: String, _ value: String?, labelWidth: Int, columns: Int) -> [String] {
    let lead = String("   \(number.map(String.init) ?? "")".suffix(max(3, String(number ?? 0).count))) + "  "
    let labels = Cells.wrap(label, to: value == nil ? columns - lead.count : labelWidth)
    let values = value.map { Cells.wrap($0, to: columns - lead.count - 2 - labelWidth) } ?? []
    return (0..<max(labels.count, values.count)).map { index in
      theme.paint(index == 0 ? lead : Cells.pad("", to: lead.count), .accent)
        + theme.paint(
          Cells.pad(index < labels.count ? labels[index] : "", to: labelWidth), value == nil ? .accent : .quiet)
        + (index < values.count ? "  " + theme.paint(values[index], number == nil ? .strong : .normal) : "")
    }
  }

  private func questionLines(for prompt: Prompt, columns: Int) -> [String] {
    block(prompt.label, mark: prompt.isPage ? nil : "?", markTone: .heading, tone: .strong, columns: columns)
      + [prompt.help, prompt.hint].compactMap { $0 }.flatMap { block($0, mark: " ", tone: .quiet, columns: columns) }
  }

  /// The line being edited, wrapped, and cut down to the rows around the cursor.
  private func inputLines(for state: PromptState, text: String, columns: Int, height: Int) -> (
    lines: [String], cursorRow: Int, beforeCursor: String
  ) {
    let isSecret = state.prompt.kind == .secret
    let mode = isSecret ? "" : LineEditor.modePrompt
    let shown = isSecret ? String(repeating: "•", count: text.count) : mode + text
    let before = isSecret ? shown : mode + LineEditor.textBeforeCursor
    func rows(_ text: String) -> [String] {
      var rows = [""]
      var used = 0
      for character in text.printable {
        let cells = Cells.width(of: character)
        if character == "\n" || used > 0 && used + cells > columns - 3 {
          rows.append("")
          used = 0
        }
        guard character != "\n" else { continue }
        rows[rows.count - 1].append(character)
        used += cells
      }
      return rows
    }
    func painted(_ row: String, at index: Int) -> String {
      theme.paint(columns < 5 ? "" : index == 0 ? "› " : "  ", .heading)
        + theme.paint(row, state.isSuggestion ? .accent : .normal)
    }
    let all = rows(shown)
    let upToCursor = rows(before)
    let cursorRow = min(all.count, upToCursor.count) - 1
    let first = max(0, cursorRow + 1 - height)
    return (
      all.indices.dropFirst(first).prefix(height).map { painted(all[$0], at: $0) }, cursorRow - first,
      painted(upToCursor[cursorRow], at: cursorRow)
    )
  }

  private func menuLines(_ menu: Menu, columns: Int, height: Int) -> [String] {
    let digits = String(menu.entries.count).count
    func entry(_ index: Int) -> [String] {
      let entry = menu.entries[index]
      let isCurrent = index == menu.current
      let box = menu.isMultiple ? (menu.ticked.contains(index) ? "[x] " : "[ ] ") : ""
      let lead = (isCurrent ? "› " : "  ") + box + (menu.isNumbered ? Cells.pad("\(index + 1).", to: digits + 2) : "")
      let indent = Cells.pad("", to: lead.count)
      let width = columns - lead.count - 2
      let help = isCurrent ? entry.help.map { Cells.wrap($0.printable, to: width) } ?? [] : []
      return Cells.wrap(entry.label, to: width).enumerated().map {
        "  " + theme.paint(($0 == 0 ? lead : indent) + $1, isCurrent ? .heading : .normal)
      }
        + help.map { "  " + indent + theme.paint($0, .quiet) }
    }
    guard height > 0, !menu.visible.isEmpty else { return [] }
    // Grows a window outward from the current entry, keeping one line to say how many are left out.
    let anchor = menu.current.flatMap(menu.visible.firstIndex) ?? 0
    var window = anchor..<anchor + 1
    var lines = entry(menu.visible[anchor])
    while window.count < menu.visible.count {
      let goesUp =
        window.upperBound == menu.visible.count
        || window.lowerBound > 0 && anchor - window.lowerBound < window.upperBound - anchor - 1
      let added = entry(menu.visible[goesUp ? window.lowerBound - 1 : window.upperBound])
      guard lines.count + added.count + (window.count + 1 < menu.visible.count ? 1 : 0) <= height else { break }
      (window, lines) =
        goesUp
        ? (window.lowerBound - 1..<window.upperBound, added + lines)
        : (window.lowerBound..<window.upperBound + 1, lines + added)
    }
    let left = menu.visible.count - window.count
    return lines
      + (left > 0
        ? [theme.paint(Cells.clip("    … " + wording.say(.moreChoices, String(left)), to: columns), .quiet)] : [])
  }

  private func hintLines(for state: PromptState, columns: Int) -> [String] {
    let own: Message? =
      state.menu.map { $0.isMultiple ? .hintChoices : .hintChoice }
      ?? (state.prompt.kind == .multiline ? .hintMultiline : nil)
    let lines = (own.map { [wording.say($0)] } ?? []) + [wording.say(.hintKeys)]
    return columns < 60 && own == nil
      ? [] : lines.prefix(columns < 60 ? 1 : 2).flatMap { block($0, mark: " ", tone: .quiet, columns: columns) }
  }
}
