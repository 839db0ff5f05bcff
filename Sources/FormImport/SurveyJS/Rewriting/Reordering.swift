import FormEngine

/// Moves a question that reads a later one on its page to after that one, unless the two read each other.
struct Reordering {
  private static let properties = [
    "visibleIf", "enableIf", "requiredIf", "expression", "defaultValueExpression", "setValueExpression", "setValueIf",
    "minValueExpression", "maxValueExpression", "choicesVisibleIf", "choicesEnableIf", "rowsVisibleIf",
    "columnsVisibleIf",
  ]
  private static let parts = ["elements", "templateElements", "columns", "rows", "choices"]
  /// A longer list keeps its order, since each of its elements may read all the others.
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
    let circles = circles
    for place in needs.indices { needs[place] = needs[place].filter { $0 < place || circles[$0] != circles[place] } }
  }

  private static func names(readBy element: FormValue) -> [String] {
    let read = (properties + Disabling.properties).flatMap { element[$0].parts }.flatMap(SurveyParser.roots)
    // In an item, `{panel.age}` reads its sibling.
    let siblings = read.filter { $0.hasPrefix("panel.") || $0.hasPrefix("row.") }.compactMap {
      $0.split { $0 == "." || $0 == "[" }.dropFirst().first.map(String.init)
    }
    let bound = ([element["choicesFromQuestion"]] + (element["bindings"].values ?? [])).compactMap(\.string?.caseless)
    return read + siblings + bound + parts.flatMap { element[$0].list ?? [] }.flatMap(names)
  }

  private var readers: [[Int]] {
    var readers = [[Int]](repeating: [], count: needs.count)
    for place in needs.indices {
      for need in needs[place] { readers[need].append(place) }
    }
    return readers
  }

  /// For each element, a number that it shares with those that it reads and is read by (Kosaraju's algorithm).
  private var circles: [Int] {
    var finished: [Int] = []
    var seen: Set<Int> = []
    func finish(_ place: Int) {
      guard seen.insert(place).inserted else { return }
      for need in needs[place] { finish(need) }
      finished.append(place)
    }
    for place in needs.indices { finish(place) }
    let readers = readers
    var circles = [Int](repeating: -1, count: needs.count)
    for root in finished.reversed() {
      var open = [root]
      while let place = open.popLast() {
        guard circles[place] < 0 else { continue }
        circles[place] = root
        open += readers[place]
      }
    }
    return circles
  }

  /// Each element in its turn, or else as soon as the last one that it reads has been placed.
  private var order: [Int] {
    let readers = readers
    var missing = needs.map(\.count)
    var order: [Int] = []
    for turn in needs.indices where missing[turn] == 0 {
      var ready = [turn]
      while let place = ready.min() {
        ready.removeAll { $0 == place }
        order.append(place)
        for reader in readers[place] { missing[reader] -= 1 }
        ready += readers[place].filter { $0 < turn && missing[$0] == 0 }
      }
    }
    return order
  }
}
