extension FormSession {
  /// The session's answers and position, for storing.
  ///
  /// - Parameter includingSecrets: Whether to save the answers to `secret` fields, and those derived from them.
  /// - Returns: The draft.
  public func draft(includingSecrets: Bool = false) -> FormDraft {
    let aside = Set(outlook.survey?.setAside ?? [])
    func saved(_ step: Step, item: Int) -> [FormValue.Member] {
      step.fields.compactMap { field in
        let answer = sheet[field, in: step, item: item]
        guard field.role == .question, answer.state != .unanswered, includingSecrets || field.shape.secrecy != .secret
        else { return nil }
        // No field takes anything deeper, and it could nest the draft past what can be read back.
        guard answer.value.parts.allSatisfy({ $0.list == nil && $0.members == nil }) else {
          return nil
        }
        let isAside = aside.contains(AnswerRun.Place(step: step.index, item: item, slot: field.slot))
        let state: SavedState =
          answer.state == .typed
          ? .typed
          : answer.state == .offered ? .offered : isAside ? .aside : field.isBlank(answer.value) ? .blank : .given
        let currency = field.rules.currency.map { FormValue($0.code) }
        return FormValue.Member(
          field.id,
          FormValue(members: [
            "state": FormValue(state.rawValue), "value": state == .blank ? nil : answer.value, "currency": currency,
          ]))
      }
    }
    let repeats = sheet.repeats.sorted { $0.key < $1.key }.map { index, items in
      let step = form.steps[index]
      let entry = FormValue(members: [
        "count": FormValue(items.count), "closed": FormValue(items.isClosed),
        "reopened": items.reopened.isEmpty ? nil : FormValue(items.reopened.sorted().map { FormValue($0) }),
        "items": FormValue(items.rows.indices.map { FormValue(.object(saved(step, item: $0))) }),
      ])
      return FormValue.Member(step.id, entry)
    }
    return FormDraft(
      saved: FormValue(members: [
        "draft": FormValue(FormDraft.format), "form": FormValue(form.id), "version": FormValue(form.version),
        "position": isAtEnd ? nil : ids(of: cursor),
        "answers": FormValue(.object(form.steps.filter { $0.repetition == nil }.flatMap { saved($0, item: 0) })),
        "repeats": FormValue(.object(repeats)), "read": FormValue(readPages.sorted().map(ids)),
      ]))
  }

  private func ids(of position: Position) -> FormValue {
    let step = form.steps[position.step]
    return FormValue(members: [
      "step": FormValue(step.id), "item": step.repetition == nil ? nil : FormValue(position.item),
      "field": field(at: position).map { FormValue($0.id) },
    ])
  }
}
