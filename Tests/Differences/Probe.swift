import FormEngine
import Foundation
import TestSupport

func object(_ members: KeyValuePairs<String, String>) -> String {
  "{" + members.map { "\"\($0)\":\($1)" }.joined(separator: ",") + "}"
}

func list(_ elements: [String]) -> String { "[" + elements.joined(separator: ",") + "]" }

func encoded(_ value: some Encodable) throws -> String {
  String(decoding: try JSONEncoder().encode(value), as: UTF8.self)
}

/// One move, and all that could be seen after it.
func event(_ name: String, _ details: FormValue = [:], saw: String) -> String {
  object(["move": FormValue(name).json, "with": details.json, "saw": saw])
}

/// Takes one random form through the library, and gives each walk as a list of events.
struct Probe {
  static let longestWalk = 20

  let random: RandomForm
  let form: FormDefinition
  let seed: Int

  func scripts() -> [String] {
    var dice = Dice(seed: seed)
    return (0..<8).map { _ in
      let document = random.document(&dice)
      return event("validate", document, saw: outcome { try form.validate(document, context: random.context).json })
    }
  }

  func session(prefilled: Bool) throws -> [String] {
    var dice = Dice(seed: seed + 1)
    let prefill = prefilled ? random.document(&dice) : nil
    var session: FormSession
    do {
      session = try FormSession(form, context: random.context, prefill: prefill)
    } catch {
      return [event("start", prefill ?? [:], saw: try encoded(error))]
    }
    var events = [event("start", prefill ?? [:], saw: try state(of: session, after: "null"))]
    for _ in 0..<Self.longestWalk {
      let move = RandomMove(in: session, of: random, &dice)
      let style: AnswerStyle = dice.oneIn(2) ? .typed : .data
      let reply = outcome {
        try move.apply(to: &session, style: style)
        return "null"
      }
      events.append(event(move.request.route, move.request.body, saw: try state(of: session, after: reply)))
      guard dice.oneIn(8) else { continue }
      let report = outcome { try encoded(session.restore(FormDraft(json: session.draft().json))) }
      events.append(event("restore", saw: try state(of: session, after: report)))
    }
    let result = outcome { try session.finish().json }
    return events + [event("finish", saw: try state(of: session, after: result))]
  }

  /// Lines for the prompt that mostly complete the form, one for each question.
  func lines() -> [String] {
    var dice = Dice(seed: seed + 2)
    guard var session = try? FormSession(form, context: random.context) else { return [] }
    var lines: [String] = []
    for _ in 0..<Self.longestWalk where session.screen.kind != .review {
      let screen = session.screen
      let answers = random.answers(to: screen, &dice)
      var kept = session
      try? kept.keep(answers)
      guard (try? session.submit(answers, style: .typed)) != nil else { continue }
      for question in kept.screen.questions where !question.isPending && question.type != .note {
        lines.append(question.key.reduce(answers) { $0[$1] }.typed)
        if dice.oneIn(12) { lines += [":back", ""] }
      }
    }
    return lines
  }

  private func outcome(of action: () throws -> String) -> String {
    do { return try action() } catch { return (error as? AnswerErrors).flatMap { try? encoded($0) } ?? "\"failed\"" }
  }

  private func state(of session: FormSession, after reply: String) throws -> String {
    object([
      "reply": reply, "screen": try encoded(session.screen), "review": try encoded(session.review),
      "draft": session.draft(includingSecrets: true).json,
      "steps": try encoded(session.stack.entries.map(\.step)),
      "trace": try encoded(session.stack.entries.map(\.progress)),
    ])
  }
}
