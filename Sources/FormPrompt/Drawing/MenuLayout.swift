import FormEngine

/// Lays out as much of a menu as fits, around its current entry.
struct MenuLayout {
  let menu: Menu
  let theme: Theme
  let words: FormWords
  let columns: Int

  func lines(height: Int) -> [String] {
    guard height > 0, !menu.visible.isEmpty else { return [] }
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

  private func entry(_ index: Int) -> [String] {
    let entry = menu.entries[index]
    let isCurrent = index == menu.current
    var lead = isCurrent ? "› " : "  "
    if menu.isMultiple { lead += menu.ticked.contains(index) ? "[x] " : "[ ] " }
    if menu.isNumbered { lead += Cells.pad("\(index + 1).", to: String(menu.entries.count).count + 2) }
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
