import FormEngine

/// What a session has to say, as passages for either stage.
extension FormSession {
  var introduction: [Passage] {
    [form.title.map { .heading($0.render(in: scope)) }, form.text.map { .text($0.render(in: scope), .quiet) }]
      .compactMap { $0 }
  }

  var endingPassages: [Passage] {
    guard let ending else { return [] }
    return [
      .heading(ending.title?.render(in: scope) ?? ""),
      .text(ending.text?.render(in: scope) ?? ending.outcome ?? "", .warning),
    ]
  }

  func heading(of stop: Position, withText: Bool) -> [Passage] {
    let step = form.steps[stop.step]
    let scope = scope(forItem: stop.item, of: step)
    let isItem = step.repetition != nil && stop.field >= 0
    let title = isItem ? itemTitle(stop.item, of: step) : step.title?.render(in: scope)
    let text = withText && stop.item == 0 ? step.text?.render(in: scope) : nil
    return [.heading(title ?? "")] + (text.map { [.text($0)] } ?? [])
  }

  /// The notes on a stop's page after the field `after`, up to the next stop or else the end of the page.
  func notes(on stop: Position, after: Int, before: Int? = nil) -> [Passage] {
    guard stop.field >= 0 else { return [] }
    let end = before ?? form.steps[stop.step].fields.count
    return notes(on: stop, in: min(after + 1, end)..<end).map(Passage.note)
  }

  /// An answered question with its value as it was understood.
  func answered(_ stop: Position) -> (label: String, value: String)? {
    guard let field = field(at: stop) else { return nil }
    let scope = form.steps[stop.step].repetition == nil ? scope : scope(forItem: stop.item, of: form.steps[stop.step])
    let value = scope.formatter.display(scope[field.slot], as: field.shape)
    return (field.label.render(in: scope), value.isEmpty ? scope.wording.say(.leftBlank) : value)
  }

  /// The answers that wait beyond the cursor, behind a secret or a new question.
  var answersAhead: [Passage] {
    guard !isAtEnd else { return [] }
    let run = outlook
    var passages = [Passage]()
    var last = trail.last
    for (place, _) in run.survey?.asked ?? [] where run.value(at: place).isPresent {
      let step = form.steps[place.step]
      let field = run.field(at: place)
      let stop = Position(step: place.step, item: place.item, field: field.offset)
      guard stop >= cursor else { continue }
      if last?.sharesPage(with: stop) != true {
        passages.append(
          .heading(step.repetition == nil ? step.title?.render(in: run.scope) ?? "" : itemTitle(place.item, of: step)))
      }
      let value = run.scope.formatter.display(run.value(at: place), as: field.shape)
      passages.append(.row(number: nil, label: field.label.render(in: run.scope), value: value))
      last = stop
    }
    return passages
  }

  /// The last stops on the way to the cursor, drawn from the session so that they are never stale.
  func transcript(stops count: Int) -> [Passage] {
    let stops = trail.suffix(count).filter { $0.field >= 0 } + (cursor.field >= 0 || cursor.item == 0 ? [cursor] : [])
    var passages = trail.count <= count ? introduction : []
    for (index, stop) in stops.enumerated() {
      let previous = index > 0 && stops[index - 1].sharesPage(with: stop) ? stops[index - 1] : nil
      // Words already read on earlier pages would only crowd the answers out.
      let isCurrent = stop.sharesPage(with: cursor)
      if previous == nil, isCurrent || field(at: stop) != nil { passages += heading(of: stop, withText: isCurrent) }
      if isCurrent { passages += notes(on: stop, after: previous?.field ?? -1, before: stop.field) }
      guard stop != cursor else { break }
      if let (label, value) = answered(stop) { passages.append(.answer(label: label, value: value)) }
      // Nobody has had the chance to read the notes that end the page just left.
      if !isCurrent, stop == trail.last, field(at: stop) != nil { passages += notes(on: stop, after: stop.field) }
    }
    return passages
  }
}
