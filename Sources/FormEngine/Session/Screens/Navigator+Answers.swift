/// Describes single answers: those that have been passed, and those that wait beyond the top stop.
extension Navigator {
  func answered(at cell: Cell) -> AnsweredQuestion {
    let step = form.steps[cell.page.step]
    let field = step.fields[cell.offset]
    let scope = walker.scope(on: cell.page)
    func notes(in offsets: Range<Int>) -> [String] {
      step.notes(in: offsets, shownIn: scope).map { $0.noteText(in: scope) }
    }
    return AnsweredQuestion(
      id: walker.answerID(of: cell), screenID: walker.screenID(of: cell.page),
      title: heading(of: step, from: headings(within: cell.page.item, in: scope)),
      blockLabels: field.blockLabels(in: scope),
      label: field.label.render(in: scope), text: scope.formatter.display(scope[field.slot], as: field.shape),
      notesBefore: notes(in: 0..<cell.offset),
      notesAfter: stack.top.page == cell.page ? [] : notes(in: cell.offset..<step.fields.count))
  }

  /// The row of a question that has been passed.
  func row(at cell: Cell) -> ReviewSection.Row {
    ReviewSection.Row(cell, value: walker.value(at: cell), walker: walker, in: walker.scope(on: cell.page))
  }

  private func heading(of step: Step, from headings: Headings) -> String? {
    let trail = headings.trail(to: step)
    return trail.isEmpty ? nil : trail.joined(separator: Headings.separator)
  }

  var sectionsAhead: [ReviewSection] {
    guard !stack.top.isEnd else { return [] }
    let outlook = outlook
    let passed = Set(stack.passed.compactMap(\.cell))
    var pages: [(page: Page, cells: [Cell])] = []
    for (cell, _) in outlook.survey?.asked ?? [] where !passed.contains(cell) && outlook.value(at: cell).isPresent {
      if pages.last?.page != cell.page { pages.append((cell.page, [])) }
      pages[pages.count - 1].cells.append(cell)
    }
    return pages.map { page, cells in
      let scope = outlook.walker.scope(on: page)
      let rows = cells.map { ReviewSection.Row($0, value: outlook.value(at: $0), walker: outlook.walker, in: scope) }
      let title = heading(of: form.steps[page.step], from: Headings(scope: scope))
      return ReviewSection(page, depth: 0, title: title, rows: rows, walker: outlook.walker)
    }
  }
}

extension Field {
  /// A note's words, or a shown value after its label.
  fileprivate func noteText(in scope: Scope) -> String {
    let label = label.render(in: scope)
    guard role == .computed else { return label }
    let text = scope.wording.say(.labelAndValue, label, scope.formatter.display(scope[slot], as: shape))
    return scope.form.texts.usesMarkdown ? text.asMarkdownText : text
  }
}

extension AnswerRun {
  /// What people call the steps, repeats and questions at these paths. An unknown path stands for itself.
  func labels(at paths: [String]) -> [String] {
    let wanted = Set(paths)
    var labels: [String: String] = [:]
    for step in scope.form.steps where step.holder == nil {
      labels[step.repetition?.path ?? step.id] = scope.formatter.name(of: step)
    }
    for (cell, _) in survey?.asked ?? [] where wanted.contains(path(of: cell)) {
      labels[path(of: cell)] = label(at: cell)
    }
    return paths.map { labels[$0] ?? $0 }
  }

  func label(at cell: Cell) -> String { scope.form.field(at: cell).label.render(in: walker.scope(on: cell.page)) }
}
