/// SplitMix64, by Steele, Lea and Flood.
package struct Dice: RandomNumberGenerator {
  private var state: UInt64

  package init(seed: Int) { state = UInt64(seed) }

  package mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    var mixed = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    mixed = (mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB
    return mixed ^ mixed >> 31
  }

  package mutating func roll(_ sides: Int) -> Int { Int(next() % UInt64(sides)) }
  package mutating func oneIn(_ odds: Int) -> Bool { roll(odds) == 0 }
  package mutating func pick<Element>(_ elements: [Element]) -> Element { elements[roll(elements.count)] }
}
