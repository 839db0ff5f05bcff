import FormEngine

/// Append-only text, for screen readers, dumb terminals and piped lines.
final class PlainStage: Stage {
  enum Device {
    case terminal(any Terminal)
    case pipe(any LinePipe)
  }

  private var words: FormWords
  private let device: Device
  private let manner: Manner
  private var narrator = Narrator()
  private var announced: FormProgress?

  /// Nobody wants 250 countries read out.
  private static let mostUnnumberedEntries = 50
  /// A short wait is not worth reading out.
  private static let turnsBeforeSayingSo = 5

  var isInteractive: Bool { terminal != nil }

  var isReplyWaiting: Bool {
    guard case .pipe(let pipe) = device else { return false }
    return pipe.isLineWaiting
  }

  private var terminal: (any Terminal)? {
    guard case .terminal(let terminal) = device else { return nil }
    return terminal
  }

  init(words: FormWords, device: Device, manner: Manner) {
    self.manner = manner
    self.words = words
    self.device = device
  }

  func speak(_ words: FormWords) {
    self.words = words
    narrator = Narrator()
    announced = nil
  }

  func show(_ screen: FormScreen, of session: FormSession) {
    if narrator.printed == nil, !manner.isBare {
      print(session.cover.passages)
      if isInteractive { print(words.say(.hintPlainKeys(saves: manner.saves))) }
    }
    announce(screen.progress, title: screen.title)
    // The line of progress has the step's title already.
    let heading = screen.heading == screen.title ? "" : screen.heading
    let items = isInteractive ? session.listOfItems : []
    print(narrator.passages(of: screen, under: heading, items: items))
  }

  func show(page: [Passage], of session: FormSession) {
    if session.status == .reviewing { announce(session.progress, title: nil) }
    print(page)
  }

  private func announce(_ progress: FormProgress, title: String?) {
    guard progress != announced, !manner.isBare else { return }
    announced = progress
    var line = words.caption(of: progress)
    if progress.most > 0 {
      line += ", \(progress.percent)%"
      if let title { line += ": " + title }
    }
    print("\n" + line)
  }

  func acknowledge(_ answered: AnsweredQuestion?, typed: String?) {
    guard let answered else { return }
    let value = words.orBlank(answered.text)
    if value != typed?.trimmed || !isInteractive { print("  = " + value) }
    print(narrator.notes(after: answered))
  }

  func tell(_ text: String, tone: Theme.Tone) { print(text) }

  func ask(_ prompt: Prompt) throws -> Reply {
    if let error = prompt.error { print(words.errorPrefix + " " + error) }
    print(describe(prompt).joined(separator: "\n"))
    switch device {
    case .terminal(let terminal):
      return PlainReader(prompt: prompt, terminal: terminal).reply()
    case .pipe(let pipe):
      guard let line = try pipe.nextLine() else {
        let path = narrator.printed?.question?.path ?? ""
        throw AnswerErrors([AnswerError(path: path, code: .required, message: words.say(.inputEnded(prompt.label)))])
      }
      return line.isEmpty ? .offer : .text(line)
    }
  }

  private func describe(_ prompt: Prompt) -> [String] {
    var lines = [prompt.label, prompt.help?.plain, prompt.hint].compactMap { $0 }
    if let menu = prompt.menu,
      menu.isNumbered || menu.entries.count <= Self.mostUnnumberedEntries || menu.entries.contains(where: \.isAction)
    {
      let answers = menu.entries.prefix { !$0.isAction }
      if !menu.isNumbered, answers.map(\.label) == [words.yes, words.no] {
        lines[0] += " (\(words.hintYesOrNo))"
      } else {
        lines += answers.indices.map { describeEntry($0, of: menu) }
      }
      let verbs: [String] = [words.change, words.remove].filter { verb in menu.entries.contains { $0.verb == verb } }
      if !verbs.isEmpty { lines.append(words.say(.hintItems(verbs: verbs.map { $0.lowercased() }))) }
      if menu.isMultiple { lines.append(words.say(menu.kind == .ranking ? .hintPlainRanking : .hintPlainChoices)) }
    }
    if prompt.kind == .multiline, isInteractive { lines.append(words.say(.hintPlainMultiline)) }
    if !prompt.offer.isEmpty { lines.append(words.say(.hintOffer(prompt.isSensitive ? "••••••" : prompt.offer))) }
    return lines
  }

  private func describeEntry(_ index: Int, of menu: Menu) -> String {
    let entry = menu.entries[index]
    let line = (menu.isNumbered ? "  \(menu.number(of: index)). " : "  - ") + entry.label
    guard let help = entry.help else { return line }
    return line + ": " + help
  }

  func showWaiting(turn: Int) -> Int32? {
    guard let terminal else { return nil }
    if turn == Self.turnsBeforeSayingSo { print(words.say(.waiting)) }
    switch terminal.pendingSignal() {
    case .signal(let number): return number
    case .stop: terminal.suspend()
    default: break
    }
    return nil
  }

  func editExternally(_ text: String) -> String? { terminal?.editExternally(text) }

  func firstUnusedLine() throws -> Int? {
    guard case .pipe(let pipe) = device else { return nil }
    return try pipe.firstUnusedLine()
  }

  func close(_ session: FormSession) {
    if case .finished = session.status, !manner.isBare {
      // A person has read any other ending under the review.
      let screen = session.screen
      if screen.isCompleted || !isInteractive || !manner.reviews { print(screen.ending) }
      print(words.done)
    }
    terminal?.close()
  }

  func append(_ passages: [Passage]) { print(passages) }

  private func print(_ text: String) {
    switch device {
    case .terminal(let terminal): terminal.send(terminal.theme.plain(text) + "\n")
    case .pipe(let pipe): pipe.send(text.printable + "\n")
    }
  }

  private func print(_ passages: [Passage]) {
    for passage in passages {
      switch passage {
      case .heading(let text): if !text.isEmpty { print("\n" + text) }
      case .text(let text, _), .subheading(let text, _): print(text)
      case .prose(let text, _), .note(let text): print(text.plain)
      case .answer(let label, let value): print("\(label): \(value)")
      case .row(let number, let label, let value, _):
        var line = label
        if let number { line = "\(number). " + line }
        if let value { line += (label.last?.isPunctuation == true ? " " : ": ") + value }
        print(line)
      }
    }
  }
}

extension FormWords {
  /// A form's own yes and no are offered as they are.
  fileprivate var hintYesOrNo: String {
    yes == FormWords(language: builtInLanguage)?.yes ? say(.hintYesNo) : "\(yes) / \(no)"
  }
}
