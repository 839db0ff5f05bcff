extension FormValue {
  /// Reads a JSON document of answers, of at most 8 MiB.
  ///
  /// ```swift
  /// try FormValue(json: #"{"amount": 19.90}"#)["amount"].decimal  // 19.9
  /// ```
  public init(json: String) throws(FormProblems) {
    try self.init(json: Array(json.utf8), limit: Limits.answersBytes, what: "the answers document")
  }

  /// Reads a JSON document in UTF-8, and refuses one of more than `limit` bytes.
  public init(utf8 bytes: some Sequence<UInt8>, limit: Int) throws(FormProblems) {
    try self.init(json: Array(bytes), limit: min(limit, Limits.draftBytes), what: "the document")
  }

  package init(json bytes: [UInt8], limit: Int, what: String) throws(FormProblems) {
    let (value, duplicates) = try JSONReader.read(bytes, limit: limit, what: what)
    guard duplicates.isEmpty else { throw FormProblems(SourceText(bytes: bytes).problems(from: duplicates)) }
    self = value
  }

  /// The value as compact JSON, sensitive answers included.
  public var json: String { JSONWriter.text(of: self, masksSensitive: false) }
}
