import FormEngine

/// Some of the items of a repeat.
struct Items {
  var fragment: Fragment
  let repeated: SurveyNode
  /// Whether the fragment is a list, and not one item.
  var isSeveral = true
  /// While the repeat is being filled in, its list has only the earlier items. This is when the present one counts too.
  var includesPresent = Fragment.flag(false)
  /// Whether items after the present one could count.
  var needsLater = true
}

extension XPathTranslator {
  private static let index = Fragment("index", .number)

  static let placeAmongFiltered = Untranslatable(
    "uses position() after another predicate, other than as position() = n")

  func warnOfBarePlace() {
    warn("picks by a bare number, as XPath does; ODK Collect needs [position() = n], and reads a blank")
  }

  func position(of path: XPath?) throws(Untranslatable) -> Fragment {
    if case .row(_, let place) = focus, path == nil { return Fragment(ExactDecimal(place)) }
    guard case .path(let start, let steps) = path ?? .path(.context, []),
      let target = try nodes(from: start, steps)?.target
    else { throw Untranslatable("calls position() on what is no path") }
    guard target.type == .repeated else { return Fragment(constant: 1) }
    if target === tested.last ?? node.repeats.last { return Self.index }
    guard node.isWithin(target) else { throw Untranslatable("calls position() on a repeat that it is not in") }
    guard target === node else { return form.placeOfItem(in: target) }
    reading.readsOwnPlace = true
    return Self.index
  }

  func indexedRepeat(_ arguments: [XPath]) throws(Untranslatable) -> XPathValue {
    func target(_ argument: XPath) throws(Untranslatable) -> SurveyNode {
      guard case .path(let start, let steps) = argument, let target = try self.nodes(from: start, steps)?.target else {
        throw Untranslatable("calls indexed-repeat() on what is no question")
      }
      return target
    }
    var nodes = NodeSet(target: try target(arguments[0]))
    for place in stride(from: 1, to: arguments.count, by: 2) {
      let repeated = try target(arguments[place])
      guard repeated.type == .repeated, nodes.target.isWithin(repeated) else {
        throw Untranslatable(
          "calls indexed-repeat() on '\(nodes.target.name)', which is in no repeat '\(repeated.name)'")
      }
      nodes.places[repeated] = try value(of: arguments[place + 1]).truncated.fragment
    }
    guard let items = try items(in: nodes) else { return try value(ofOwn: nodes.target) }
    return try firstValue(of: nodes.target, in: items)
  }

  /// The items that a path goes through. It is `nil` if it stays in the items that the reader is in.
  func items(in nodes: NodeSet) throws(Untranslatable) -> Items? {
    var items: Items?
    var repeats = nodes.target.repeats
    if nodes.target.type == .repeated { repeats.append(nodes.target) }
    for repeated in repeats {
      let isOwn = node.repeats.contains(repeated) || tested.contains(repeated)
      let predicates = nodes.predicates[repeated] ?? []
      let meansAll = !predicates.isEmpty || nodes.reentered.contains(repeated) || nodes.places[repeated] != nil
      guard items != nil || !isOwn || meansAll else { continue }
      let list = items?.fragment.member(repeated.id, .list) ?? Fragment(repeated.id, .list, mayBeAbsent: true)
      var inner = Items(fragment: list, repeated: repeated)
      let isOpen = reading.isFillingIn(repeated)
      if items == nil, isOpen { inner.includesPresent = .flag(true) }
      var testing = self
      testing.isInPredicate = true
      for predicate in predicates {
        try testing.narrow(&inner, by: predicate, isFirst: inner.fragment.code == list.code)
      }
      if let place = nodes.places[repeated] { select(from: &inner, at: place, isFirstAtLeast: true) }
      if isOwn, inner.isSeveral, !isOpen {
        warn(
          "reads all items of its own repeat; ODK may leave an earlier item with the value from before the later ones")
      }
      let isComplete = isOpen && !inner.needsLater || reading.requireWhole(repeated, for: subject)
      guard isComplete || isOpen else { return Items(fragment: .absent(.list), repeated: repeated) }
      if inner.isSeveral || inner.includesPresent.constant != true { items = inner }
    }
    return items
  }

  private func narrow(_ items: inout Items, by predicate: XPath, isFirst: Bool) throws(Untranslatable) {
    let isOpen = items.includesPresent.constant != false
    if let (left, symbol, right) = predicate.binary, case .call("position", let arguments) = left,
      arguments.allSatisfy({ $0.isJust("") }), right.columns.isEmpty
    {
      let place = try value(of: right).truncated.fragment
      if symbol == "=" { return select(from: &items, at: place) }
      if isOpen, place.code == "index", ["<", "<=", "!="].contains(symbol) {
        items.needsLater = symbol == "!="
        items.includesPresent = .flag(symbol == "<=")
        return
      }
    }
    guard isFirst || !predicate.columns.contains("position()") else { throw Self.placeAmongFiltered }
    var inner = self
    inner.focus = .item(of: items.repeated)
    inner.tested.append(items.repeated)
    let value = try inner.value(of: predicate)
    if predicate.column != nil {
      warn("has a bare name as a predicate; ODK Collect needs a comparison, and finds no item")
    }
    if value.isNumber, predicate.columns.isEmpty {
      warnOfBarePlace()
      return select(from: &items, at: value.truncated.fragment)
    }
    items.fragment = items.fragment.call("filter", .list, value.truth)
    if isOpen { items.includesPresent = .all([items.includesPresent, value.truth]) }
  }

  /// - Parameters:
  ///   - given: Counted from 1.
  ///   - isFirstAtLeast: Whether a place that is blank or below 1 means the first item.
  private func select(from items: inout Items, at given: Fragment, isFirstAtLeast: Bool = false) {
    let isEarlier = given.code.hasPrefix("index - ") && String(given.code.dropFirst("index - ".count)).isDigits
    let mayBeBelowOne = given.number.map { $0 < ExactDecimal(1) } ?? !form.isPlaceOfItem(given)
    let place = isFirstAtLeast && mayBeBelowOne ? Fragment("max([1, \(given.code)])", .number) : given
    items.fragment = items.fragment.element(at: place.adding(-1), .whole)
    items.isSeveral = false
    guard items.includesPresent.constant != false else { return }
    items.includesPresent = place.code == "index" ? .flag(true) : Self.index.compared("==", place)
    items.needsLater = !isEarlier && place.code != "index" && place.number != ExactDecimal(1)
  }

  /// A question as it is read in one item. A constraint can read its own question in the earlier ones.
  func cell(of target: SurveyNode) -> XPathValue {
    if target === node, let answer { return answer }
    return reading.value(of: target, for: subject, mayBeInlined: false)
  }

  func firstValue(of target: SurveyNode, in items: Items) throws(Untranslatable) -> XPathValue {
    guard !target.type.isContainer else { throw Untranslatable("reads the \(target.subject.name) as one value") }
    var value = cell(of: target)
    guard value.fragment.constant == nil, items.fragment.constant == nil else { return .blank }
    var item = items.fragment
    var isPresent = items.includesPresent
    if items.isSeveral {
      item = item.element(at: Fragment(constant: 0), .whole)
      isPresent = .all([isPresent, item.isPresent.negated])
    }
    let theirs = item.member(form.column(holding: value.fragment, of: target), value.kind)
    value.fragment = .choosing([(isPresent, value.fragment)], otherwise: theirs)
    value.day = nil
    return value
  }
}
