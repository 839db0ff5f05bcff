/// Resolves names, and what follows a dot.
extension TypeChecker {
  /// The item that a condition is testing. It has no names after a fault.
  struct Tested {
    let item: ItemNames?
    let isInSight: Bool
  }

  mutating func beginTesting(_ list: Operand) {
    tested.append(Tested(item: (list.holder?.type ?? list.type).itemID.flatMap(names.item), isInSight: list.isInSight))
  }

  mutating func name(_ name: String, at location: Location) -> Operand {
    for (depth, tested) in tested.reversed().enumerated() {
      guard let item = tested.item else { return Operand(.constant(.absent), .unconstrained, at: location) }
      var operand = Operand(.tested(depth: depth), .item(item.id), at: location)
      operand.isInSight = tested.isInSight
      if name == "index" { return Operand(.part(operand.term, name), .number, at: location) }
      if item.bindings[name]?.isNote == false { return column(name, of: operand, with: item, at: location) }
    }
    return bound(names.path(of: name), at: location)
  }

  private mutating func bound(_ path: String, at location: Location) -> Operand {
    guard let binding = names[path] else {
      let (message, suggestion) = names.explainUnknown(path)
      return fail(.unknownName, message, at: location, suggestion: suggestion)
    }
    guard binding.slot >= 0 else { return Operand(.constant(.absent), binding.shape.type, at: location) }
    note(binding)
    var operand = Operand(.slot(binding.slot), binding.shape.type, meaning: binding.shape.meaning, at: location)
    operand.isInSight = true
    if let source = binding.shape.itemSource { operand.shape.meaning = .item(findingInSight(source)) }
    return resolvingItems(operand)
  }

  private mutating func note(_ binding: Binding) {
    reads.append(binding.slot)
    secrecy = max(secrecy, binding.shape.secrecy)
    names.noteReading(of: binding.slot)
  }

  /// A chosen item is read from its list as that is here, with what later steps have added to it.
  private mutating func findingInSight(_ source: ItemSource) -> ItemSource {
    var source = source
    source.list = nil
    if let binding = names[source.id] {
      note(binding)
      source.list = (.slot(binding.slot), binding.shape.type)
    }
    return source
  }

  /// A flattened repeat reads as its values. One that is still being declared fits anywhere, until the next reading.
  mutating func resolvingItems(_ operand: Operand) -> Operand {
    guard let id = operand.type.itemID else { return operand }
    guard let item = names.item(id) else { return Operand(.constant(.absent), .unconstrained, at: operand.location) }
    guard let only = item.flattened else { return operand }
    var values = column(only, of: operand, with: item, at: operand.location)
    values.holder = (operand.term, operand.type)
    return values
  }

  mutating func member(_ name: String, of operand: Operand, at location: Location) -> Operand {
    if operand.type == .unconstrained { return operand }
    if case .block(let path) = operand.type { return field(path + "." + name, ofBlock: operand, at: location) }
    if let source = operand.shape.itemSource {
      return member(name, of: chosenItems(operand, from: source), at: location)
    }
    let isList = operand.type.element != nil
    if let choices = operand.shape.choices, let table = choices.data(named: name) {
      let type = ValueType(common: table.values)
      return Operand(.lookup(operand.term, table), isList ? .list(type) : type, at: operand.location)
    }
    let parts = (operand.type.element ?? operand.type).parts
    if let type = parts.first(where: { $0.key == name })?.value {
      return Operand(.part(operand.term, name), isList ? .list(type) : type, at: operand.location)
    }
    if let item = operand.type.itemID.flatMap(names.item) { return column(name, of: operand, with: item, at: location) }
    if names.items.values.contains(where: { $0.flattened == name })
      || operand.holder?.type.itemID.flatMap(names.item)?.flattened == name
    {
      return operand
    }
    let holder = operand.shape.choices == nil ? "\(operand.type)" : "the data of these choices"
    let known = operand.shape.choices?.choices.flatMap { $0.data.map(\.key) } ?? parts.map(\.key)
    return fail(
      .unknownName, "there is no '\(name)' in \(holder)", at: location,
      suggestion: names.findings.suggest(name, from: Set(known).sorted()))
  }

  private func chosenItems(_ places: Operand, from source: ItemSource) -> Operand {
    guard let list = source.list, let item = list.type.element, item.itemID.flatMap(names.item) != nil else {
      return fail(
        .unknownName, "the list '\(source.id)' that this was chosen from is out of sight here", at: places.location,
        suggestion: "compute what you need in a field beside the choice")
    }
    var items = Operand(
      .chosen(from: list.term, at: places.term), places.type.element == nil ? item : .list(item), at: places.location)
    items.isInSight = source.isTopLevel || places.isInSight
    return items
  }

  mutating func field(_ path: String, ofBlock block: Operand, at location: Location) -> Operand {
    guard let holder = block.holder, let item = itemNames(of: holder) else { return bound(path, at: location) }
    var items = Operand(holder.term, holder.type, at: block.location)
    items.isInSight = block.isInSight
    return column(path, of: items, with: item, at: location)
  }

  func itemNames(of holder: (term: Term, type: ValueType)) -> ItemNames? {
    if case .tested(let depth) = holder.term { return tested[tested.count - 1 - depth].item }
    return holder.type.itemID.flatMap(names.item)
  }

  /// One field or inner list of an item, or of every item in a list.
  private mutating func column(_ path: String, of items: Operand, with item: ItemNames, at location: Location)
    -> Operand
  {
    guard let binding = item.bindings[path], !binding.isNote else { return refuse(path, in: item, at: location) }
    secrecy = max(secrecy, binding.shape.secrecy)
    var result = Operand(
      .column(items.term, binding.column), binding.shape.type, meaning: binding.shape.meaning, at: items.location)
    guard binding.column >= 0 else {
      result.term = .constant(.absent)
      result.holder = (items.term, items.type)
      result.isInSight = items.isInSight
      return result
    }
    if let source = binding.shape.itemSource {
      result.shape.meaning = .item(finding(source, around: items, with: item))
    }
    if items.type.element != nil {
      // Inner lists are run together, while a multiple choice stays a list within the list.
      let isRepeat = binding.shape.type.itemID != nil
      result.term = names.sharing(isRepeat ? .concatenated(result.term) : result.term)
      if !isRepeat { result.shape.type = .list(result.type) }
    }
    return resolvingItems(result)
  }

  /// Finds the list that a field of these items chose from: in the item itself, or else around it.
  private mutating func finding(_ source: ItemSource, around items: Operand, with item: ItemNames) -> ItemSource {
    var source = source
    source.list = nil
    guard let inner = item.bindings[source.id] else {
      return source.isTopLevel || items.isInSight ? findingInSight(source) : source
    }
    if items.type.element == nil { source.list = (.column(items.term, inner.column), inner.shape.type) }
    return source
  }

  private func refuse(_ path: String, in item: ItemNames, at location: Location) -> Operand {
    let suggestion = names.findings.suggest(path, from: item.bindings.filter { !$0.value.isNote }.keys.sorted())
    let later = names.isDeclaredSomewhere(path) && names[path] == nil ? " at this point" : ""
    return fail(.unknownName, "'\(item.id)' has no field '\(path)'" + later, at: location, suggestion: suggestion)
  }

  func refuseBlock(_ block: Operand) -> Operand {
    fail(
      .typeMismatch, "\(block.type) has no value of its own", at: block.location, suggestion: "name one of its fields")
  }
}
