import FormEngine

/// The progress bar in row 1.
struct TopBar: ProgressPresenter {
  private let theme: Theme
  private let wording: Wording
  private var progress: FormProgress?
  private var title = ""
  private var isComplete = false
  private var glide = (from: 0.0, start: ContinuousClock.now)

  private static let glideTime = Duration.milliseconds(220)

  init(theme: Theme, wording: Wording) {
    self.theme = theme
    self.wording = wording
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

  mutating func complete() { isComplete = true }

  func row(columns: Int) -> String {
    guard let progress else { return "" }
    let percent = String("  \(isComplete ? 100 : progress.percent)%".suffix(4))
    let cells = min(60, columns < 60 ? columns / 4 : columns * 3 / 10)
    guard cells >= 3 else { return theme.plain(Cells.clip(percent.trimmed, to: columns)) }
    let room = columns - cells - 6
    var caption =
      isComplete ? wording.say(.done) : progress.most == 0 ? wording.say(.review) : progress.caption(in: wording)
    let name = isComplete || progress.most == 0 ? "" : title.printable
    if !isComplete, progress.most > 0,
      Cells.width(of: caption) + (name.isEmpty ? 0 : min(17, Cells.width(of: name) + 3)) > room
    {
      caption = "\(progress.position + 1)/\(progress.totalSteps)"
    }
    let nameRoom = room - Cells.width(of: caption) - 3
    let tail =
      name.isEmpty || nameRoom < 3
      ? "" : theme.paint(" · ", .quiet) + theme.paint(Cells.clip(name, to: nameRoom), .strong)
    return theme.bar(at: shown, cells: cells) + " " + theme.paint(percent, .strong) + " "
      + theme.plain(Cells.clip(caption, to: room))
      + tail
  }
}

extension Theme {
  func bar(at share: Double, cells: Int) -> String {
    let hasTrack = depth == .palette || depth == .full
    let count = hasTrack ? cells : cells - 2
    let eighths = Int(share * Double(count * 8))
    let glyphs = (0..<count).map { cell -> String in
      let fill = min(8, max(0, eighths - cell * 8))
      return isUnicode ? String(Array(" ▏▎▍▌▋▊▉█")[fill]) : fill == 8 ? "#" : fill >= 4 ? "=" : " "
    }
    guard hasTrack else { return "[" + paint(glyphs.joined(), .accent) + "]" }
    let painted = glyphs.enumerated().map { $1 == " " ? $1 : colour(at: Double($0) / Double(count)) + $1 }
    return "\u{1B}[48;5;238m" + painted.joined() + "\u{1B}[0m"
  }

  /// From violet to green along the bar.
  private func colour(at share: Double) -> String {
    let channels = [(124.0, 16.0), (92, 214), (255, 150)].map { $0 + ($1 - $0) * share }
    if depth == .full { return "\u{1B}[38;2;" + channels.map { String(Int($0)) }.joined(separator: ";") + "m" }
    return "\u{1B}[38;5;\(16 + channels.reduce(0) { $0 * 6 + Int(($1 / 51).rounded()) })m"
  }
}
