/// A form's `blocks`, with how many fields each comes to.
struct Blocks {
  private var sources: [String: [FormValue]] = [:]
  /// A block has none if it uses itself or nests too deeply, and then it cannot be used.
  private var sizes: [String: (fields: Int, depth: Int)?] = [:]

  init() {}

  init(_ members: [FormValue.Member], findings: Findings) {
    for member in members {
      if member.value.list?.isEmpty != false {
        findings.add(
          .invalidValue, "the block '\(member.key.clipped())' must be a list of at least one field",
          at: Location(member.value))
      }
      sources[member.key] = member.value.list ?? []
    }
    for member in members { _ = measure(member.key, within: [], findings: findings) }
  }

  var names: [String] { sources.keys.sorted() }

  func isDeclared(_ name: String) -> Bool { sources[name] != nil }

  /// A block's fields, unless it has a fault that has been reported.
  func fields(of name: String) -> [FormValue]? { sizes[name].flatMap { $0 } == nil ? nil : sources[name] }

  /// How many fields a step comes to, counting no further than just past the limit.
  func fieldCount(of step: FormValue) -> Int {
    let own = (step["fields"].list ?? []).map { field in field["use"].string.flatMap { sizes[$0]??.fields } ?? 1 }
    return Self.total(own + (step["steps"].list ?? []).map(fieldCount))
  }

  static func total(_ counts: [Int]) -> Int { min(counts.reduce(0, +), Limits.fields + 1) }

  private mutating func measure(_ name: String, within outer: [String], findings: Findings) -> (
    fields: Int, depth: Int
  )? {
    if let known = sizes[name] { return known }
    var counts: [Int] = []
    var depth = 1
    var isSound = true
    for field in sources[name] ?? [] {
      guard let used = field["use"].string, isDeclared(used) else {
        counts.append(1)
        continue
      }
      let location = Location(field["use"])
      guard used != name, !outer.contains(used) else {
        findings.add(.invalidValue, "the block '\(used.clipped())' would use itself", at: location)
        isSound = false
        continue
      }
      let inner =
        outer.count < Limits.nesting ? measure(used, within: outer + [name], findings: findings) : (0, Limits.nesting)
      if let inner, inner.depth >= Limits.nesting {
        findings.add(.limit, "blocks are nested deeper than the limit of \(Limits.nesting) levels", at: location)
      }
      isSound = isSound && inner.map { $0.depth < Limits.nesting } == true
      counts.append(inner?.fields ?? 0)
      depth = max(depth, (inner?.depth ?? 0) + 1)
    }
    let size = isSound ? (fields: max(1, Self.total(counts)), depth: depth) : nil
    sizes[name] = .some(size)
    return size
  }
}
