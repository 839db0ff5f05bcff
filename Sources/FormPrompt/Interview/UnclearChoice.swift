import FormEngine

/// A text that the engine takes as one option, though a person may well have meant another.
///
/// A script is written against the engine's rule, and keeps it. A person is asked.
struct UnclearChoice {
  let typed: String
  let labels: [String]

  init?(_ text: String, for question: FormQuestion) {
    guard !question.options.isEmpty, !question.choosesItems else { return nil }
    for part in question.parts(of: text).map(\.caseless) {
      let rivals = Self.options(thatCouldBe: part, of: question)
      guard rivals.count > 1 else { continue }
      typed = part
      labels = rivals.prefix(8).map(\.label)
      return
    }
    return nil
  }

  private static func options(thatCouldBe typed: String, of question: FormQuestion) -> [FormQuestion.Option] {
    let options = question.options
    if let number = Int(typed) {
      // Among None, 1 child and 2 children, 2 is the place of one and the number in another.
      guard (1...options.count).contains(number), question.isNumbered, !options[number - 1].label.holds(number) else {
        return []
      }
      return [options[number - 1]] + options.filter { $0.label.holds(number) }
    }
    // One letter can be a word for yes or no, and the start of "Not sure" too.
    guard typed.count == 1, options.contains(where: { $0.value.bool != nil }),
      !options.contains(where: { $0.label.caseless == typed || $0.value.spelling?.caseless == typed })
    else { return [] }
    return options.filter { $0.label.caseless.hasPrefix(typed) }
  }
}

extension String {
  fileprivate func holds(_ number: Int) -> Bool {
    let runs = caseless.split { !$0.isNumber && $0 != "." && $0 != "," }
    return runs.contains { run in run.split { !$0.isNumber }.map { Int($0) } == [number] }
  }
}
