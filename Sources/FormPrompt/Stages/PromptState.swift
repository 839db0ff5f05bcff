internal import FormSystem

/// A prompt while it is being answered on the full screen: how the line and the menu follow each other.
struct PromptState {
  let prompt: Prompt
  private(set) var menu: Menu?
  let initialText: String
  /// Whether the line holds a choice that the menu put there, which typing replaces.
  private(set) var isSuggestion: Bool
  /// The names that Tab has found in a folder, until the line changes.
  private(set) var completions: [String] = []
  private var lastText: String
  private let terminal: any Terminal

  init(_ prompt: Prompt, on terminal: any Terminal) {
    self.terminal = terminal
    self.prompt = prompt
    menu = prompt.menu
    let isTicked = prompt.menu?.ticked.isEmpty == false
    let offer = isTicked ? "" : prompt.offer
    initialText = prompt.kind == .secret ? "" : prompt.refused ?? offer
    lastText = initialText
    isSuggestion = prompt.menu?.current != nil && prompt.refused == nil && !initialText.isEmpty
    if prompt.refused != nil { menu?.narrow(to: initialText) }
  }

  var takesSpace: Bool { menu.map { $0.isMultiple && (lastText.isEmpty || $0.hasMoved) } ?? false }

  mutating func textChanged(to text: String) {
    // The rest of a character of several bytes is still to come.
    guard text != lastText, text.last != "\u{FFFD}" else { return }
    if isSuggestion, text.hasPrefix(lastText) {
      setText(String(text.dropFirst(lastText.count)))
    } else {
      lastText = text
    }
    isSuggestion = false
    completions = []
    menu?.narrow(to: lastText)
  }

  private mutating func setText(_ text: String) {
    terminal.replaceLine(with: text)
    lastText = text
  }

  mutating func press(_ key: Key) {
    guard var menu else {
      if key == .up || key == .down { moveInText(up: key == .up) }
      if key == .tab, prompt.kind == .path {
        let completion = TypedPath.completion(of: lastText)
        setText(completion.line)
        completions = completion.names
      }
      return
    }
    switch key {
    case .left where menu.kind == .scale, .right where menu.kind == .scale, .up, .down:
      menu.move(by: key == .up || key == .left ? -1 : 1)
      if !menu.isMultiple, isSuggestion || lastText.isEmpty, let current = menu.current {
        setText(menu.entries[current].label)
        isSuggestion = true
      }
    case .space:
      menu.toggle()
      setText("")
    case .tab where !isSuggestion:
      setText(menu.completion(of: lastText))
      menu.narrow(to: lastText)
    default: break
    }
    self.menu = menu
  }

  /// Up and Down move between the lines of a long answer, and otherwise through the history.
  private mutating func moveInText(up: Bool) {
    let lines = terminal.line.text.split(separator: "\n", omittingEmptySubsequences: false)
    guard lines.count > 1 else { return terminal.recall(older: up) }
    let before = terminal.line.textBeforeCursor.split(separator: "\n", omittingEmptySubsequences: false)
    let target = min(lines.count - 1, max(0, before.count - 1 + (up ? -1 : 1)))
    let column = lines[target].prefix(before[before.count - 1].count)
    terminal.moveCursor(toByte: lines[..<target].reduce(column.utf8.count) { $0 + $1.utf8.count + 1 })
  }

  func halfTyped(_ text: String) -> String? {
    if let menu, menu.isMultiple, text.isEmpty, menu.picks != prompt.menu?.picks {
      return menu.picks.map { menu.entries[$0].label }.joined(separator: ", ")
    }
    return prompt.kind == .secret || text.isEmpty || text == prompt.offer || text.hasPrefix(":") ? nil : text
  }

  func reply(to text: String) -> Reply {
    if prompt.kind == .secret { return text.isEmpty ? .offer : .text(text) }
    // A command works after the value on offer too, without clearing the line first.
    let added = text.hasPrefix(initialText) ? String(text.dropFirst(initialText.count)) : ""
    let commands = [":back", ":review", ":show", ":clear", ":language", ":restart", ":quit", ":help", ":edit"]
    if commands.contains(added) || added.hasPrefix(":language ") { return .text(added) }
    if text.caseless != "?", let picked = menu?.selection(typed: text) { return .picked(picked) }
    if text == prompt.offer { return .offer }
    let line = prompt.kind == .multiline ? text : text.split(whereSeparator: \.isNewline).joined(separator: " ")
    if !prompt.isSensitive, !prompt.isPage, !line.isEmpty, !line.hasPrefix(":") { terminal.remember(line) }
    return .text(line)
  }
}
