extension Array {
  /// As `init(repeating:count:)`, which looks its element's type up at run time and so is slow for short arrays.
  @inline(__always)
  init(_ count: Int, copiesOf element: Element) {
    self.init()
    reserveCapacity(count)
    for _ in 0..<count { append(element) }
  }
}
