extension FieldType {
  /// The path of a file or a folder, as text.
  public static let path = FieldType(rawValue: "path")
}

enum PathField: FieldKind {
  static let type = FieldType.path
  static let options = ["kind", "exists"]

  static func read(_ given: FormValue, for field: Field, style: AnswerStyle, in scope: Scope) throws(Objection) -> Value
  {
    let text = try given.line()
    guard let disk = scope.disk else { return .text(text) }
    let path = style == .prompt ? disk.path(typedAs: text) : text
    let shown = field.isSensitive ? .mask : path.clipped(to: 200)
    guard let found = disk.kind(at: path) else {
      if field.rules.exists == true { throw Objection(.invalid, .pathMissing, shown) }
      return .text(path)
    }
    if field.rules.exists == false { throw Objection(.invalid, .pathTaken, shown) }
    if let wanted = field.rules.pathKind, wanted != found {
      throw Objection(.invalid, wanted == .file ? .pathNotFile : .pathNotFolder, shown)
    }
    return .text(path)
  }

  static func schema(for rules: FieldRules) -> FormValue { TextField.schema(for: rules) }

  static func samples(avoiding taken: Set<String>) -> [String]? { (1...3).map { "example/\($0)" } }
}
