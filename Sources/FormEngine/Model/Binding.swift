/// What a name in an expression stands for.
struct Binding: Sendable {
  let slot: Int
  let shape: Shape
  var isNote = false
}
