import FormEngine

/// Append-only text, for screen readers, dumb terminals and piped lines.
final class PlainStage: Stage, ProgressPresenter {
  private let wording: Wording
  private let keyboard: Keyboard?

  private var lines = PipedLines()
  /// The last stop whose heading and notes were printed.
  private var printed: Position?
  private var announced: FormProgress?
  private var path = ""

  var isInteractive: Bool { keyboard != nil }

  init(wording: Wording, keyboard: Keyboard?) {
    self.wording = wording
    self.keyboard = keyboard
  }

  private func print(_ text: String) { Console.send((keyboard?.theme.plain(text) ?? text.printable) + "\n") }

  private func print(_ passages: [Passage]) {
    for passage in passages {
      switch passage {
      case .heading(let text): if !text.isEmpty { print("\n" + text) }
      case .text(let text, _), .note(let text): print(text)
      case .answer(let label, let value): print("\(label): \(value)")
      case .row(let number, let label, let value):
        print(
          (number.map { "\($0). " } ?? "") + label
            + (value.map { (label.last?.isPunctuation == true ? " " : ": ") + $0 } ?? ""))
      }
    }
  }

  func update(_ progress: FormProgress, title: String?) {
    guard progress != announced else { return }
    announced = progress
    print(
      "\n"
        + (progress.most == 0
          ? wording.say(.review)
          : "\(progress.caption(in: wording)), \(progress.percent)%" + (title.map { ": " + $0 } ?? "")))
  }

  func complete() { print(wording.say(.done)) }

  func show(_ session: FormSession) {
    let cursor = session.cursor
    if printed == nil { print(session.introduction + (isInteractive ? [.text(wording.say(.hintPlainKeys))] : [])) }
    var presenter = self
    session.present(on: &presenter)
    let isSamePage = printed?.sharesPage(with: cursor) == true
    if !isSamePage {
      print(
        Array(
          session.heading(of: cursor, withText: true).dropFirst(
            session.form.steps[cursor.step].repetition != nil && cursor.field >= 0 ? 0 : 1)))
    }
    print(session.notes(on: cursor, after: isSamePage ? printed?.field ?? -1 : -1, before: cursor.field))
    printed = cursor
    path = session.path(of: cursor)
  }

  func show(page: [Passage], of session: FormSession) {
    if session.isAtEnd { update(session.progress, title: nil) }
    print(page)
  }

  func acknowledge(_ stop: Position, in session: FormSession, typed: String?) {
    guard stop < session.cursor, session.field(at: stop) != nil else { return }
    if let (_, value) = session.answered(stop), value != typed?.trimmed || !isInteractive { print("  = " + value) }
    if !stop.sharesPage(with: session.cursor) { print(session.notes(on: stop, after: stop.field)) }
  }

  func tell(_ text: String, tone: Theme.Tone) { print(text) }

  func ask(_ prompt: Prompt) throws -> Reply {
    if let error = prompt.error { print(wording.say(.errorPrefix) + " " + error) }
    print(describe(prompt).joined(separator: "\n"))
    guard let keyboard else {
      guard let line = try lines.next() else {
        throw AnswerErrors([AnswerError(path: path, code: .required, message: wording.say(.inputEnded, prompt.label))])
      }
      return line.isEmpty ? .offer : .text(line)
    }
    var earlier = ""
    while true {
      let reply = readLine(for: prompt, from: keyboard)
      guard case .text(let line) = reply else { return reply }
      guard prompt.kind == .multiline, line.hasSuffix("\\") else {
        return (earlier + line).isEmpty ? .offer : .text(earlier + line)
      }
      earlier += line.dropLast() + "\n"
    }
  }

  private func describe(_ prompt: Prompt) -> [String] {
    var lines = [prompt.label, prompt.help, prompt.hint]
    // Nobody wants 250 countries read out.
    if let menu = prompt.menu, menu.entries.count <= 50 || menu.isNumbered {
      if menu.entries.map(\.label) == [wording.say(.yes), wording.say(.no)], !menu.isNumbered {
        lines[0] = "\(prompt.label) (\(wording.say(.hintYesNo)))"
      } else {
        lines += menu.entries.enumerated().map {
          (menu.isNumbered ? "  \($0 + 1). " : "  - ") + $1.label + ($1.help.map { ": " + $0 } ?? "")
        }
      }
      if menu.isMultiple { lines.append(wording.say(.hintPlainChoices)) }
    }
    if prompt.kind == .multiline, isInteractive { lines.append(wording.say(.hintPlainMultiline)) }
    if !prompt.offer.isEmpty { lines.append(wording.say(.hintOffer, prompt.isSensitive ? .mask : prompt.offer)) }
    return lines.compactMap { $0 }
  }

  private func readLine(for prompt: Prompt, from keyboard: Keyboard) -> Reply {
    let isSecret = prompt.kind == .secret
    var echo = LineEcho()
    LineEditor.reportsSpace = false
    keyboard.beginLine("", isSecret: isSecret)
    defer {
      keyboard.endLine()
      Console.send("\n")
    }
    while true {
      let text = keyboard.text
      echo.update(to: isSecret ? "> " : "> " + text, cursorAfter: isSecret ? "> " : "> " + LineEditor.textBeforeCursor)
      let typed = isSecret || text.isEmpty || text.hasPrefix(":") ? nil : text
      switch keyboard.next() {
      case .key(.enter):
        if !prompt.isSensitive, !text.isEmpty { LineEditor.remember(text) }
        return .text(text)
      case .key(.back): return .back(typed: typed)
      case .key(.endOfInput): return .quit(typed: typed)
      case .signal(let number): return .signal(number, typed: typed)
      case .key(.up): LineEditor.recall(older: true)
      case .key(.down): LineEditor.recall(older: false)
      case .key(.tab):
        var menu = prompt.menu
        menu?.narrow(to: text)
        if let menu { LineEditor.replace(with: menu.completion(of: text)) }
      case .stop:
        keyboard.suspend()
        print(prompt.label)
        echo = LineEcho()
      default: break
      }
    }
  }

  func editExternally(_ text: String) -> String? {
    guard let keyboard else { return nil }
    keyboard.release()
    defer { keyboard.acquire() }
    return ExternalEditor.edit(text)
  }

  /// The number of the first piped line that was not used, empty ones aside.
  func firstLineLeft() throws -> Int? {
    while let line = try lines.next() {
      if !line.trimmed.isEmpty { return lines.count }
    }
    return nil
  }

  func close(_ session: FormSession) {
    if session.isFinished {
      if !isInteractive { print(session.endingPassages) }
      complete()
    }
    keyboard?.release()
    Signals.exitOnTermination()
  }
}
