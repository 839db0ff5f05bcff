/// An unsigned whole number of any size, as decimal digits with the least significant first.
struct Digits: Hashable, Comparable, Sendable {
  private(set) var digits: [UInt8]

  init(_ digits: [UInt8]) {
    self.digits = digits
    while self.digits.last == 0 { self.digits.removeLast() }
  }

  init(_ value: UInt64) {
    digits = []
    var rest = value
    while rest > 0 {
      digits.append(UInt8(rest % 10))
      rest /= 10
    }
  }

  var count: Int { digits.count }

  /// The value, if it has at most 18 digits.
  var small: Int64? { count <= 18 ? digits.reversed().reduce(0) { $0 * 10 + Int64($1) } : nil }

  func shifted(by places: Int) -> Digits { Digits(Array(repeating: 0, count: places) + digits) }

  /// Drops the lowest digits, rounding half up.
  func dropping(_ places: Int) -> Digits {
    let kept = Digits(Array(digits.dropFirst(places)))
    return places > 0 && self[places - 1] >= 5 ? kept + Digits(1) : kept
  }

  private subscript(place: Int) -> Int { place < count ? Int(digits[place]) : 0 }

  private init(carrying columns: [Int]) {
    var carry = 0
    self.init(
      columns.map { column in
        let digit = ((column + carry) % 10 + 10) % 10
        carry = (column + carry - digit) / 10
        return UInt8(digit)
      })
  }

  static func < (a: Digits, b: Digits) -> Bool {
    a.count != b.count ? a.count < b.count : a.digits.reversed().lexicographicallyPrecedes(b.digits.reversed())
  }

  static func + (a: Digits, b: Digits) -> Digits { Digits(carrying: (0...max(a.count, b.count)).map { a[$0] + b[$0] }) }

  /// Requires `a >= b`.
  static func - (a: Digits, b: Digits) -> Digits { Digits(carrying: (0..<a.count).map { a[$0] - b[$0] }) }

  static func * (a: Digits, b: Digits) -> Digits {
    var columns = [Int](repeating: 0, count: a.count + b.count)
    for i in 0..<a.count {
      for j in 0..<b.count { columns[i + j] += a[i] * b[j] }
    }
    return Digits(carrying: columns)
  }

  /// The quotient, rounded down. Requires a divisor above zero.
  static func / (a: Digits, b: Digits) -> Digits {
    var quotient = [UInt8](repeating: 0, count: a.count)
    if let divisor = b.small.map(UInt64.init) {
      var rest: UInt64 = 0
      for place in (0..<a.count).reversed() {
        let step = (rest * 10 + UInt64(a[place])).quotientAndRemainder(dividingBy: divisor)
        quotient[place] = UInt8(step.quotient)
        rest = step.remainder
      }
      return Digits(quotient)
    }
    var rest = Digits(0)
    for place in (0..<a.count).reversed() {
      rest = Digits([a.digits[place]] + rest.digits)
      while rest >= b {
        rest = rest - b
        quotient[place] += 1
      }
    }
    return Digits(quotient)
  }
}
