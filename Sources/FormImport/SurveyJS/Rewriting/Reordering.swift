import FormEngine

/// Moves a question that reads a later one on its page to after that one, unless the two read each other.
struct Reordering {
  private static let properties = [
    "visibleIf", "enableIf", "requiredIf", "expression", "defaultValueExpression", "setValueExpression", "setValueIf",
    "minValueExpression", "maxValueExpression", "choicesVisibleIf", "choicesEnableIf", "rowsVisibleIf",
    "columnsVisibleIf",
  ]
  private static let parts = ["elements", "templateElements", "columns", "rows", "choices"]
  /// A longer list keeps its order, since looking for circles takes time in its square.
  private static let longest = 2000

  /// For each element, the others that it reads.
  private var needs: [Set<Int>]

  static func rewriting(_ survey: FormValue, warnings: inout [ImportWarning]) -> FormValue {
    let dependencies = Dependencies(in: survey)
    return survey.rewritingContainers { container, key in
      guard key != "pages", key != "items", let elements = container[key].list, elements.count <= longest else {
        return container
      }
      let order = Reordering(elements, dependencies: dependencies).order
      guard order != Array(elements.indices) else { return container }
      warnings.append(
        ImportWarning(
          kind: .looks, subject: container.subject("panel"), cause: "the place of a question that reads a later one"))
      return container.with(FormValue([key: FormValue(order.map { elements[$0] })]))
    }
  }

  private init(_ elements: [FormValue], dependencies: Dependencies) {
    let definers = Dictionary(elements.indices.flatMap { place in elements[place].definedNames.map { ($0, place) } }) {
      first, _ in first
    }
    needs = elements.indices.map { place in
      Set(dependencies.roots(of: Self.names(readBy: elements[place])).compactMap { definers[$0] }).subtracting([place])
    }
    let all = self
    for place in needs.indices { needs[place] = needs[place].filter { $0 < place || !all.leads(from: $0, to: place) } }
  }

  private static func names(readBy element: FormValue) -> [String] {
    let read = properties.flatMap { SurveyParser.roots(in: element[$0]) }
    // In an item, `{panel.age}` reads its sibling.
    let siblings = read.filter { $0.hasPrefix("panel.") || $0.hasPrefix("row.") }.compactMap {
      $0.split { $0 == "." || $0 == "[" }.dropFirst().first.map(String.init)
    }
    let bound = ([element["choicesFromQuestion"]] + (element["bindings"].values ?? [])).compactMap(\.string?.caseless)
    return read + siblings + bound + parts.flatMap { element[$0].list ?? [] }.flatMap(names)
  }

  private func leads(from start: Int, to end: Int) -> Bool {
    var seen: Set<Int> = []
    var open = [start]
    while let place = open.popLast() {
      if place == end { return true }
      if seen.insert(place).inserted { open += needs[place] }
    }
    return false
  }

  /// Each element as early as it can be, once those before it that can be placed have been.
  private var order: [Int] {
    var order: [Int] = []
    var placed: Set<Int> = []
    var waiting: [Int] = []
    for place in needs.indices {
      waiting.append(place)
      while let ready = waiting.firstIndex(where: { needs[$0].isSubset(of: placed) }) {
        order.append(waiting.remove(at: ready))
        placed.insert(order[order.count - 1])
      }
    }
    return order
  }
}
