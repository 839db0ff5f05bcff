import FormEngine

/// The names that expressions read, with those that they read through calculated values.
struct Dependencies {
  private let calculated: [String: [String]]

  init(in survey: FormValue) {
    let values = survey["calculatedValues"].list ?? []
    calculated = Dictionary(
      values.map { ($0["name"].spelling?.caseless ?? "", SurveyParser.roots(in: $0["expression"])) }
    ) { $1 }
  }

  func roots(of names: [String]) -> Set<String> {
    var seen: Set<String> = []
    var open = names
    while let name = open.popLast() {
      if seen.insert(name).inserted { open += calculated[name] ?? [] }
    }
    return seen.filter { calculated[$0] == nil }
  }
}
