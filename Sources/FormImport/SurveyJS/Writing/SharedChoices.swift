import FormEngine

/// Gives a name to each list of choices that several questions have, so that it stands in the form once.
struct SharedChoices {
  private var lists: [FormValue.Member]
  private var ids = Identifiers()
  private var uses: [String: Int] = [:]
  private var names: [String: String] = [:]

  init(lists: FormValue) {
    self.lists = lists.members ?? []
    for list in self.lists { _ = ids.make(from: list.key) }
  }

  var written: FormValue? { lists.isEmpty ? nil : FormValue(.object(lists)) }

  mutating func sharing(in steps: FormValue) -> FormValue {
    _ = Self.mappingFields(in: steps) { field in
      if field["choices"].list != nil { uses[field["choices"].json, default: 0] += 1 }
      return field
    }
    return Self.mappingFields(in: steps) { field in
      let content = field["choices"].json
      guard uses[content, default: 0] > 1, let id = field["id"].string else { return field }
      let name = names[content] ?? ids.make(from: id + "_choices")
      if names.updateValue(name, forKey: content) == nil { lists.append(FormValue.Member(name, field["choices"])) }
      return field.with(["choices": FormValue(name)])
    }
  }

  private static func mappingFields(in steps: FormValue, _ change: (FormValue) -> FormValue) -> FormValue {
    FormValue(
      (steps.list ?? []).map { step in
        if let fields = step["fields"].list { return step.with(["fields": FormValue(fields.map(change))]) }
        guard !step["steps"].isBlank else { return step }
        return step.with(["steps": mappingFields(in: step["steps"], change)])
      })
  }
}
