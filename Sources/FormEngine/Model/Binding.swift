/// What a name in an expression stands for.
package struct Binding: Sendable {
  package let slot: Int
  package var shape: Shape
  var isNote = false
  /// Its column in the items of the repeat that it is in, or -1.
  package var column = -1
  /// For a use of a block, the paths of its fields.
  var members: [String] = []
}
