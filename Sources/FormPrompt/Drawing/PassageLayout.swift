import FormEngine

/// Lays out things to read, at one width.
struct PassageLayout {
  let theme: Theme
  let columns: Int

  func lines(of passages: [Passage]) -> [String] {
    var widestLabel = 0
    for case .row(_, let label, _?, let depth) in passages {
      widestLabel = max(widestLabel, Cells.width(of: label) + indent(at: depth).count)
    }
    let labelWidth = min(widestLabel, (columns - 7) * 11 / 20)
    return passages.flatMap { passage -> [String] in
      switch passage {
      case .heading(let text): [""] + (text.isEmpty ? [] : block(text, tone: .heading))
      case .text(let text, let tone): block(text, tone: tone)
      case .subheading(let text, let depth):
        Cells.wrap(text.printable, to: columns - indent(at: depth).count).map {
          indent(at: depth) + theme.paint($0, .strong)
        }
      case .prose(let text, let tone): prose(text, tone: tone)
      case .note(let text): prose(text, after: theme.paint("│ ", .accent), tone: .normal)
      case .answer(let label, let value): [answer(label.printable, value.printable)]
      case .row(let number, let label, let value, let depth):
        row(number, label.printable, value?.printable, labelWidth: labelWidth, indent: indent(at: depth))
      }
    }
  }

  /// - Parameter margin: What stands in the two cells before each line.
  func prose(_ text: MarkedText, after margin: String = "", tone: Theme.Tone) -> [String] {
    ProseLayout(theme: theme, columns: margin.isEmpty ? columns : columns - 2).lines(of: text, tone: tone).map {
      margin + $0
    }
  }

  /// A narrow screen has little room to spare for it.
  private func indent(at depth: Int) -> String { Cells.pad("", to: min(2 * depth, columns / 10)) }

  /// Wrapped text, which hangs from a mark if it has one.
  func block(_ text: String, mark: String? = nil, markTone: Theme.Tone? = nil, tone: Theme.Tone) -> [String] {
    guard let mark, columns > 4 else { return Cells.wrap(text.printable, to: columns).map { theme.paint($0, tone) } }
    return Cells.wrap(text.printable, to: columns - 2).enumerated().map { index, line in
      theme.paint(index == 0 ? mark : " ", markTone ?? tone) + " " + theme.paint(line, tone)
    }
  }

  private func answer(_ label: String, _ value: String) -> String {
    let room = columns - 4
    let shownValue = Cells.clip(value, to: max(room / 2, room - Cells.width(of: label)))
    let shownLabel = Cells.clip(label, to: room - Cells.width(of: shownValue))
    return theme.paint("✓ ", .good) + theme.paint(shownLabel, .quiet) + "  " + theme.plain(shownValue)
  }

  private func row(_ number: Int?, _ label: String, _ value: String?, labelWidth: Int, indent: String) -> [String] {
    let digits = number.map(String.init) ?? ""
    let lead = indent + Cells.pad("", to: 3 - digits.count) + digits + "  "
    let labelWidth = labelWidth - indent.count
    let labels = Cells.wrap(label, to: value == nil ? columns - lead.count : labelWidth)
    let values = value.map { Cells.wrap($0, to: columns - lead.count - 2 - labelWidth) } ?? []
    let labelTone: Theme.Tone = value == nil ? .accent : .quiet
    let valueTone: Theme.Tone = number == nil ? .strong : .normal
    return (0..<max(labels.count, values.count)).map { index in
      var line = theme.paint(index == 0 ? lead : Cells.pad("", to: lead.count), .accent)
      line += theme.paint(Cells.pad(index < labels.count ? labels[index] : "", to: labelWidth), labelTone)
      if index < values.count { line += "  " + theme.paint(values[index], valueTone) }
      return line
    }
  }
}
