import FormEngine

/// The progress bar in row 1.
struct TopBar: ProgressPresenter {
  private let theme: Theme
  var words: FormWords
  private var progress: FormProgress?
  private var title = ""
  private var isComplete = false
  private var glide = (from: 0.0, start: ContinuousClock.now)

  private static let glideTime = Duration.milliseconds(220)

  init(theme: Theme, words: FormWords) {
    self.theme = theme
    self.words = words
  }

  private var target: Double { isComplete ? 1 : progress?.ratio ?? 0 }
  var isGliding: Bool { shown != target }

  private var shown: Double {
    let left = 1 - glide.start.duration(to: .now) / Self.glideTime
    return isComplete || left <= 0 ? target : target + (glide.from - target) * left * left
  }

  mutating func update(_ progress: FormProgress, title: String?) {
    if progress.ratio != target { glide = (shown, .now) }
    self.progress = progress
    self.title = title ?? ""
  }

  mutating func show(_ session: FormSession) { session.present(on: &self) }

  mutating func complete() { isComplete = true }

  func row(columns: Int) -> String {
    guard let progress else { return "" }
    let percent = String("  \(isComplete ? 100 : progress.percent)%".suffix(4))
    let cells = min(60, columns < 60 ? columns / 4 : columns * 3 / 10)
    guard cells >= 3 else { return theme.plain(Cells.clip(percent.trimmed, to: columns)) }
    let bar = theme.bar(at: shown, cells: cells) + " " + theme.paint(percent, .strong) + " "
    let room = columns - cells - 6
    if isComplete { return bar + theme.plain(Cells.clip(words.done, to: room)) }
    if progress.most == 0 { return bar + theme.plain(Cells.clip(words.review, to: room)) }
    return bar + captionAndTitle(of: progress, room: room)
  }

  /// "Step 2 of 6 · Your trip". The caption shrinks to "2/6" before the title gives way.
  private func captionAndTitle(of progress: FormProgress, room: Int) -> String {
    let name = title.printable
    var caption = words.caption(of: progress)
    let wantedByName = name.isEmpty ? 0 : min(17, Cells.width(of: name) + 3)
    if Cells.width(of: caption) + wantedByName > room {
      caption = "\(progress.position + 1)/\(progress.position + progress.least)"
      if progress.most > progress.least { caption += "–\(progress.position + progress.most)" }
    }
    let shownCaption = theme.plain(Cells.clip(caption, to: room))
    let nameRoom = room - Cells.width(of: caption) - 3
    guard !name.isEmpty, nameRoom >= 3 else { return shownCaption }
    return shownCaption + theme.paint(" · ", .quiet) + theme.paint(Cells.clip(name, to: nameRoom), .strong)
  }
}
