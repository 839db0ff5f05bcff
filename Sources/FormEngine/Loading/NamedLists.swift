/// A form's `lists`, and the host's replacements for them.
struct NamedLists {
  let replacements: [String: FormSource.Replacement]
  fileprivate var sources: [String: [FormValue]] = [:]
  /// Lists with no expressions in them mean the same everywhere, so they are read once.
  fileprivate var constant: [String: ChoiceList] = [:]
  fileprivate var unread: Set<String> = []
  /// The lists that are being read, which `lookup()` must not lead back to.
  fileprivate var open: Set<String> = []

  init(replacements: [String: FormSource.Replacement]) { self.replacements = replacements }

  mutating func declare(_ members: [FormValue.Member], findings: Findings) {
    for member in members {
      if member.value.list == nil {
        findings.add(.invalidValue, "'\(member.key)' must be a list of choices", at: Location(member.value))
      }
      sources[member.key] = member.value.list ?? []
      unread.insert(member.key)
    }
  }

  fileprivate func source(named name: String, at location: Location, findings: Findings) -> [FormValue]? {
    if let source = sources[name] { return source }
    let suggestion = findings.suggest(name, from: sources.keys.sorted()) ?? "declare it under 'lists'"
    findings.add(.unknownName, "there is no list '\(name.clipped())'", at: location, suggestion: suggestion)
    return nil
  }

  func values(named name: String, at location: Location, findings: Findings) -> [Value]? {
    source(named: name, at: location, findings: findings).map { own in
      (replacements[name]?.choices ?? own).compactMap { Value(scalar: $0.member("value") ?? $0) }
    }
  }
}

extension Names {
  /// The choices that a field gives in place, or by the name of a list.
  func choices(from source: FormValue) -> ChoiceList? {
    if let list = source.list { return ChoiceLoader(names: self).load(list) }
    guard let name = source.string else {
      findings.add(.invalidValue, "'choices' must be a list, or the name of one", at: Location(source))
      return nil
    }
    if let list = lists.constant[name] { return list }
    guard let own = lists.source(named: name, at: Location(source), findings: findings) else { return nil }
    guard lists.open.isEmpty || lists.open.count < 4 && !lists.open.contains(name) else {
      findings.add(
        .invalidValue, "the list '\(name.clipped())' is looked up from inside itself, or through too many others",
        at: Location(source))
      return nil
    }
    lists.open.insert(name)
    defer { lists.open.remove(name) }
    var list = ChoiceLoader(names: self).load(own)
    if let replacement = lists.replacements[name] {
      list = ChoiceLoader(names: self, isLiteral: replacement.isLiteral).load(replacement.choices, replacing: list)
    }
    lists.unread.remove(name)
    if list.conditions.isEmpty, !FormValue(lists.replacements[name]?.choices ?? own).json.includes("{{") {
      lists.constant[name] = list
    }
    return list
  }

  func readUnusedLists() {
    for name in lists.unread.sorted() { _ = choices(from: FormValue(name)) }
  }
}
