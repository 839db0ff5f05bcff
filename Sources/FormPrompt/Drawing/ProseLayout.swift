import FormEngine

/// Wraps a form's prose, keeping its styles and hanging the entries of a list from their marks.
struct ProseLayout {
  let theme: Theme
  let columns: Int

  func lines(of text: MarkedText, tone: Theme.Tone) -> [String] {
    var lines: [String] = []
    for (index, block) in text.blocks.enumerated() {
      if index > 0, block.depth == 0 || text.blocks[index - 1].depth == 0 { lines.append("") }
      let indent = block.marker.count
      for (row, line) in wrap(block.spansWithAddresses, to: columns - indent, tone: tone).enumerated() {
        lines.append((row == 0 ? theme.paint(block.marker, tone) : Cells.pad("", to: indent)) + line)
      }
    }
    return lines
  }

  private func wrap(_ spans: [MarkedText.Span], to cells: Int, tone: Theme.Tone) -> [String] {
    let texts = spans.map(\.text.printable)
    let lines = Cells.wrap(texts.joined(), to: cells)
    if spans.count == 1 { return lines.map { theme.paint($0, tone, in: spans[0]) } }
    // Wrapping only drops spaces and line breaks, so each line can be found again among the spans.
    var rest = texts.enumerated().flatMap { span, text in text.unicodeScalars.map { (scalar: $0, span: span) } }[...]
    return lines.map { line in
      var runs: [(text: String, span: Int)] = []
      for scalar in line.unicodeScalars {
        rest = rest.drop { $0.scalar != scalar }
        guard let span = rest.popFirst()?.span else { break }
        if runs.last?.span != span { runs.append(("", span)) }
        runs[runs.count - 1].text.unicodeScalars.append(scalar)
      }
      return runs.map { theme.paint($0.text, tone, in: spans[$0.span]) }.joined()
    }
  }
}
