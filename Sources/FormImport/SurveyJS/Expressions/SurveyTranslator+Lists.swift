import FormEngine

extension SurveyTranslator {
  /// The arguments of `sum` and its like, as one list.
  func numbers(in arguments: [Fragment], areCounted: Bool) throws(Untranslatable) -> Fragment {
    guard arguments.count == 1, let list = arguments.first, list.kind == .list, list.constant == nil, list.parts.isEmpty
    else {
      let parts = arguments.flatMap { argument -> [Fragment] in
        if let constants = argument.constant?.list { return constants.map(Fragment.init(constant:)) }
        return argument.parts.isEmpty ? [argument] : argument.parts
      }
      return .list(try parts.filter { $0.constant?.isBlank != true }.map(number))
    }
    guard !areCounted, let domain = list.domain, domain.contains(where: { $0.string != nil }) else { return list }
    return .list(
      domain.compactMap { value in value.looseNumber.map { Fragment($0).only(if: list.holds(anyOf: [value])) } })
  }

  func aggregate(_ function: String, over list: Fragment) throws(Untranslatable) -> Fragment {
    let sum = Fragment("sum(\(list.code))", .number)
    let size = Fragment("size(\(list.code))", .number)
    switch function {
    case "sum": return sum
    case "count": return size
    case "min", "max": return Fragment("\(function)(\(list.code))", .number, mayBeAbsent: true)
    case "avg": return Fragment("\(sum.code) / max(1, \(size.code))", .number, .product)
    default: throw Untranslatable("calls \(function)InArray(), which has no counterpart here")
    }
  }

  /// `sumInArray({list}, 'column', condition)` and its like. It is `nil` for other arguments.
  func aggregate(_ function: String, inArray syntax: [SurveySyntax]) throws(Untranslatable) -> Fragment? {
    guard (2...3).contains(syntax.count), case .variable(let name) = syntax[0],
      let column = try translate(syntax[1]).constant?.string?.caseless
    else { return nil }
    let list = try resolve(name)
    if list.constant != nil { return try aggregate(function, over: .list([])) }
    guard let (symbols, own) = scope(of: name.caseless) else { return nil }
    guard let repeated = symbols.repeats[own] else {
      // The rows of a dropdown matrix are fields of their own.
      let cells = symbols.values.filter { $0.key.hasPrefix(own + ".") && $0.key.hasSuffix("." + column) }
      guard syntax.count == 2, !cells.isEmpty else { return nil }
      return try aggregate(function, over: .list(try cells.sorted { $0.key < $1.key }.map(\.value).map(number)))
    }
    guard var cell = repeated.item.values[column] else {
      throw Untranslatable("reads the column '\(column.clipped())', which {\(name)} does not have")
    }
    if function != "count" { cell = try number(cell) }
    var items = list
    if syntax.count == 3 { items = list.call("filter", .list, try condition(syntax[2], on: repeated.item)) }
    return try aggregate(
      function, over: items.member(context.column(holding: cell, named: column, in: repeated), .list))
  }

  /// A condition in which a bare name is a field of the item. It may stand in quotes.
  private func condition(_ syntax: SurveySyntax, on item: Symbols) throws(Untranslatable) -> Fragment {
    var inner = self
    inner.tested = item
    guard case .constant(let value) = syntax, let source = value.string else {
      return try inner.translate(syntax).truth
    }
    return try inner.translate(try SurveyParser.parse(source)).truth
  }
}
