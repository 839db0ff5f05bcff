import FormEngine

/// How one search goes about its goal.
struct Strategy {
  /// The answers to try first for a question.
  typealias Preference = (Field, Scope) -> [Value]

  enum Order: Equatable {
    case usual
    /// A sum that must be large is reached at once from the last choices.
    case reversed
    case shuffled(seed: UInt64)
  }

  var order = Order.usual
  var preference: Preference?
  /// An answer, or the place of an item, to try before any other, by statement.
  var plan: [Int: Value] = [:]
  /// Whether nothing else may be tried where the plan has an answer.
  var isBoundByPlan = false
  /// Whether statements that could refuse the answers are left out, so that what it sees may not really happen.
  var isPartial = false
  /// Lets a number that is computed or chosen be anything in its span. That can only prove a goal impossible.
  var isRelaxed = false
  /// Further goals to look out for on the way, by statement, each with a number to report it by.
  var watched: [Int: [(number: Int, goal: Goal)]] = [:]

  func arranged(_ candidates: [Candidate], at statement: Int) -> [Candidate] {
    guard order != .usual else { return candidates }
    // Spares stay last, since the others decide whether they are needed.
    let spares = candidates.filter(\.isSpare)
    let main = candidates.filter { !$0.isSpare }
    guard case .shuffled(let seed) = order else {
      return main.filter(\.value.isPresent).reversed() + main.filter(\.value.isAbsent) + spares
    }
    var generator = SteadyGenerator(seed: seed << 32 | UInt64(statement))
    return main.map { (rank: generator.next(), candidate: $0) }.sorted { $0.rank < $1.rank }.map(\.candidate) + spares
  }
}

/// Gives the same numbers on every run. It is Knuth's MMIX generator.
struct SteadyGenerator: RandomNumberGenerator {
  private var state: UInt64

  init(seed: UInt64 = 1) { state = seed }

  mutating func next() -> UInt64 {
    state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    return state
  }
}
