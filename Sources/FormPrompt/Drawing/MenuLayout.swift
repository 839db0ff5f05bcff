import FormEngine

/// Lays out as much of a menu as fits, around its current entry.
struct MenuLayout {
  let menu: Menu
  let theme: Theme
  let words: FormWords
  let columns: Int

  var hint: PromptMessage {
    switch menu.kind {
    case .several: .hintChoices
    case .ranking: .hintRanking
    case .scale where scale != nil: .hintScale
    case .one, .scale: .hintChoice
    }
  }

  func lines(height: Int) -> [String] {
    guard height > 0, !menu.visible.isEmpty else { return [] }
    if let scale { return scale }
    // The window grows outward from the current entry, and keeps one line to say how many are left out.
    let anchor = menu.current.flatMap(menu.visible.firstIndex) ?? 0
    var first = anchor
    var last = anchor
    var lines = entry(menu.visible[anchor])
    var leftOut = menu.visible.count - 1
    while leftOut > 0 {
      let goesUp = last == menu.visible.count - 1 || first > 0 && anchor - first < last - anchor
      let added = entry(menu.visible[goesUp ? first - 1 : last + 1])
      guard lines.count + added.count + (leftOut > 1 ? 1 : 0) <= height else { break }
      if goesUp {
        first -= 1
        lines = added + lines
      } else {
        last += 1
        lines += added
      }
      leftOut -= 1
    }
    guard leftOut > 0 else { return lines }
    return lines + [theme.paint(Cells.clip("    … " + words.say(.moreChoices(leftOut)), to: columns), .quiet)]
  }

  /// The points on one line if they fit, with the words for its ends under it.
  private var scale: [String]? {
    guard menu.kind == .scale, let first = menu.entries.first, let last = menu.entries.last else { return nil }
    let points = menu.entries.map { $0.point ?? $0.label }
    let width = points.reduce(0) { $0 + Cells.width(of: $1) + 3 } - 1
    guard width + 2 <= columns else { return nil }
    let line = points.enumerated().map {
      $0 == menu.current ? theme.paint("[\($1)]", .heading) : theme.plain(" \($1) ")
    }
    let ends = [first, last].map { $0.point == nil || $0.point == $0.label ? "" : $0.label }
    guard ends != ["", ""] else { return ["  " + line.joined(separator: " ")] }
    let words = Cells.pad(ends[0] + "  ", to: width - Cells.width(of: ends[1])) + ends[1]
    return ["  " + line.joined(separator: " "), "  " + theme.paint(Cells.clip(words, to: columns - 2), .quiet)]
  }

  private func box(of index: Int) -> String {
    guard let rank = menu.ticked.firstIndex(of: index) else { return "[ ] " }
    return menu.kind == .ranking ? "[\(rank + 1)] " : "[x] "
  }

  private func entry(_ index: Int) -> [String] {
    let entry = menu.entries[index]
    let isCurrent = index == menu.current
    var lead = isCurrent ? "› " : "  "
    if menu.isMultiple { lead += box(of: index) }
    if menu.isNumbered {
      lead += Cells.pad("\(menu.number(of: index)).", to: String(menu.number(of: menu.entries.count - 1)).count + 2)
    }
    let indent = Cells.pad("", to: lead.count)
    let width = columns - lead.count - 2
    let tone: Theme.Tone = isCurrent ? .heading : .normal
    let label = Cells.wrap(entry.label, to: width).enumerated().map { row, text in
      "  " + theme.paint((row == 0 ? lead : indent) + text, tone)
    }
    guard isCurrent, let help = entry.help else { return label }
    return label + Cells.wrap(help.printable, to: width).map { "  " + indent + theme.paint($0, .quiet) }
  }
}
