import FormEngine

/// The questions that a path leads to: one, or one in each of several items.
struct NodeSet {
  var target: SurveyNode
  /// The predicates on each repeat along the way.
  var predicates: [SurveyNode: [XPath]] = [:]
  /// The places that `indexed-repeat()` gives.
  var places: [SurveyNode: Fragment] = [:]
  /// The repeats that the path has left and entered again, which makes it mean all their items.
  var reentered: Set<SurveyNode> = []
  /// The predicates on the question itself.
  var conditions: [XPath] = []
}

extension XPathTranslator {
  /// What a path gives where one value is wanted.
  func firstValue(from start: XPath.Start, _ steps: [XPath.Step]) throws(Untranslatable) -> XPathValue {
    if case .row(let row, _) = focus, start == .context {
      guard let column = XPath.path(start, steps).column else {
        throw Untranslatable("has a path that leads out of its list")
      }
      return XPathValue(.text(row.text(under: column)))
    }
    if case .instance(let name) = start { return try firstValue(in: try rows(ofInstance: name, steps)) }
    guard let nodes = try nodes(from: start, steps) else { return .blank }
    guard nodes.conditions.isEmpty else { throw Untranslatable("has a predicate on what is no repeat") }
    if nodes.target.repeats.contains(where: { !tested.contains($0) }) { warnOfReferenceInPredicate(start) }
    guard let items = try items(in: nodes) else { return try value(ofOwn: nodes.target) }
    if items.isSeveral, nodes.predicates.isEmpty {
      warn("reads ${\(nodes.target.name)} outside its repeat, which stops ODK; here it is the first item's")
    }
    return try firstValue(of: nodes.target, in: items)
  }

  func warnOfReferenceInPredicate(_ start: XPath.Start) {
    guard isInPredicate, case .reference = start else { return }
    warn(
      "reads a repeat from inside a predicate, where ODK Collect may read another item; a calculate outside it is safe")
  }

  /// It is `nil` if the path reads as blank.
  func nodes(from start: XPath.Start, _ steps: [XPath.Step]) throws(Untranslatable) -> NodeSet? {
    var steps = steps[...]
    var nodes = NodeSet(target: node)
    switch start {
    case .reference(let name):
      guard !name.hasPrefix("last-saved#") else {
        warn("reads the last form that was saved, which is not kept here; it reads as blank")
        return nil
      }
      nodes.target = try self.node(named: name)
    case .root:
      nodes.target = form.tree.root
      steps = steps.dropFirst()
    case .context: if case .item(let repeated) = focus { nodes.target = repeated }
    case .current: break
    case .instance: throw Untranslatable("uses instance() in a way that has no counterpart here")
    }
    for step in steps {
      let next: SurveyNode? =
        switch step.name {
        case ".": nodes.target
        case "..": nodes.target.parent
        default: nodes.target.child(named: step.name)
        }
      guard let next else {
        warn(
          "has a path to '\(step.name.clipped())', which is not there; it reads as blank",
          as: step.name == "meta" ? .change : .fault)
        return nil
      }
      if next.type == .repeated, next.parent === nodes.target, start != .root { nodes.reentered.insert(next) }
      nodes.target = next
      guard !step.predicates.isEmpty else { continue }
      if next.type == .repeated {
        nodes.predicates[next, default: []] += step.predicates
      } else {
        nodes.conditions += step.predicates
      }
    }
    let isOwn = start == .current || start == .reference(nodes.target.name)
    if isOwn, let shadowing = tested.first(where: { node.isWithin($0) && nodes.target.isWithin($0) }) {
      throw Untranslatable("compares the items of '\(shadowing.name)' with the one that it is in")
    }
    return nodes
  }

  func node(named name: String) throws(Untranslatable) -> SurveyNode {
    let named = form.tree.nodes(named: name)
    guard named.count <= 1 else {
      throw Untranslatable("reads ${\(name.clipped())}, which is the name of several rows")
    }
    guard let found = named.first else {
      let nearest = form.name(near: name, in: form.tree.names)
      throw Untranslatable(
        "reads ${\(name.clipped())}, which no row is called" + (nearest.map { " (did you mean '\($0)'?)" } ?? ""))
    }
    return found
  }

  /// A question outside any repeat, or in the item that is being filled in or tested.
  func value(ofOwn target: SurveyNode) throws(Untranslatable) -> XPathValue {
    if target === node, let answer, tested.isEmpty { return answer }
    guard !target.type.isContainer else { throw Untranslatable("reads the \(target.subject.name) as one value") }
    if isAtOpening, !target.isComputed {
      if target.row.origin < node.row.origin, let usual = target.row["default"] {
        return reading.dynamicDefault(of: target) ?? XPathValue(.text(usual.text))
      }
      warn("reads an answer, but ODK works it out before there are any; that reads as blank", as: .fault)
      return .blank
    }
    var value = reading.value(of: target, for: subject, mayBeInlined: tested.isEmpty)
    if value.fragment.constant == nil, !form.applies(target, wherever: node) { value.fragment.mayBeAbsent = true }
    return value
  }
}

extension XPath.Step {
  static func path(to node: SurveyNode, from container: SurveyNode) -> [XPath.Step] {
    ([node] + node.ancestors).prefix { $0 !== container }.reversed().map { XPath.Step(name: $0.name) }
  }
}
