/// The functions of items, blocks and named lists.
extension TypeChecker {
  /// `count`, `filter`, `any` and `all` with a condition.
  mutating func test(_ list: Operand, with function: Function, where condition: Operand) -> Operand {
    let (items, type) = list.holder ?? (list.term, list.type)
    guard type != .unconstrained else { return list }
    guard type.element?.itemID != nil else {
      return fail(.typeMismatch, "a condition tests the items of a repeat, but this is \(type)", at: list.location)
    }
    let condition = require(condition, toBe: .boolean).term
    switch function {
    case .any: return Operand(names.sharing(.exists(items, where: condition)), .boolean, at: list.location)
    case .all: return Operand(names.sharing(.not(.exists(items, where: .not(condition)))), .boolean, at: list.location)
    default:
      var kept = Operand(names.sharing(.filter(items, where: condition)), type, at: list.location)
      kept.isInSight = list.isInSight
      return function == .count ? size(of: kept) : resolvingItems(kept)
    }
  }

  /// `has(home)`: whether any field of a block is.
  mutating func isAnswered(_ block: Operand) -> Operand {
    guard case .block(let path) = block.type else { return block }
    let binding = block.holder.flatMap(itemNames)?.bindings[path] ?? names[path]
    let tests = (binding?.members ?? []).map { Term.call(.has, [field($0, ofBlock: block, at: block.location).term]) }
    return Operand(.any(tests), .boolean, at: block.location)
  }

  func lookup(_ value: Operand, inList name: Operand) -> Operand {
    guard let text = name.constant?.text else {
      return fail(.typeMismatch, "lookup() needs a text in quotes here", at: name.location)
    }
    guard names.lists.values(named: text, at: name.location, findings: names.findings) != nil,
      let list = names.choices(from: FormValue(text))
    else { return Operand(.constant(.absent), .unconstrained, at: name.location) }
    guard value.type.unified(with: list.type) != nil else { return require(value, toBe: list.type) }
    let table = Dictionary(uniqueKeysWithValues: list.choices.map { ($0.value, $0.value) })
    return Operand(.lookup(value.term, table), list.type, meaning: .choice(list), at: name.location)
  }

  mutating func label(of choice: Operand) -> Operand {
    let type = choice.type.element ?? choice.type
    guard type.isChoosable else {
      return fail(.typeMismatch, "label() takes a choice, but this is \(choice.type)", at: choice.location)
    }
    let formulas = (choice.shape.choices?.choices ?? []).flatMap { $0.label?.formulas ?? [] }
    reads += formulas.flatMap(\.reads)
    let inserted = formulas.map(\.term) + (choice.shape.itemSource?.list.map { [$0.term] } ?? [])
    let shape = Shape(type: type, meaning: choice.shape.meaning)
    let term = Term.label(choice.term, inserting: inserted) { [link = names.link] value, evaluator in
      link.form.map { .text(Scope($0, evaluator: evaluator).formatter.display(value, as: shape)) } ?? .failed
    }
    return Operand(term, choice.type.element == nil ? .text : .list(.text), at: choice.location)
  }
}
