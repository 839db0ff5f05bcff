/// How much an interview says beyond its questions.
struct Manner {
  /// Whether a person sees all the answers before they are submitted.
  var reviews = true
  /// Whether there is no bar, no keys to explain and no closing word.
  var isBare = false
  /// Whether there is a draft, so that leaving keeps the answers.
  var saves = false
}
