import FormEngine

/// The full-screen prompt, under a bar pinned in row 1. Each frame is drawn afresh from what is true now.
final class ScreenStage: Stage {
  private var words: FormWords
  private let terminal: any Terminal
  private var bar: TopBar
  private var canvas: Canvas
  private var passages: [Passage] = []
  private var notices: [Passage] = []
  private var startsAtTop = false
  private var showsClosingNotes = true

  var isInteractive: Bool { true }

  init(words: FormWords, terminal: any Terminal) {
    self.words = words
    self.terminal = terminal
    bar = TopBar(theme: terminal.theme, words: words)
    canvas = Canvas(terminal)
  }

  func speak(_ words: FormWords) {
    self.words = words
    bar.words = words
  }

  func show(_ screen: FormScreen, of session: FormSession) {
    session.present(on: &bar)
    passages = Transcript(screen: screen, session: session, showsClosingNotes: showsClosingNotes).passages
    startsAtTop = screen.kind == .text
  }

  func show(page: [Passage], of session: FormSession) {
    session.present(on: &bar)
    passages = page
    startsAtTop = false
  }

  func acknowledge(_ answered: AnsweredQuestion?, typed: String?) { showsClosingNotes = answered != nil }

  func tell(_ text: String, tone: Theme.Tone) { notices.append(.text(text, tone)) }

  func ask(_ prompt: Prompt) -> Reply {
    var state = PromptState(prompt, on: terminal)
    var layout = layOut(passages)
    terminal.beginLine(state.initialText, isSecret: prompt.kind == .secret)
    defer { terminal.endLine() }
    var hasDrawn = false
    while true {
      let isGliding = bar.isGliding
      // Typing ahead is not kept waiting, but each prompt is shown once.
      if !hasDrawn || !terminal.hasTypeahead {
        canvas.draw(layout.frame(for: state, line: terminal.line, bar: bar, size: terminal.size))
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
      case .stop:
        canvas.leave()
        terminal.suspend()
      case .tick: break
      }
    }
  }

  private var halfScreen: Int { max(1, terminal.size.rows / 2) }

  /// The notices go with these passages, and are not shown again.
  private func layOut(_ passages: [Passage]) -> FrameLayout {
    defer { notices = [] }
    return FrameLayout(
      passages: passages, notices: notices, startsAtTop: startsAtTop, theme: terminal.theme, words: words)
  }

  func editExternally(_ text: String) -> String? {
    canvas.leave()
    return terminal.editExternally(text)
  }

  func firstUnusedLine() -> Int? { nil }

  func close(_ session: FormSession) {
    if case .finished = session.status {
      bar.complete()
      let size = terminal.size
      var layout = layOut(session.screen.ending)
      let rows = [bar.row(columns: size.columns)] + layout.body(columns: size.columns)
      canvas.draw(Frame(rows: Array(rows.prefix(size.rows))))
    }
    canvas.leave()
    terminal.close()
  }

  func append(_ passages: [Passage]) {
    var layout = layOut(passages)
    terminal.send(layout.body(columns: terminal.size.columns).map { $0 + "\n" }.joined())
  }
}
