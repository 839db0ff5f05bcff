extension FormDefinition {
  /// The form as the text of a form file, with the steps, lists and verifications that a host has added.
  ///
  /// - Throws: A problem for each step that has Swift code of its own, which no file can hold.
  public func json() throws(FormProblems) -> String {
    guard obstaclesToWriting.isEmpty else { throw FormProblems(messages: obstaclesToWriting) }
    var document = compiled.source.header
    if document["inputs"] == [] { document.set("inputs", to: nil) }
    var lists = document["lists"]
    for (name, replacement) in compiled.source.replacedLists {
      lists.set(name, to: FormValue(replacement.choices.map { replacement.isLiteral ? $0.withPlainTexts : $0 }))
      document.set("lists", to: lists)
    }
    document.set("steps", to: FormValue(compiled.topSteps.map(source)))
    return JSONWriter.indented(document, width: 100)
  }

  private var obstaclesToWriting: [String] {
    let withCode = compiled.steps.filter { ($0.host as? StepDeclaration)?.computed.isEmpty != true }
    let inBlocks = compiled.source.verified.keys.filter { $0.includes(".") }.sorted()
    return withCode.map { "the step '\($0.id)' has Swift code, which JSON cannot hold" }
      + inBlocks.map { "'\($0)' is verified in one use of a block, and a file can say so only for all its uses" }
  }

  private func source(of step: Step) -> FormValue {
    var source = step.host.declaration.source
    if !step.children.isEmpty { source.set("steps", to: FormValue(step.children.map(self.source))) }
    guard var fields = source["fields"].list else { return source }
    for index in fields.indices {
      if let rule = compiled.source.verified[fields[index]["id"].string ?? ""] { fields[index].set("verify", to: rule) }
    }
    source.set("fields", to: FormValue(fields))
    return source
  }
}

extension FormValue {
  /// A choice whose label and help mean the same as templates that they meant as data.
  fileprivate var withPlainTexts: FormValue {
    var choice = self
    for key in ["label", "help"] {
      if let text = self[key].string {
        choice.set(key, to: .plain(text))
      } else if let texts = self[key].members {
        choice.set(key, to: FormValue(.object(texts.map { Member($0.key, .plain($0.value.string ?? "")) })))
      }
    }
    return choice
  }
}
