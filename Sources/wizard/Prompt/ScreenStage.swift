import FormEngine

/// The full-screen prompt, under a bar pinned in row 1. Each frame is drawn afresh from what is true now.
final class ScreenStage: Stage {
  private let wording: Wording
  private let keyboard: Keyboard
  private var theme: Theme { keyboard.theme }
  private var bar: TopBar
  private var canvas = Canvas()
  private var passages: [Passage] = []
  private var notices: [Passage] = []
  private var startsAtTop = false

  var isInteractive: Bool { true }

  init(wording: Wording, keyboard: Keyboard) {
    self.wording = wording
    self.keyboard = keyboard
    bar = TopBar(theme: keyboard.theme, wording: wording)
  }

  func show(_ session: FormSession) {
    session.present(on: &bar)
    startsAtTop = session.question == nil
    passages = session.transcript(stops: startsAtTop && !session.trail.isEmpty ? 0 : 60)
  }

  func show(page: [Passage], of session: FormSession) {
    session.present(on: &bar)
    passages = page
    startsAtTop = false
  }

  func acknowledge(_ stop: Position, in session: FormSession, typed: String?) {}

  func tell(_ text: String, tone: Theme.Tone) { notices.append(.text(text, tone)) }

  func ask(_ prompt: Prompt) -> Reply {
    var state = PromptState(prompt)
    var layout = FrameLayout(
      passages: passages, notices: notices, startsAtTop: startsAtTop, theme: theme, wording: wording)
    notices = []
    keyboard.beginLine(state.initialText, isSecret: prompt.kind == .secret)
    defer { keyboard.endLine() }
    var isStale = true
    while true {
      LineEditor.reportsSpace = state.takesSpace
      let isGliding = bar.isGliding
      // Typing ahead is not kept waiting, but each prompt is shown once.
      if isStale || !keyboard.hasTypeahead {
        let frame = layout.frame(for: state, text: keyboard.text, bar: bar, size: Canvas.size)
        canvas.draw(frame.rows, cursor: frame.cursor)
      }
      isStale = false
      switch keyboard.next(animates: isGliding) {
      case .edit: state.textChanged(to: keyboard.text)
      case .key(.enter): return state.reply(to: keyboard.text)
      case .key(.back): return .back(typed: state.halfTyped(keyboard.text))
      case .key(.endOfInput): return .quit(typed: state.halfTyped(keyboard.text))
      case .signal(let number): return .signal(number, typed: state.halfTyped(keyboard.text))
      case .key(.redraw): canvas.invalidate()
      case .key(.pageUp): layout.scroll(by: -max(1, Canvas.size.rows / 2))
      case .key(.pageDown): layout.scroll(by: max(1, Canvas.size.rows / 2))
      case .key(let key) where prompt.isPage && (key == .up || key == .down): layout.scroll(by: key == .up ? -1 : 1)
      case .key(let key): if prompt.kind != .secret { state.press(key) }
      case .stop:
        canvas.leave()
        keyboard.suspend()
      case .tick: break
      }
    }
  }

  func editExternally(_ text: String) -> String? {
    canvas.leave()
    keyboard.release()
    defer { keyboard.acquire() }
    return ExternalEditor.edit(text)
  }

  func close(_ session: FormSession) {
    if session.isFinished {
      bar.complete()
      let layout = FrameLayout(
        passages: session.endingPassages, notices: notices, startsAtTop: false, theme: theme, wording: wording)
      let rows = ([bar.row(columns: Canvas.size.columns)] + layout.lines(columns: Canvas.size.columns)).prefix(
        Canvas.size.rows)
      canvas.draw(Array(rows), cursor: (0, ""))
    }
    canvas.leave()
    keyboard.release()
    Signals.exitOnTermination()
  }
}
