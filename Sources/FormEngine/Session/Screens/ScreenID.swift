/// Spells the ids of screens and of the answers on them. Places count from 0, and ids from 1.
enum ScreenID {
  static let review = "review"

  static func page(step: String, item place: Int?) -> String {
    guard let place else { return "steps/\(step)" }
    return "steps/\(step)/\(place + 1)"
  }

  static func addAnother(step: String, after count: Int) -> String { page(step: step, item: count) + "/add" }

  static func answer(to field: Field, on page: String) -> String { page + "#" + field.id }
}
