/// The names of lists, items and answers in errors, such as `people[0].jobs[1].pay`.
extension AnswerSheet {
  func path(of list: ListID, in form: CompiledForm) -> String {
    path(form.steps[list.step].repetition?.path ?? "", within: list.parent, in: form)
  }

  func path(of field: Field, in item: ItemID, of form: CompiledForm) -> String {
    guard item != .form else { return field.path }
    return path(form.steps[field.owner].repetition?.isFlattened == true ? "" : field.path, within: item, in: form)
  }

  func path(_ name: String, within item: ItemID, in form: CompiledForm) -> String {
    guard item != .form else { return name }
    let own = "\(path(of: items.list(of: item), in: form))[\(items.place(of: item))]"
    return name.isEmpty ? own : own + "." + name
  }

  /// Every item of the repeat with this index, on the route or not, that lies within one item.
  func items(ownedBy owner: Int, within outer: ItemID, in form: CompiledForm) -> [ItemID] {
    guard owner >= 0, outer == .form || items.list(of: outer).step != owner else { return [outer] }
    return lists(of: form.steps[owner], within: outer, in: form).flatMap(items.items)
  }

  /// Every list of a repeat that lies within one item.
  func lists(of step: Step, within outer: ItemID, in form: CompiledForm) -> [ListID] {
    items(ownedBy: step.repetition?.outerOwner ?? -1, within: outer, in: form).map { ListID(step, in: $0) }
  }
}
