extension FormSource {
  /// Reads a form file's bytes.
  init(_ bytes: [UInt8]) throws(FormProblems) {
    let file = try JSONReader.read(bytes, limit: Limits.formBytes, what: "the form")
    let steps = (file.value["steps"].list ?? []).map(StepDeclaration.init(source:))
    self.init(
      text: SourceText(bytes: bytes), header: file.value, steps: steps, insertedIDs: [], duplicates: file.duplicates)
  }
}
