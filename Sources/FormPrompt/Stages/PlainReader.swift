internal import FormSystem

/// Reads a reply at a terminal with nothing but characters and backspaces.
struct PlainReader {
  let prompt: Prompt
  let terminal: any Terminal

  /// A long answer goes on for as long as its lines end in a backslash.
  func reply() -> Reply {
    var earlier = ""
    while true {
      let reply = readLine()
      guard case .text(let line) = reply else { return reply }
      guard prompt.kind == .multiline, line.hasSuffix("\\") else {
        return (earlier + line).isEmpty ? .offer : .text(earlier + line)
      }
      earlier += line.dropLast() + "\n"
    }
  }

  private func readLine() -> Reply {
    let isSecret = prompt.kind == .secret
    var echo = LineEcho()
    terminal.beginLine("", isSecret: isSecret)
    defer {
      terminal.endLine()
      terminal.send("\n")
    }
    while true {
      let text = terminal.line.text
      let shown = isSecret ? EditedLine() : terminal.line
      echo.update(to: "> " + shown.text, cursorAfter: "> " + shown.textBeforeCursor, on: terminal)
      let typed = isSecret || text.isEmpty || text.hasPrefix(":") ? nil : text
      switch terminal.nextEvent(animates: false, reportsSpace: false) {
      case .key(.enter):
        if !prompt.isSensitive, !text.isEmpty { terminal.remember(text) }
        return .text(text)
      case .key(.back): return .back(typed: typed)
      case .key(.endOfInput): return .quit(typed: typed)
      case .signal(let number): return .signal(number, typed: typed)
      case .key(.up): terminal.recall(older: true)
      case .key(.down): terminal.recall(older: false)
      case .key(.tab) where prompt.kind == .path:
        let completion = TypedPath.completion(of: text)
        terminal.replaceLine(with: completion.line)
        guard completion.line == text, !completion.names.isEmpty else { break }
        terminal.send("\n" + terminal.theme.plain(completion.names.prefix(100).joined(separator: "  ")) + "\n")
        echo = LineEcho()
      case .key(.tab):
        guard var menu = prompt.menu else { break }
        menu.narrow(to: text)
        terminal.replaceLine(with: menu.completion(of: text))
      case .stop:
        terminal.suspend()
        terminal.send(terminal.theme.plain(prompt.label) + "\n")
        echo = LineEcho()
      default: break
      }
    }
  }
}
