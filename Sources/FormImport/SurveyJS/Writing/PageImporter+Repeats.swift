import FormEngine

/// Dynamic panels and matrices.
extension PageImporter {
  func add(repeating question: QuestionImporter) {
    let name = question.key[0].caseless
    guard !context.asksNothing else { return context.scope.define(question.key, as: Fragment(constant: .blank)) }
    guard let earlier = context.scope.repeats[name] else { return add(ownList: question, shown: question.shown) }
    add(question, sharing: earlier, named: name)
  }

  /// Lists that share a value are one list, so this one asks more about the items of the first.
  private func add(_ question: QuestionImporter, sharing earlier: Symbols.Repeat, named name: String) {
    let list = DynamicList(question)
    let join = Outline(step: list.step(when: question.shown).with(["repeat": ["each": FormValue(earlier.id)]]))
    join.step.set("key", to: nil)
    let item = read(list, into: join, knowing: earlier.item)
    context.scope.repeats[name]?.item = item
    guard !join.entries.isEmpty else { return }
    let isAlwaysShown = join.step["when"].isBlank && context.enclosing.constant == true
    context.scope.repeats[name]?.outline = isAlwaysShown ? join : earlier.outline
    outline.add(join)
    if list.canGrow {
      context.warn(question.owner, "shares its items with an earlier list; they can be added only there")
    }
    guard earlier.condition != "true", earlier.condition != Fragment.all([context.enclosing, question.shown]).code
    else { return }
    let shared = context.scope
    add(ownList: question, shown: .all([question.shown, Fragment(earlier.id, .whole).isPresent.negated]))
    context.scope = shared
    context.warn(
      question.owner, "shares its value with a list that can be hidden; expressions read only that one's items")
  }

  private func add(ownList question: QuestionImporter, shown: Fragment) {
    let list = DynamicList(question)
    let repeating = Outline(step: list.step(when: shown).with(["repeat": [:]]))
    let count = list.count
    let item = read(list, into: repeating, knowing: Symbols(listID: repeating.step["id"].string))
    guard !repeating.entries.isEmpty, let id = repeating.step["id"].string else {
      context.scope.define(question.key, as: Fragment(constant: .blank))
      return context.warn(question.owner, "has nothing to ask; it is left out")
    }
    repeating.step.set("repeat", to: list.length(count: count, fields: repeating.fields).with(repeating.step["repeat"]))
    let whole = Fragment(id, .whole)
    let condition = Fragment.all([context.enclosing, shown]).code
    context.scope.define(question.key, as: whole)
    context.scope.repeats[question.key[0].caseless] = Symbols.Repeat(
      id: id, item: item, outline: repeating, condition: condition)
    context.answers.append(whole.isPresent)
    for check in list.checks(on: whole, fields: repeating.fields) { repeating.step.append(check, to: "checks") }
    outline.add(repeating)
    outline.add(question.totals())
  }

  /// Reads the questions of one item, and returns their names.
  private func read(_ list: DynamicList, into repeating: Outline, knowing known: Symbols) -> Symbols {
    let question = list.question
    let answers = context.answers
    context.known.scopes.append(known)
    fill(repeating, shown: question.shown) {
      var inItem = question
      inItem.shown = .flag(true)
      outline.add(inItem.note(question.text("templateDescription", as: .markdown), id: question.key[0] + "_text"))
      add(elementsOf: ["elements": FormValue(list.elements)], owner: question.owner, shown: .flag(true), inherited: [:])
    }
    var settings = FormValue(members: ["label": question.text("templateTitle") ?? question.text("templateTabTitle")])
    let ownsItems = repeating.step["repeat"]["each"].isBlank
    if ownsItems {
      let addLabel = question.text("addPanelText") ?? question.text("panelAddText") ?? question.text("addRowText")
      settings.set("addLabel", to: addLabel)
      let uniques = list.uniqueNames.compactMap { context.scope.values[$0.caseless] }.filter(\.code.isIdentifier)
      settings.set("unique", to: uniques.first.map { [FormValue($0.code)] })
      // `unique` holds one rule, so any further one is a check against the earlier items.
      repeating.entries += uniques.dropFirst().map { .check(Self.uniqueness(of: $0, inList: known.listID ?? "")) }
    }
    repeating.step.set("repeat", to: repeating.step["repeat"].with(settings))
    context.answers = answers
    return context.known.scopes.removeLast()
  }

  private static func uniqueness(of cell: Fragment, inList id: String) -> FormValue {
    let isTaken = cell.compared("in", Fragment(id, .whole).member(cell.code, .list))
    return .check(isTaken.negated, message: "Another item already has this answer")
  }
}

extension Outline {
  /// Its fields, with those of its plain groups.
  fileprivate var fields: [FormValue] {
    entries.flatMap { entry -> [FormValue] in
      switch entry {
      case .fields(let run): run.fields
      case .outline(let inner) where !inner.isRepeat: inner.fields
      default: []
      }
    }
  }
}
