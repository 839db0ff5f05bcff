extension AnswerRun {
  /// The answers that are off the route, but for those whose key a question on the route shares.
  ///
  /// Each is named by its path. An item for a value that was not chosen has no place, and is named by that value.
  package var droppedAnswers: [String] {
    guard let survey, !survey.setAside.isEmpty || !survey.unchosen.isEmpty else { return [] }
    let items = walker.sheet.items
    let unchosenItems = Set(survey.unchosen.map(\.page.item))
    let others = survey.setAside.filter { unchosenItems.isDisjoint(with: items.lineage(of: $0.page.item)) }
    let taken = Set(survey.asked.map { path(of: $0.cell) })
    return others.map(path).filter { !taken.contains($0) } + survey.unchosen.map(nameOfUnchosenItem)
  }

  private func nameOfUnchosenItem(at cell: Cell) -> String {
    let field = scope.form.field(at: cell)
    let value = field.isSensitive ? .mask : walker.sheet[field, in: cell.page.item].value.json.clipped()
    return "the item for \(value) in \(walker.path(of: walker.sheet.items.list(of: cell.page.item)))"
  }
}
