/// The top-level keys of a form's answers, laid out flat for reading and writing rows by the thousand.
///
/// Going through the form's own objects costs a third of the time in reference counts.
package struct RowLayout: Sendable {
  struct Column: Sendable {

    /// Set if the key is one field's alone, as most are.
    let slot: Int?
    /// Whether that field's text or number goes into the result as it is.
    let isPlain: Bool
  }

  let keys: KeyTree
  let quotedKeys: QuotedKeys
  let columns: [Column]

  package init(_ form: CompiledForm) {
    keys = form.keys
    quotedKeys = QuotedKeys(keys.children.map(\.name))
    columns = keys.children.map { key in
      let field = key.fields.count == 1 ? key.fields[0] : nil
      return Column(
        slot: field?.slot,
        isPlain: field?.isOutput == true && field?.shape.isMoney == false)
    }
  }
}
