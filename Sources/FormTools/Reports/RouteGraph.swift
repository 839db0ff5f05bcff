import FormEngine

/// `wizard graph`: the steps, and the conditions under which one follows another.
package struct RouteGraph {
  private enum Shape { case step, stop, junction }

  private var nodes: [(id: String, label: String, shape: Shape)] = []
  private var edges: [(from: String, to: String, label: String?)] = []

  /// After this many conditional steps in a row the routes meet at a point, or edges would grow as their square.
  private static let longestFan = 8

  package init(_ definition: FormDefinition, language: String?, today: CalendarDate) {
    let form = definition.compiled
    let wording = Wording(language, formLanguage: form.languages[0])
    var explorer = Explorer(form, today: today)
    // The nodes that the next step may follow, each with what must have held since.
    var open: [(id: String, since: [Term])] = [("start", [])]
    nodes = [("start", wording.say(.start), .stop)]
    for step in form.steps where !open.isEmpty {
      let id = "step_" + step.id
      let gate = explorer.model.gates[step.index]
      let condition = [step.when?.source, step.repetition?.count.map { "\($0.source) > 0" }].compactMap { $0 }.joined(
        separator: " && ")
      let title = step.outcome ?? step.title?.render(for: wording) { "{{\($0.source)}}" } ?? step.id
      nodes.append((id, title, step.outcome == nil ? .step : .stop))
      func isPossible(_ terms: [Term]) -> Bool {
        let related = Set(explorer.model.group(of: gate))
        let relevant = terms.filter { $0.slots.allSatisfy { explorer.model.owners[$0].map(related.contains) == true } }
        return explorer.decide(Goal(at: gate, .before, where: .all(relevant))) != .impossible
      }
      for source in open where condition.isEmpty || isPossible(source.since + [step.condition]) {
        link(source.id, to: id, label: condition)
      }
      if step.repetition != nil {
        edges.append((id, id, "+ " + (step.repetition?.noun?.render(for: wording) { $0.source } ?? wording.say(.item))))
      }
      open =
        condition.isEmpty ? [] : open.map { ($0.id, $0.since + [.not(step.condition)]) }.filter { isPossible($0.since) }
      if step.outcome == nil { open.append((id, [step.condition])) }
      guard open.count > Self.longestFan else { continue }
      nodes.append(("after_" + step.id, " ", .junction))
      for source in open { link(source.id, to: "after_" + step.id, label: "") }
      open = [("after_" + step.id, [])]
    }
    if !open.isEmpty { nodes.append(("done", "completed", .stop)) }
    for source in open { link(source.id, to: "done", label: "") }
  }

  private var branching: Set<String> = []

  private mutating func link(_ source: String, to target: String, label: String) {
    let fallback = branching.contains(source) ? "otherwise" : nil
    edges.append((source, target, label.isEmpty ? fallback : label))
    branching.insert(source)
  }

  package var mermaid: String {
    func quoted(_ text: String) -> String {
      "\""
        + Self.tidy(text).unicodeScalars.map { "\"#&<>`|".unicodeScalars.contains($0) ? "#\($0.value);" : String($0) }
        .joined() + "\""
    }
    let declarations = nodes.map { id, label, shape in
      switch shape {
      case .step: "  \(id)[\(quoted(label))]"
      case .stop: "  \(id)([\(quoted(label))])"
      default: "  \(id)((\(quoted(label))))"
      }
    }
    return (["flowchart TD"] + declarations + edges.map { "  \($0) -->\($2.map { "|\(quoted($0))|" } ?? "") \($1)" })
      .joined(separator: "\n")
  }

  package var dot: String {
    func escaped(_ scalar: Unicode.Scalar) -> String {
      switch scalar {
      case "\"", "\\": "\\\(scalar)"
      case "&": "&amp;"
      default: String(scalar)
      }
    }
    func quoted(_ text: String) -> String { "\"" + Self.tidy(text).unicodeScalars.map(escaped).joined() + "\"" }
    let declarations = nodes.map { id, label, shape in
      let outline =
        switch shape {
        case .step: "box"
        case .stop: "oval"
        default: "point"
        }
      return "  \(id) [label=\(quoted(label)), shape=\(outline)];"
    }
    return
      (["digraph form {"] + declarations + edges.map { "  \($0) -> \($1)\($2.map { " [label=\(quoted($0))]" } ?? "");" }
      + ["}"]).joined(separator: "\n")
  }

  private static func tidy(_ text: String) -> String {
    text.split(whereSeparator: \.isNewline).joined(separator: " ").printable.clipped(to: 200)
  }
}
