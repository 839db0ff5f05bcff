import FormEngine

/// Puts each calculate at the first place where all that it reads is known, and no later than it is needed.
final class Calculates {
  private unowned let form: XLSFormWriter
  /// Those that are placed, waiting, or being tried.
  private var begun: Set<SurveyNode> = []
  private var waiting: [SurveyNode: [() -> Void]] = [:]
  private var ready: [() -> Void] = []

  init(in form: XLSFormWriter) { self.form = form }

  func place(_ node: SurveyNode) {
    guard form.depth < XPathTranslator.deepest / 2, node.repeats.allSatisfy({ form.sections[$0] != nil }),
      begun.insert(node).inserted
    else { return }
    attempt(node, mayWait: true)
  }

  /// Runs something once the last of some questions or groups has been written.
  func wait(for nodes: [SurveyNode], then retry: @escaping () -> Void) {
    guard let last = nodes.max(by: { $0.row.origin < $1.row.origin }) else { return retry() }
    waiting[last, default: []].append(retry)
  }

  func noteWritten(_ node: SurveyNode) { ready += waiting.removeValue(forKey: node) ?? [] }

  func placeReady() {
    while !ready.isEmpty {
      let retries = ready
      ready = []
      for retry in retries { retry() }
    }
  }

  /// What is left at the end reads itself, through others.
  func placeRest() {
    for node in form.tree.root.descendants where node.isComputed && form.placements[node] == nil {
      attempt(node, mayWait: false)
      placeReady()
    }
  }

  private func attempt(_ node: SurveyNode, mayWait: Bool) {
    guard form.placements[node] == nil else { return }
    let section = form.openSection(around: node)
    let reading = Reading(form, in: section, for: .calculate)
    let closedRepeats = node.repeats.filter { !reading.isFillingIn($0) }
    let when = reading.relevance(of: node)
    let value = reading.computedValue(of: node)
    let awaited = reading.awaited.map(\.node).filter { $0 !== node }
    if mayWait, !awaited.isEmpty {
      return wait(for: awaited) { [unowned self] in attempt(node, mayWait: true) }
    }
    reading.commit()
    let (fields, readable) = ComputedWriter(node: node, form: form, section: section).fields(holding: value, when: when)
    // One that has waited past the end of its repeat is worked out for each item afterwards.
    let home = closedRepeats.reduce(section) { outer, repeated in
      let id = form.ids.make(from: "\(repeated.id)_\(node.id)")
      let each = Section(repeated, in: outer, step: ["id": FormValue(id), "repeat": ["each": FormValue(repeated.id)]])
      each.isOpen = false
      outer.entries.append(.outline(each))
      return each
    }
    form.record(home.place(fields, value: readable), for: node)
  }
}
