extension FieldType {
  /// Choices put in order.
  public static let ranking = FieldType(rawValue: "ranking")
}

enum RankingField: FieldKind {
  static let type = FieldType.ranking
  static let options = MultichoiceField.options
  static let valueType = ValueType.number
  static let selection = Selection.several
  static let bounds = MultichoiceField.bounds

  static func read(_ given: FormValue, for field: Field, style: AnswerStyle, in scope: Scope) throws(Objection) -> Value
  {
    guard let list = try field.choices(toRead: given, in: scope) else { return .undecided }
    let ranked = try ChoiceReader(field: field, scope: scope, style: style, list: list).ranked(given)
    // A choice whose condition is unknown may not be on offer, and one that is exclusive stands alone.
    let due = list.choices.count { !$0.isExclusive && scope.test($0.when).isTrue }
    let standsAlone = ranked.elements.contains { list.choice(for: $0)?.isExclusive == true }
    if !field.rules.hasBounds, ranked.isPresent, !standsAlone, ranked.elements.count < due {
      throw Objection(.tooSmall, .rankAll, bound: due)
    }
    return ranked
  }

  static func entries(for value: Value, of field: Field, in scope: Scope) -> [String] {
    MultichoiceField.entries(for: value, of: field, in: scope)
  }

  static func schema(for rules: FieldRules) -> FormValue { MultichoiceField.schema(for: rules) }
}
