import FormEngine

extension Fragment {
  /// A power is written as a product, which must stay short.
  private static let highestPower = 8

  var number: ExactDecimal? { kind == .number ? constant?.spelling.flatMap(ExactDecimal.init) : nil }

  /// A sum, a product, a quotient or a remainder. Dividing by zero gives an absent value, and not an error.
  func applying(_ symbol: String, _ other: Fragment) -> Fragment {
    if let folded = number.flatMap({ a in other.number.flatMap { Self.fold(a, symbol, $0) } }), folded.fitsInField {
      return Fragment(folded)
    }
    let isSum = symbol == "+" || symbol == "-"
    let level: Level = isSum ? .sum : .product
    let tighterLevel: Level = isSum ? .product : .atom
    let result = Fragment(
      "\(code(within: level)) \(symbol) \(other.code(within: tighterLevel))", .number, level,
      mayBeAbsent: mayBeAbsent || other.mayBeAbsent)
    guard symbol == "/" || symbol == "%" else { return result }
    let isZero = other.number.map { Fragment.flag($0 == .zero) } ?? other.compared("==", Fragment(constant: 0))
    return .choosing([(isZero, .absent(.number))], otherwise: result)
  }

  private static func fold(_ a: ExactDecimal, _ symbol: String, _ b: ExactDecimal) -> ExactDecimal? {
    switch symbol {
    case "+": a.adding(b)
    case "-": a.adding(b.negated)
    case "*": a.multiplied(by: b)
    default: nil
    }
  }

  func adding(_ amount: Int) -> Fragment {
    guard amount != 0 else { return self }
    return applying(amount < 0 ? "-" : "+", Fragment(ExactDecimal(amount).magnitude))
  }

  func rounded(to places: Int) -> Fragment { call("round", .number, Fragment(ExactDecimal(places))) }

  func raised(to exponent: Fragment) throws(Untranslatable) -> Fragment {
    guard let power = exponent.number?.integer, (1...Self.highestPower).contains(power) else {
      throw Untranslatable("raises to a power other than 1 to \(Self.highestPower)")
    }
    return (1..<power).reduce(self) { product, _ in product.applying("*", self) }
  }

  /// Texts one after another, with nothing for one that is absent.
  static func concatenating(_ texts: [Fragment]) -> Fragment {
    var parts: [Fragment] = []
    for text in texts.map(\.orEmpty) where text.constant != "" {
      if let earlier = parts.last?.constant?.string, let later = text.constant?.string {
        parts[parts.count - 1] = .text(earlier + later)
      } else {
        parts.append(text)
      }
    }
    guard parts.count > 1 else { return parts.first ?? .text("") }
    return Fragment(parts.map { $0.code(within: .sum) }.joined(separator: " + "), .text, .sum)
  }

  /// The decimals for a field that holds this. Quotients have more digits than a product of them can keep.
  static let decimalsOfQuotients = 15
}
