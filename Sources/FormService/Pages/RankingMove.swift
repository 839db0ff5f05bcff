/// What one of a ranking's buttons does. As the button's value, it is the verb, the question's id and the choice.
struct RankingMove {
  enum Verb: String { case add, up, down, remove }

  let verb: Verb
  let questionID: String
  let value: String

  var text: String { "\(verb.rawValue) \(questionID) \(value)" }

  func applied(to ranked: [String]) -> [String] {
    var ranked = ranked
    guard let place = ranked.firstIndex(of: value) else { return verb == .add ? ranked + [value] : ranked }
    switch verb {
    case .add: break
    case .up: ranked.swapAt(place, max(0, place - 1))
    case .down: ranked.swapAt(place, min(ranked.count - 1, place + 1))
    case .remove: ranked.remove(at: place)
    }
    return ranked
  }
}

extension RankingMove {
  init?(_ text: String) {
    let parts = text.unicodeScalars.split(separator: " ", maxSplits: 2, omittingEmptySubsequences: false).map(
      String.init)
    guard parts.count == 3, let verb = Verb(rawValue: parts[0]) else { return nil }
    self.init(verb: verb, questionID: parts[1], value: parts[2])
  }
}
