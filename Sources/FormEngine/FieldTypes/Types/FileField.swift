extension FieldType {
  /// A document or a picture, as a description that the host makes with ``FileDigest``.
  public static let file = FieldType(rawValue: "file")
}

enum FileField: FieldKind {
  static let type = FieldType.file
  static let options = ["accept", "maxBytes"]
  static let valueType = ValueType.file
  static let appearances: [FormQuestion.Appearance] = [.signature]

  static func hint(for rules: FieldRules, in wording: Wording) -> String? {
    let size = wording.format(bytes: rules.maxBytes)
    return wording.say(rules.extensions.isEmpty ? .hintFile : .hintFileKinds, size, kinds(in: rules))
  }

  private static func kinds(in rules: FieldRules) -> String { rules.extensions.joined(separator: ", ").uppercased() }

  static func read(_ given: FormValue, for field: Field, style: AnswerStyle, in scope: Scope) throws(Objection) -> Value
  {
    var description = given
    if let text = given.string, let disk = scope.disk {
      description = try open(
        style == .prompt ? disk.path(typedAs: text.trimmed) : text, on: disk, for: field, in: scope)
    }
    let file = try file(describedBy: description)
    let name = file.part("name").text ?? ""
    try admit(name: name, size: file.part("size").number?.integer ?? 0, to: field, in: scope)
    if let belied = FileSignature.extension(of: name, beliedBy: file.part("type").text ?? "") {
      throw Objection(.invalid, .fileBeliesName, belied.uppercased())
    }
    return file
  }

  /// Refuses a file for what is known before it is read.
  static func admit(name: String, size: Int, to field: Field, in scope: Scope) throws(Objection) {
    let rules = field.rules
    guard rules.extensions.isEmpty || rules.extensions.contains(where: { FileSignature.name(name, has: $0) }) else {
      throw Objection(.invalid, .fileNotAccepted, kinds(in: rules))
    }
    guard size <= rules.maxBytes else {
      let limit = scope.wording.format(bytes: rules.maxBytes)
      throw Objection(.tooLarge, .fileTooLarge, bound: FormValue(rules.maxBytes), shownAs: limit)
    }
  }

  private static func open(_ path: String, on disk: any Disk, for field: Field, in scope: Scope) throws(Objection)
    -> FormValue
  {
    let shown = field.isSensitive ? .mask : path.clipped(to: 200)
    switch disk.file(at: path, readingAtMost: field.rules.maxBytes) {
    case .file(let description): return description
    case .missing: throw Objection(.invalid, .pathMissing, shown)
    case .notAFile: throw Objection(.invalid, .pathNotFile, shown)
    case .unreadable(let reason): throw Objection(.invalid, .fileUnreadable, shown, reason)
    case .tooLarge(let size):
      try admit(name: path, size: size, to: field, in: scope)
      throw Objection(.invalid, .notFile)
    }
  }

  private static func file(describedBy given: FormValue) throws(Objection) -> Value {
    func text(_ key: String) -> String? { given[key].string.flatMap { (1...4096).contains($0.utf8.count) ? $0 : nil } }
    guard let name = text("name"), let size = given["size"].int, size >= 0, let type = text("type"),
      let digest = text("sha256"), digest.utf8.count == 64, digest.allSatisfy({ $0.isASCII && $0.isHexDigit }),
      given.keys?.count == (text("path") == nil ? 4 : 5)
    else { throw Objection(.invalid, .notFile) }
    var parts = [
      Value.Part("name", .text(name)), Value.Part("size", Value(size)), Value.Part("type", .text(type)),
      Value.Part("sha256", .text(digest.lowercased())),
    ]
    if let path = text("path") { parts.append(Value.Part("path", .text(path))) }
    return .record(parts)
  }

  static func entries(for value: Value, of field: Field, in scope: Scope) -> [String] {
    [value.part("path").text ?? value.part("name").text ?? ""]
  }

  static func schema(for rules: FieldRules) -> FormValue {
    let text: FormValue = ["type": "string", "minLength": 1]
    return [
      "type": "object",
      "properties": [
        "name": text, "size": ["type": "integer", "minimum": 0, "maximum": FormValue(rules.maxBytes)], "type": text,
        "sha256": ["type": "string", "pattern": "^[0-9a-f]{64}$"], "path": text,
      ],
      "required": ["name", "size", "type", "sha256"], "additionalProperties": false,
    ]
  }
}
