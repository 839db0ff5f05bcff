/// A decimal number whose sums and products are exact or fail.
///
/// Foundation's `Decimal` rounds long products silently, so it is only used to hand values to hosts.
package struct ExactDecimal: Hashable, Sendable {
  /// The digits without trailing zeros, or just the sign when `wide` holds them.
  private let coefficient: Int64
  private let wide: Digits?
  private let storedExponent: Int16
  /// What the number counts, such as a currency. Comparisons disregard it, and arithmetic drops it.
  package var unit: UInt16 = 0

  private static let smallLimit: Int64 = 1_000_000_000_000_000_000
  package static let zero = ExactDecimal(0)

  package init(_ value: Int) { self = ExactDecimal(Int64(value), exponent: 0)! }

  package init?(_ coefficient: Int64, exponent: Int) {
    guard coefficient.magnitude < Self.smallLimit else {
      self.init(Digits(coefficient.magnitude), exponent: exponent, isNegative: coefficient < 0)
      return
    }
    var exponent = coefficient == 0 ? 0 : exponent
    var coefficient = coefficient
    while coefficient != 0, coefficient % 10 == 0 {
      coefficient /= 10
      exponent += 1
    }
    guard abs(exponent) <= Limits.workingDigits else { return nil }
    self.init(coefficient: coefficient, wide: nil, exponent: exponent)
  }

  private init?(_ digits: Digits, exponent: Int, isNegative: Bool) {
    let zeros = digits.digits.prefix { $0 == 0 }.count
    let trimmed = digits.dropping(zeros)
    let exponent = trimmed.count == 0 ? 0 : exponent + zeros
    guard trimmed.count <= Limits.workingDigits, abs(exponent) <= Limits.workingDigits else { return nil }
    let small = trimmed.small
    coefficient = (small ?? 1) * (isNegative ? -1 : 1)
    wide = small == nil ? trimmed : nil
    storedExponent = Int16(exponent)
  }

  /// Reads JSON's spelling of a number, with leading zeros allowed.
  package init?(_ text: String) {
    if let whole = Int64(text) {
      self.init(whole, exponent: 0)
      return
    }
    var rest = text.utf8[...]
    let isNegative = rest.first == UInt8(ascii: "-")
    if isNegative { rest.removeFirst() }
    var exponent = 0
    if let mark = rest.firstIndex(where: { $0 | 0x20 == UInt8(ascii: "e") }) {
      guard let power = Int32(Substring(rest[mark...].dropFirst())) else { return nil }
      exponent = Int(power)
      rest = rest[..<mark]
    }
    let parts = rest.split(separator: UInt8(ascii: "."), omittingEmptySubsequences: false)
    guard parts.count <= 2, parts.allSatisfy({ !$0.isEmpty && $0.allSatisfy(\.isDigit) }) else { return nil }
    if parts.count == 2 { exponent -= parts[1].count }
    self.init(Digits(parts.joined().map { $0 - 48 }.reversed()), exponent: exponent, isNegative: isNegative)
  }

  private var exponent: Int { Int(storedExponent) }
  private var digits: Digits { wide ?? Digits(coefficient.magnitude) }
  package var isNegative: Bool { coefficient < 0 }
  package var decimals: Int { max(0, -exponent) }

  /// How many digits it takes to write the number, not counting leading zeros.
  package var significantDigits: Int {
    var count = wide?.count ?? 0
    var rest = wide == nil ? coefficient : 0
    while rest != 0 {
      count += 1
      rest = rest / 10
    }
    return count + max(0, exponent)
  }

  package var integer: Int? { scaled(to: 0).map(Int.init) }

  /// The coefficient that goes with a smaller exponent, if it stays small.
  private func scaled(to target: Int) -> Int64? {
    guard wide == nil, exponent >= target else { return nil }
    var result = coefficient
    for _ in target..<exponent {
      guard result.magnitude < Self.smallLimit / 10 else { return nil }
      result *= 10
    }
    return result
  }

  private init(coefficient: Int64, wide: Digits?, exponent: Int) {
    self.coefficient = coefficient
    self.wide = wide
    storedExponent = Int16(exponent)
  }

  package var negated: ExactDecimal { ExactDecimal(coefficient: -coefficient, wide: wide, exponent: exponent) }
  package var magnitude: ExactDecimal { isNegative ? negated : self }

  package func adding(_ other: ExactDecimal) -> ExactDecimal? {
    let common = min(exponent, other.exponent)
    if let a = scaled(to: common), let b = other.scaled(to: common) { return ExactDecimal(a + b, exponent: common) }
    let a = digits.shifted(by: exponent - common)
    let b = other.digits.shifted(by: other.exponent - common)
    if isNegative == other.isNegative { return ExactDecimal(a + b, exponent: common, isNegative: isNegative) }
    return ExactDecimal(max(a, b) - min(a, b), exponent: common, isNegative: a > b ? isNegative : other.isNegative)
  }

  package func multiplied(by other: ExactDecimal) -> ExactDecimal? {
    let (product, overflow) = coefficient.multipliedReportingOverflow(by: other.coefficient)
    let power = exponent + other.exponent
    if wide == nil, other.wide == nil, !overflow { return ExactDecimal(product, exponent: power) }
    return ExactDecimal(digits * other.digits, exponent: power, isNegative: isNegative != other.isNegative)
  }

  /// The quotient, rounded half away from zero to 28 significant digits.
  package func divided(by other: ExactDecimal) -> ExactDecimal? {
    guard other.coefficient != 0 else { return nil }
    let a = digits
    let b = other.digits
    let shift = max(0, Limits.typedDigits + 1 + b.count - a.count)
    let quotient = a.shifted(by: shift) / b
    let excess = max(0, quotient.count - Limits.typedDigits)
    return ExactDecimal(
      quotient.dropping(excess), exponent: exponent - other.exponent - shift + excess,
      isNegative: isNegative != other.isNegative)
  }

  /// What is left after dividing a whole number of times, with this number's sign.
  package func remainder(dividingBy other: ExactDecimal) -> ExactDecimal? {
    guard other.coefficient != 0 else { return nil }
    let common = min(exponent, other.exponent)
    let a = digits.shifted(by: exponent - common)
    let b = other.digits.shifted(by: other.exponent - common)
    return ExactDecimal(a - a / b * b, exponent: common, isNegative: isNegative)
  }

  /// The greatest whole number that is not above this one.
  var floor: ExactDecimal? {
    guard let nearest = rounded(to: 0) else { return nil }
    return nearest > self ? nearest.adding(ExactDecimal(-1)) : nearest
  }

  /// Rounds half away from zero; negative `places` round to tens, hundreds and so on.
  package func rounded(to places: Int) -> ExactDecimal? {
    guard -exponent > places else { return self }
    return ExactDecimal(digits.dropping(-exponent - places), exponent: -places, isNegative: isNegative)
  }

  /// The number without an exponent, padded with zeros to at least `decimals` places.
  package func text(decimals minimum: Int = 0) -> String {
    if minimum == 0, let integer { return String(integer) }
    let places = max(minimum, decimals)
    var bytes = digits.shifted(by: exponent + places).digits.map { $0 + 48 }
    while bytes.count <= places { bytes.append(48) }
    if places > 0 { bytes.insert(UInt8(ascii: "."), at: places) }
    if isNegative { bytes.append(UInt8(ascii: "-")) }
    return String(decoding: bytes.reversed(), as: UTF8.self)
  }
}

extension ExactDecimal: Comparable {
  package static func == (a: ExactDecimal, b: ExactDecimal) -> Bool {
    a.coefficient == b.coefficient && a.storedExponent == b.storedExponent && a.wide == b.wide
  }

  package func hash(into hasher: inout Hasher) {
    hasher.combine(coefficient)
    hasher.combine(storedExponent)
    hasher.combine(wide)
  }

  package static func < (a: ExactDecimal, b: ExactDecimal) -> Bool {
    let common = min(a.exponent, b.exponent)
    if let x = a.scaled(to: common), let y = b.scaled(to: common) { return x < y }
    if a.isNegative != b.isNegative { return a.isNegative }
    let x = a.digits.shifted(by: a.exponent - common)
    let y = b.digits.shifted(by: b.exponent - common)
    return a.isNegative ? y < x : x < y
  }
}

extension ExactDecimal {
  /// Whether Foundation's `Decimal` holds it exactly, as it must every value that a host sees.
  package var fitsInField: Bool { significantDigits <= Limits.storedDigits && decimals <= Limits.storedDecimals }
}
