/// What a form is compiled from, kept so that a host can derive another form from it.
package struct FormSource: Sendable {
  /// A host's choices for one of the form's named lists.
  struct Replacement: Sendable {
    let choices: [FormValue]
    /// Whether its labels and help are data, and so never templates.
    let isLiteral: Bool
  }

  package var text = SourceText(bytes: [])
  package var header: FormValue
  var steps: [any FormStep]
  /// In a form from a file, the ids of the steps that a host has inserted.
  var insertedIDs: Set<String>?
  /// The steps that a host has inserted inside groups, by the id of the step before.
  var innerInsertions: [String: [any FormStep]] = [:]
  var duplicates: [Finding] = []
  var replacedLists: [String: Replacement] = [:]
  /// The `verify` that the host has given fields, by their ids.
  var verified: [String: FormValue] = [:]
  /// Which of the form and its inputs were given `options` that are no object.
  var ownersOfUnreadableOptions: [String] = []
}

extension FormSource {
  /// The blocks that no step uses, even through another block. Loading has not looked inside them.
  package var unusedBlocks: [FormValue.Member] {
    let blocks = header["blocks"]
    var used: Set<String> = []
    var pending = steps.map(\.declaration.source)
    while let part = pending.popLast() {
      pending += (part["steps"].list ?? []) + (part["fields"].list ?? [])
      if let name = part["use"].string, used.insert(name).inserted { pending += blocks[name].list ?? [] }
    }
    return (blocks.members ?? []).filter { !used.contains($0.key) }
  }
}
