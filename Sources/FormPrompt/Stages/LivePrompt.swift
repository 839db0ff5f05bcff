import FormEngine

/// The part of a terminal that is drawn again with every key: the bar, and what is being asked.
struct LivePrompt {
  let terminal: any Terminal
  var canvas: Canvas
  var bar: TopBar?
  /// The hint that explains the keys which work everywhere.
  let keys: PromptMessage?

  mutating func ask(_ prompt: Prompt, under layout: FrameLayout) -> Reply {
    var state = PromptState(prompt, on: terminal)
    var layout = layout
    terminal.beginLine(state.initialText, isSecret: prompt.kind == .secret)
    defer { terminal.endLine() }
    var hasDrawn = false
    while true {
      let isGliding = bar?.isGliding == true
      // Typing ahead is not kept waiting, but each prompt is shown once.
      if !hasDrawn || !terminal.hasTypeahead {
        canvas.draw(layout.frame(for: state, line: terminal.line, bar: bar, keys: keys, size: terminal.size))
      }
      hasDrawn = true
      let event = terminal.nextEvent(animates: isGliding, reportsSpace: state.takesSpace)
      let text = terminal.line.text
      switch event {
      case .edit: state.textChanged(to: text)
      case .key(.enter): return state.reply(to: text)
      case .key(.back): return .back(typed: state.halfTyped(text))
      case .key(.endOfInput): return .quit(typed: state.halfTyped(text))
      case .signal(let number): return .signal(number, typed: state.halfTyped(text))
      case .key(.redraw): canvas.invalidate()
      case .key(.pageUp): layout.scroll(by: -halfScreen)
      case .key(.pageDown): layout.scroll(by: halfScreen)
      case .key(.up) where prompt.isPage: layout.scroll(by: -1)
      case .key(.down) where prompt.isPage: layout.scroll(by: 1)
      case .key(let key): if prompt.kind != .secret { state.press(key) }
      case .stop: suspend()
      case .tick: break
      }
    }
  }

  private var halfScreen: Int { max(1, terminal.size.rows / 2) }

  /// Draws a spinner in the prompt's place. Returns a signal that ends the run, if one has come.
  mutating func showWaiting(turn: Int, under layout: FrameLayout) -> Int32? {
    var layout = layout
    canvas.draw(layout.frame(waitingAt: turn, bar: bar, size: terminal.size))
    switch terminal.pendingSignal() {
    case .signal(let number): return number
    case .stop: suspend()
    case .key(.redraw): canvas.invalidate()
    default: break
    }
    return nil
  }

  mutating func editExternally(_ text: String) -> String? {
    canvas.leave()
    return terminal.editExternally(text)
  }

  private mutating func suspend() {
    canvas.leave()
    terminal.suspend()
  }
}
