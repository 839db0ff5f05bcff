import FormEngine
import TestSupport
import Testing

/// A person who wanders through a ``NestedForm``, and remembers what they meant.
struct NestedWalk {
  let form: FormDefinition
  var session: FormSession
  /// The tag of the item that was chosen, by the name of the item that the question is in and the question's id.
  private(set) var choices: [[String]: String] = [:]
  /// How many items have been removed at each depth.
  private(set) var removals: [Int: Int] = [:]
  private let seed: Int
  private var dice: Dice
  private var tagCount = 0

  init(_ random: NestedForm, seed: Int) throws {
    self.seed = seed
    dice = Dice(seed: seed)
    form = try FormDefinition(json: random.source)
    var generating = context
    generating.generateInputs(for: form, hour: 9, minute: 30)
    session = try FormSession(form, context: generating)
  }

  /// Makes one move. It mostly goes on, unless `wanders` is false: then it only leaves a screen that is blocked.
  mutating func move(wanders: Bool) throws {
    let screen = session.screen
    if screen.kind == .review || wanders && dice.oneIn(6) || screen.isBlocked && dice.oneIn(2) {
      try changeSomething()
    } else {
      goOn()
    }
  }

  private mutating func goOn() {
    let before = session
    let screen = session.questionScreen
    let progress = session.progress
    if screen.kind == .questions, let question = screen.questions.last(where: { $0.type != .note }) {
      let answer = answer(to: question)
      if dice.oneIn(2) {
        _ = try? session.answer(answer)
      } else if (try? session.submit(byID: answer.map { [question.id: $0] } ?? [:])) == nil {
        #expect(session.draft() == before.draft(), "seed \(seed)")
        #expect(session.screen == before.screen, "seed \(seed)")
        _ = try? session.answer(answer)
      } else {
        for other in before.screen.questions where other.id != question.id && !other.hasOffer {
          choices[[other.label, other.id]] = nil
        }
      }
    } else {
      let isAdding = dice.roll(3) >= screen.itemCount ?? 0
      try? session.submit(screen.kind == .another ? ["another": FormValue(isAdding)] : [:])
    }
    if session.screen.errors.isEmpty { #expect(session.progress.ratio >= progress.ratio, "seed \(seed)") }
  }

  private mutating func answer(to question: FormQuestion) -> FormValue? {
    // The label of a question in a block is its id, and the use has the name.
    let name = question.blocks.first?.label ?? question.label
    if question.choosesItems { return choose(in: question, asked: name) }
    guard question.type == .text else {
      return question.hasOffer && dice.oneIn(2) ? nil : NestedForm.answer(toType: question.type.rawValue, &dice)
    }
    guard question.id.hasPrefix("tag") || question.id.hasPrefix("counted") else {
      #expect(question.value == nil || question.value == FormValue(name), "seed \(seed): an answer moved")
      return FormValue(name)
    }
    tagCount += 1
    return question.value ?? FormValue("\(name)/\(question.id)-\(tagCount).")
  }

  private mutating func choose(in question: FormQuestion, asked name: String) -> FormValue {
    let option = question.options.isEmpty ? nil : dice.pick(question.options)
    choices[[name, question.id]] = option?.label
    return option?.value ?? .blank
  }

  private mutating func changeSomething() throws {
    let review = session.review
    let removable = review.filter(\.canRemove)
    let extensible = review.filter { $0.addLabel != nil }
    switch dice.roll(8) {
    case 0 where !removable.isEmpty, 1 where !removable.isEmpty, 2 where !removable.isEmpty:
      try remove(dice.pick(removable))
    case 3 where !extensible.isEmpty, 4 where !extensible.isEmpty:
      let section = dice.pick(extensible)
      let wasAdded = session.addItem(to: section.step, in: section.parents)
      #expect(wasAdded, "seed \(seed)")
    case 5 where !review.isEmpty, 6 where !review.isEmpty:
      let section = dice.pick(review)
      session.edit(step: section.step, item: section.item ?? 0, in: section.parents)
    default:
      if dice.oneIn(2) { session.back() } else { session.backOneQuestion() }
    }
  }

  /// All that was said of the item goes, and nothing else but the items of a repeat that was counted from it.
  private mutating func remove(_ section: ReviewSection) throws {
    let tag = try #require(section.title)
    let place = try #require(section.item)
    let before = session
    let losses = session.lossesOnRemovingItem(place, from: section.step, in: section.parents)
    #expect(!losses.contains { $0.contains("“…") || $0.contains("Thing ”") }, "seed \(seed)")
    let wasRemoved = session.removeItem(place, from: section.step, in: section.parents)
    #expect(wasRemoved, "seed \(seed)")
    removals[section.parents.count, default: 0] += 1
    choices = choices.filter { !$0.value.hasPrefix(tag) }

    let kept = Self.names(in: session)
    let lost = Self.names(in: before).subtracting(kept)
    #expect(!kept.contains { $0.hasPrefix(tag) }, "seed \(seed)")
    #expect(lost.allSatisfy { $0.hasPrefix(tag) || $0.contains("counted") }, "seed \(seed)")
    _ = session.changeSummary(since: before)
  }

  /// The answers to tags and tracers that a session holds, on the route or off it.
  private static func names(in session: FormSession) -> Set<Substring> {
    Set(session.draft().json.split(separator: "\"").filter { $0.hasPrefix("form/") })
  }
}
