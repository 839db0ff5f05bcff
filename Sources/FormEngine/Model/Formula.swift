/// An expression of a form, with what the engine and the tools need to know about it.
package final class Formula: Sendable {
  package let term: Term
  package let source: String
  package let location: Location
  package let shape: Shape
  /// The slots that it reads, possibly with repeats.
  package let reads: [Int]

  init(_ term: Term, source: String, location: Location, shape: Shape, reads: [Int]) {
    self.term = term
    self.source = source
    self.location = location
    self.shape = shape
    self.reads = reads
  }
}
