extension FormSession {
  /// The answers on the route so far.
  public var review: [ReviewSection] { reviewWithStops.map(\.section) }

  /// The review, and for each row its place on the trail unless it is computed.
  package var reviewWithStops: [(section: ReviewSection, stops: [Int?])] {
    let stops = Dictionary(trail.enumerated().map { ($1, $0) }) { first, _ in first }
    let shown = Set(stack.frames.map(\.step))
    return form.steps.prefix(cursor.step + (isAtEnd ? 0 : 1)).flatMap { step in
      let done = items(of: step).count
      let pages = step.repetition == nil ? 1 : done + (step.index == cursor.step && cursor.field >= 0 ? 1 : 0)
      let canAdd = !isFinished && shown.contains(step.index) && canAddItem(to: step)
      let addLabel = canAdd ? scope.wording.say(.addItem, scope.formatter.noun(of: step)) : nil
      return (0..<max(pages, canAdd ? 1 : 0)).compactMap { item -> (ReviewSection, [Int?])? in
        let rows = item < pages ? rows(of: step, item: item, stops: stops) : []
        let isItem = step.repetition != nil && item < pages
        guard isItem && shown.contains(step.index) || !rows.isEmpty || canAdd else { return nil }
        let section = ReviewSection(
          step: step.id, item: isItem ? item : nil,
          title: isItem ? itemTitle(item, of: step) : step.title?.render(in: scope),
          rows: rows.map(\.row), canRemove: !isFinished && item < done && canRemoveItem(from: step),
          addLabel: item >= pages - 1 ? addLabel : nil)
        return (section, rows.map(\.stop))
      }
    }
  }

  private func rows(of step: Step, item: Int, stops: [Position: Int]) -> [(row: ReviewSection.Row, stop: Int?)] {
    let scope = scope(forItem: item, of: step)
    return step.fields.enumerated().compactMap { offset, field in
      let position = Position(step: step.index, item: item, field: offset)
      let isShownComputed =
        field.role == .computed && field.isOutput && position < cursor && scope[field.slot].isPresent
      guard stops[position] != nil || isShownComputed else { return nil }
      let row = ReviewSection.Row(
        id: ScreenID.answer(to: field, on: id(of: position)),
        path: step.path(of: field, item: item), label: field.label.render(in: scope),
        text: scope.formatter.display(scope[field.slot], as: field.shape), isComputed: isShownComputed)
      return (row, stops[position])
    }
  }
}
