import FormEngine

/// Something that a person does on a screen.
package enum RandomMove {
  case submit(FormValue)
  case keep(FormValue)
  case back
  case edit(step: String, item: Int)
  case add(step: String)
  case remove(step: String, item: Int)

  /// Mostly goes on, and at the review changes something.
  package init(in session: FormSession, of form: RandomForm, _ dice: inout Dice) {
    let screen = session.screen
    if screen.kind != .review, !dice.oneIn(5) {
      let answers = form.answers(to: screen, &dice)
      self = dice.oneIn(10) ? .keep(answers) : .submit(answers)
      return
    }
    var moves = [RandomMove.back]
    for section in session.review {
      moves.append(.edit(step: section.step, item: section.item ?? 0))
      if section.canRemove { moves.append(.remove(step: section.step, item: section.item ?? 0)) }
      if section.addLabel != nil { moves.append(.add(step: section.step)) }
    }
    self = dice.pick(moves)
  }

  package func apply(to session: inout FormSession, style: AnswerStyle = .data) throws(AnswerErrors) {
    switch self {
    case .submit(let answers): try session.submit(answers, style: style)
    case .keep(let answers): try session.keep(answers)
    case .back: session.back()
    case .edit(let step, let item): session.edit(step: step, item: item)
    case .add(let step): session.addItem(to: step)
    case .remove(let step, let item): session.removeItem(item, from: step)
    }
  }

  /// The last part of the move's JSON route, and its body but for the revision.
  package var request: (route: String, body: FormValue) {
    switch self {
    case .submit(let answers): ("next", ["answers": answers])
    case .keep(let answers): ("keep", ["answers": answers])
    case .back: ("back", [:])
    case .edit(let step, let item): ("edit", ["step": FormValue(step), "item": FormValue(item)])
    case .add(let step): ("edit", ["step": FormValue(step), "action": "add"])
    case .remove(let step, let item): ("edit", ["step": FormValue(step), "item": FormValue(item), "action": "remove"])
    }
  }
}
