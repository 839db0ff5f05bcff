import FormEngine

/// One column of a table, which knows what its question makes of a cell.
struct TableColumn: Sendable {
  /// What a cell that shows 15% is to a question that takes a number.
  private enum PercentageReading { case figure, share, unclear }

  let title: String
  /// It is `nil` for a column that is ignored or has no title.
  private(set) var path: AnswerPath?
  private(set) var isIgnored = false
  /// Whether the form has no such question.
  private(set) var isUnknown = false
  /// Whether its cells may be JSON: a whole repeat, a multiple choice, a file or a location.
  private var holdsJSON = false
  private var field: Field?
  private var percentageReading = PercentageReading.unclear

  /// A spreadsheet keeps so many digits of a number, and makes zeros of the rest.
  static let spreadsheetDigits = 15

  init(title: String, isIgnored: Bool) {
    self.title = title.trimmed
    self.isIgnored = isIgnored
  }

  init(title: String, path: AnswerPath, in scope: Scope) {
    self.title = title.trimmed
    self.path = path
    let tree = path.parts.reduce(Optional(scope.form.keys)) { tree, part in
      if case .key(let key) = part { tree?[[key]] } else { tree?.item }
    }
    isUnknown = tree == nil
    guard let tree else { return }
    holdsJSON = tree.item != nil || tree.fields.contains { $0.selection == .several || !$0.shape.type.parts.isEmpty }
    guard let field = tree.fields.first else { return }
    self.field = field
    if holdsNumbers, field.type != .money { percentageReading = Self.percentageReading(of: field, in: scope) }
  }

  /// Whether its question takes a number or an amount.
  var holdsNumbers: Bool { field?.shape.type == .number && field?.hasChoices == false }

  /// The most decimals that its question takes, if there is a limit. No currency has more than four.
  private var decimals: Int? { field?.rules.currencyFrom == nil ? field?.rules.decimals : 4 }

  private static func percentageReading(of field: Field, in scope: Scope) -> PercentageReading {
    if field.rules.decimals == 0 || field.asksForPercent(in: scope) { return .figure }
    // A question that goes up to 100 may be in percent without saying so.
    let mayBeInPercent = field.rules.max?.number.map { $0 >= ExactDecimal(10) } ?? false
    return mayBeInPercent ? .unclear : .share
  }

  func answer(in cell: TableCell) throws(MalformedRow) -> FormValue {
    switch cell {
    case .text(let text):
      if holdsJSON, "[{".contains(text.first ?? " "), let document = try? FormValue(json: text) { return document }
      return FormValue(CSV.withoutGuard(text))
    case .boolean(let flag):
      return FormValue(flag)
    case .number(let number, let shown):
      return try answer(in: number, shown: shown)
    case .amount(let amount, let sign):
      // With its sign, an amount in another currency is refused as a typed one is.
      guard field?.type == .money else { return try answer(in: amount, shown: nil) }
      return FormValue(sign + " " + withoutNoise(amount).unmistakableText())
    case .percentage(let figure):
      switch percentageReading {
      case .figure: return Value.number(figure).written
      case .share: return figure.asShare.map { Value.number($0).written } ?? .blank
      case .unclear: return FormValue(figure.unmistakableText() + "%")
      }
    case .moment(let shown, let whole):
      return FormValue(field?.type == .datetime ? whole : shown)
    case .fault(let fault):
      throw malformed(fault)
    }
  }

  /// In binary, 100.1 - 100 comes to 0.0999999999999943.
  private func withoutNoise(_ number: ExactDecimal) -> ExactDecimal {
    guard let decimals, let near = number.rounded(to: max(8, decimals)), near.decimals <= decimals else {
      return number
    }
    return near
  }

  private func answer(in number: ExactDecimal, shown: String?) throws(MalformedRow) -> FormValue {
    if holdsNumbers { return Value.number(withoutNoise(number)).written }
    let digits = number.magnitude.text()
    if number.decimals == 0, digits.count > Self.spreadsheetDigits,
      digits.dropFirst(Self.spreadsheetDigits).allSatisfy({ $0 == "0" })
    {
      throw malformed("a number that may have lost its last digits; format it as text and type it again")
    }
    if field?.type == .time, number.decimals > 0, number < ExactDecimal(1) {
      throw malformed("a fraction of a day; format it as a time")
    }
    // A choice of 5 is still meant by a cell that shows "5 kg".
    guard let shown, field?.hasChoices != true || shown.isDigits else { return Value.number(number).written }
    return FormValue(shown)
  }

  private func malformed(_ content: String) -> MalformedRow {
    MalformedRow(reason: "the cell under '\(title.clipped())' holds \(content)")
  }
}
