import FormEngine

/// The bar and the question under the cursor. What has been read or answered is printed above them, and stays.
final class InlineStage: Stage {
  private var words: FormWords
  private let terminal: any Terminal
  private var live: LivePrompt
  private var narrator = Narrator()
  private var notices: [Passage] = []

  var isInteractive: Bool { true }

  init(words: FormWords, terminal: any Terminal, manner: Manner) {
    self.words = words
    self.terminal = terminal
    let bar = manner.isBare ? nil : TopBar(theme: terminal.theme, words: words)
    let keys = manner.isBare ? nil : PromptMessage.hintKeys(saves: manner.saves)
    live = LivePrompt(terminal: terminal, canvas: Canvas(terminal, isInline: true), bar: bar, keys: keys)
  }

  func speak(_ words: FormWords) {
    self.words = words
    live.bar?.words = words
    narrator = Narrator()
  }

  func show(_ screen: FormScreen, of session: FormSession) {
    live.bar?.show(session)
    let cover = narrator.printed == nil ? session.cover.passages : []
    let heading = narrator.printed?.heading == screen.heading ? "" : screen.heading
    append(cover + narrator.passages(of: screen, under: heading, items: session.listOfItems))
  }

  func show(page: [Passage], of session: FormSession) {
    live.bar?.show(session)
    append(page + [.heading("")])
  }

  func acknowledge(_ answered: AnsweredQuestion?, typed: String?) {
    guard let answered else { return }
    append([.answer(label: answered.label, value: words.orBlank(answered.text))] + narrator.notes(after: answered))
  }

  func tell(_ text: String, tone: Theme.Tone) { notices.append(.text(text, tone)) }

  func ask(_ prompt: Prompt) -> Reply {
    defer { notices = [] }
    return live.ask(prompt, under: layout(of: notices))
  }

  func showWaiting(turn: Int) -> Int32? { live.showWaiting(turn: turn, under: layout(of: [])) }
  func editExternally(_ text: String) -> String? { live.editExternally(text) }
  func firstUnusedLine() -> Int? { nil }

  func close(_ session: FormSession) {
    live.canvas.leave()
    append(notices)
    if case .finished = session.status, var bar = live.bar {
      bar.complete()
      terminal.send(bar.row(columns: terminal.size.columns) + "\n")
      append(session.screen.ending)
    }
    terminal.close()
  }

  func append(_ passages: [Passage]) {
    live.canvas.print(PassageLayout(theme: terminal.theme, columns: terminal.size.columns).lines(of: passages))
  }

  private func layout(of passages: [Passage]) -> FrameLayout {
    FrameLayout(passages: passages, notices: [], startsAtTop: false, theme: terminal.theme, words: words)
  }
}
