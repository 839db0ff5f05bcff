/// Expands the uses of blocks among a step's fields.
extension FieldLoader {
  package static let keysOfUse = ["id", "use", "label", "help", "when", "key", "renamedFrom"]

  func load(_ sources: [FormValue], into fields: inout [Field]) {
    for source in sources {
      if source.member("use") != nil {
        expand(source, into: &fields)
      } else if let field = load(source, offset: fields.count) {
        fields.append(field)
      }
    }
  }

  private func expand(_ source: FormValue, into fields: inout [Field]) {
    guard let (inner, sources) = loader(forUse: source), let path = inner.uses.last?.path else { return }
    let first = fields.count
    let outerUse = names.findings.use
    names.findings.use = path
    names.uses.append(Names.Use(path: path, ids: Set(sources.compactMap { $0["id"].string })))
    inner.load(sources, into: &fields)
    names.uses.removeLast()
    names.findings.use = outerUse
    let members = fields[first...].filter { $0.role != .note }.map(\.id)
    names.declare(
      path, as: Binding(slot: -1, shape: Shape(type: .block(path)), members: members), at: Location(source["id"]))
  }

  // Apart from `expand`, so that its locals are off the stack while blocks nest.
  @inline(never)
  private func loader(forUse source: FormValue) -> (FieldLoader, [FormValue])? {
    guard let object = ObjectReader(source, "a use of a block", names: names), let id = object.identifier() else {
      return nil
    }
    object.allow(Self.keysOfUse)
    guard let sources = block(namedIn: object) else {
      names.declare(
        path(of: id), as: Binding(slot: -1, shape: Shape(type: .unconstrained)), at: object.location(of: "id"))
      return nil
    }
    var inner = self
    inner.uses.append(
      BlockUse(
        path: path(of: id), label: object.text("label"), help: object.prose("help"),
        when: object.formula("when", .boolean)))
    inner.outerKey += object.key() ?? [id]
    inner.earlierPaths = earlierPaths(of: id, in: object)
    guard inner.outerKey.count <= Limits.nesting else {
      object.fail(.limit, "key", "its answers would be nested deeper than the limit of \(Limits.nesting) levels")
      return nil
    }
    return (inner, sources)
  }

  private func block(namedIn object: ObjectReader) -> [FormValue]? {
    guard let name = object.string("use") else { return nil }
    if !names.blocks.isDeclared(name) {
      let suggestion = names.findings.suggest(name, from: names.blocks.names) ?? "declare it under 'blocks'"
      object.fail(.unknownName, "use", "there is no block '\(name.clipped())'", suggestion: suggestion)
    }
    return names.blocks.fields(of: name)
  }
}
