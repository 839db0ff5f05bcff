import FormEngine

/// The full-screen prompt, under a bar pinned in row 1. Each frame is drawn afresh from what is true now.
final class ScreenStage: Stage {
  private var words: FormWords
  private let terminal: any Terminal
  private var live: LivePrompt
  private var passages: [Passage] = []
  private var notices: [Passage] = []
  private var startsAtTop = false
  private var showsClosingNotes = true

  var isInteractive: Bool { true }

  init(words: FormWords, terminal: any Terminal, manner: Manner) {
    self.words = words
    self.terminal = terminal
    live = LivePrompt(
      terminal: terminal, canvas: Canvas(terminal), bar: TopBar(theme: terminal.theme, words: words),
      keys: .hintKeys(saves: manner.saves))
  }

  func speak(_ words: FormWords) {
    self.words = words
    live.bar?.words = words
  }

  func show(_ screen: FormScreen, of session: FormSession) {
    live.bar?.show(session)
    passages = Transcript(screen: screen, session: session, showsClosingNotes: showsClosingNotes).passages
    startsAtTop = screen.kind == .text
  }

  func show(page: [Passage], of session: FormSession) {
    live.bar?.show(session)
    passages = page
    startsAtTop = false
  }

  func acknowledge(_ answered: AnsweredQuestion?, typed: String?) { showsClosingNotes = answered != nil }

  func tell(_ text: String, tone: Theme.Tone) { notices.append(.text(text, tone)) }

  func ask(_ prompt: Prompt) -> Reply { live.ask(prompt, under: layOut(passages)) }

  func showWaiting(turn: Int) -> Int32? {
    let layout = FrameLayout(passages: passages, notices: [], startsAtTop: false, theme: terminal.theme, words: words)
    return live.showWaiting(turn: turn, under: layout)
  }

  /// The notices go with these passages, and are not shown again.
  private func layOut(_ passages: [Passage]) -> FrameLayout {
    defer { notices = [] }
    return FrameLayout(
      passages: passages, notices: notices, startsAtTop: startsAtTop, theme: terminal.theme, words: words)
  }

  func editExternally(_ text: String) -> String? { live.editExternally(text) }

  func firstUnusedLine() -> Int? { nil }

  func close(_ session: FormSession) {
    if case .finished = session.status, var bar = live.bar {
      bar.complete()
      let size = terminal.size
      var layout = layOut(session.screen.ending)
      let rows = [bar.row(columns: size.columns)] + layout.body(columns: size.columns)
      live.canvas.draw(Frame(rows: Array(rows.prefix(size.rows))))
    }
    live.canvas.leave()
    terminal.close()
  }

  func append(_ passages: [Passage]) {
    var layout = layOut(passages)
    terminal.send(layout.body(columns: terminal.size.columns).map { $0 + "\n" }.joined())
  }
}
