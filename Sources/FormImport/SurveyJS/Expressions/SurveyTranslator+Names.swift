import FormEngine

extension SurveyTranslator {
  private static let itemPrefixes = ["panel", "row", "prevpanel", "parentpanel", "prevrow", "nextpanel", "nextrow"]
  private static let deepestRereading = 3
  /// What reading an expression again takes from the budget, besides its own bytes.
  private static let costOfRereading = 100

  func resolve(_ written: String) throws(Untranslatable) -> Fragment {
    let name = written.caseless
    if var fragment = lookUp(name) {
      fragment.name = written
      warnOfDifferences(inReading: written)
      return fragment
    }
    if name.hasSuffix(".length"), let list = lookUp(String(name.dropLast(".length".count))) {
      guard list.constant == nil else { return Fragment(constant: 0) }
      if list.kind == .text { return list.call("size", .number).orZero }
      return Fragment("size(\(list.code))", .number)
    }
    if let fragment = valueAheadOfItsField(name) { return fragment }
    let root = String(name.prefix { $0 != "." && $0 != "[" })
    let isDeclared = context.declared.contains(name) || context.declared.contains(root)
    let isInItem = Self.itemPrefixes.contains(root) && name != root
    if context.known.displays.contains(root) {
      warn("reads {\(written)}, which only shows something and never has an answer; it reads as empty", as: .fault)
    } else if context.isDefined(root) {
      warn("reads {\(written)}, which that question does not have; it reads as empty")
    } else if isDeclared || isInItem {
      try noteLater(written)
    } else if !context.asksNothing {
      return context.input(named: written, for: owner)
    }
    return Fragment(constant: .blank)
  }

  private func noteLater(_ written: String) throws(Untranslatable) {
    switch later {
    case .refuse: throw Untranslatable("reads a question that is not answered yet at that point")
    case .isEmptyAnyway: break
    case .showNothing, .changesOnlyLooks: context.warn(owner, "a later answer in a text or its condition", as: .looks)
    case .readAsEmpty:
      context.warn(
        owner.narrowed(to: "through {\(written)},", at: .unknown),
        "reads a question that is not answered yet at that point; it reads as empty")
    }
  }

  private func warn(_ cause: String, as kind: ImportWarning.Kind = .change) {
    if later == .showNothing { return context.warn(owner, "a name in a text that has no value", as: .looks) }
    context.warn(owner, cause, as: kind)
  }

  private func warnOfDifferences(inReading written: String) {
    guard later != .showNothing else { return }
    if let condition = context.known.defaultsApply[written.caseless], !context.enclosing.code.includes(condition) {
      warn("reads {\(written)}, which has a default; while that question is hidden, it reads as empty")
    }
    if context.known.othersAsValues.contains(written.caseless) {
      warn("reads {\(written)}, whose value may be the other text; here it reads as 'other' then")
    }
  }

  func lookUp(_ name: String) -> Fragment? {
    if let tested { return tested.lookUp(name) ?? context.known.scopes[0].lookUp(name) }
    if let fragment = context.known.scopes[0].lookUp(name) { return fragment }
    guard context.isInRepeat else { return nil }
    let index = Fragment("index", .number)
    // A text counts panels from 1, and an expression from 0.
    if name == "panelindex" || name == "visiblepanelindex" {
      return later == .showNothing ? index : index.adding(-1)
    }
    if name == "rowindex" || name == "visiblerowindex" { return index }
    if name.hasPrefix("prevpanel.") || name.hasPrefix("prevrow."), let id = context.scope.listID {
      let previous = Fragment(id, .whole).element(at: index.adding(-2), .whole)
      return context.scope.lookUp(String(name.drop { $0 != "." }.dropFirst()), in: previous)
    }
    return scope(of: name).flatMap { $0.symbols.lookUp($0.name) }
  }

  /// The level that a name such as `panel.age` is at, and its name there.
  func scope(of name: String) -> (symbols: Symbols, name: String)? {
    let scopes = context.known.scopes
    let parts = name.split(separator: ".", maxSplits: 1).map(String.init)
    guard parts.count == 2, let outward = ["panel": 1, "row": 1, "parentpanel": 2][parts[0]] else {
      return (scopes[0], name)
    }
    // In a row of a matrix that is in a panel, `panel` is the level around.
    let candidates = scopes.dropFirst().dropLast(outward - 1).reversed()
    let root = String(parts[1].prefix { $0 != "[" })
    return candidates.first { $0.values[parts[1]] != nil || $0.values[root] != nil }.map { ($0, parts[1]) }
  }

  /// A calculated value that is read before it has a field, as its own expression on the answers so far.
  private func valueAheadOfItsField(_ name: String) -> Fragment? {
    guard context.rereading.depth < Self.deepestRereading, context.rereading.budget > 0,
      let element = context.known.awaited.removeValue(forKey: name)
    else { return nil }
    context.rereading.budget -= Self.costOfRereading + (element["expression"].spelling ?? "").utf8.count
    context.rereading.depth += 1
    defer {
      context.known.awaited[name] = element
      context.rereading.depth -= 1
    }
    return context.expression(
      "expression", of: element, owner: owner.narrowed(to: "through {\(name)}", at: .unknown), later: later,
      otherwise: "it reads as empty")
  }
}
