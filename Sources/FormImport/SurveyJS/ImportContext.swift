import FormEngine

/// What an import has declared so far, and what it has had to say.
final class ImportContext {
  /// The language that SurveyJS's `default` texts are in.
  let language: String
  /// Every name in the survey, in lower case, to tell a later question from an unknown one.
  let declared: Set<String>
  /// Texts and inputs that expressions use as something else. The import is run again with them retyped.
  private(set) var retyped: [String: Fragment.Kind]
  private(set) var warnings: [String] = []
  private(set) var inputs: [FormValue] = []
  /// The names of the elements so far that only show something.
  var displays: Set<String> = []
  var hostLists: FormValue = [:]
  /// Each choice question's own choices by its name, for `choicesFromQuestion`.
  var choiceSources: [String: [FormValue]] = [:]

  /// The calculated values and expression questions that have no field yet, by name.
  var awaited: [String: FormValue] = [:]
  /// When the page being read is shown.
  var pageShown = Fragment.flag(true)
  /// Whether the pages being read are skipped, so that only their defaults and computed values count.
  private(set) var asksNothing = false

  /// How many bytes of the survey may still be read a second time, and how deep such reading is nested now.
  private var rereading = (budget: 4 << 20, depth: 0)
  private var symbols: [String: Fragment] = [:]
  /// The fields of the dynamic panel or matrix being read.
  private var itemSymbols: [String: Fragment]?
  private var repeats: [String: (id: String, fields: [String: Fragment])] = [:]
  private var inputNames: Set<String> = []
  private var ids: [String: Int] = ["true": 1, "false": 1, "in": 1, "index": 1]
  private var said: Set<String> = []

  init(language: String, declared: Set<String>, retyped: [String: Fragment.Kind]) {
    self.language = language
    self.declared = declared
    self.retyped = retyped
  }

  var isInRepeat: Bool { itemSymbols != nil }

  func warn(_ owner: String, _ message: String) {
    if !asksNothing, said.insert(owner + message).inserted { warnings.append("\(owner) \(message)") }
  }

  /// Reads pages as skipped ones, and then forgets what they defined.
  func withoutAsking(cost: @autoclosure () -> Int, _ read: () -> Void) {
    if rereading.budget > 0 { rereading.budget -= cost() }
    guard rereading.budget > 0 else {
      return warn("a complete trigger", "skips too much to work out; the skipped defaults and computed values are lost")
    }
    let before = (symbols, choiceSources, displays, awaited)
    asksNothing = true
    read()
    asksNothing = false
    (symbols, choiceSources, displays, awaited) = before
  }

  func uniqueID(for name: String) -> String {
    let words = ((asksNothing ? "skipped_" : "") + name).split { !$0.isLetter && !$0.isNumber && $0 != "_" }.map {
      word in
      word.utf8.allSatisfy(\.isNameCharacter) ? String(word) : String(word).folded.filter(\.isASCII)
    }
    let joined = String(words.filter { !$0.isEmpty }.joined(separator: "_").prefix(60))
    let stem = joined.isIdentifier ? joined : "q" + joined
    var id = stem
    while ids[id] != nil {
      ids[stem, default: 1] += 1
      id = "\(stem)_\(ids[stem] ?? 0)"
    }
    ids[id] = 1
    return id
  }

  func isDefined(_ name: String) -> Bool { symbols[name] != nil }
  func isInput(_ fragment: Fragment) -> Bool { fragment.name.map { inputNames.contains($0.caseless) } ?? false }

  func retype(_ fragment: Fragment, as kind: Fragment.Kind) {
    guard fragment.kind == .text, !asksNothing, let name = fragment.name?.caseless else { return }
    let isInItem = name.hasPrefix("panel.") || name.hasPrefix("row.")
    let own = isInItem ? String(name.drop { $0 != "." }.dropFirst()) : name
    retyped[own] = retyped[own] ?? kind
  }

  /// Makes a value readable under its key, and as part of each shorter key. Questions may share a `valueName`.
  func define(_ key: [String], as fragment: Fragment) {
    func define(in table: inout [String: Fragment]) {
      let name = key.joined(separator: ".").caseless
      var merged = fragment
      if let earlier = table[name], earlier.kind == fragment.kind, fragment.kind != .whole,
        fragment.code.utf8.count + earlier.code.utf8.count < 2000
      {
        merged = Fragment("\(fragment.code) ?? \(earlier.code)", fragment.kind, .fallback, mayBeAbsent: true)
        merged.domain = fragment.domain.flatMap { new in
          earlier.domain.map { old in old + new.filter { !old.contains($0) } }
        }
      }
      table[name] = merged
      for length in 1..<max(1, key.count) {
        table[key.prefix(length).joined(separator: ".").caseless, default: Fragment("", .whole)].parts.append(fragment)
      }
    }
    if itemSymbols != nil { define(in: &itemSymbols!) } else { define(in: &symbols) }
  }

  func beginRepeat() { itemSymbols = [:] }

  func endRepeat(id: String, key: String, isKept: Bool) {
    let fields = itemSymbols ?? [:]
    itemSymbols = nil
    guard isKept else { return define([key], as: Fragment(constant: .blank)) }
    repeats[key.caseless] = (id, fields)
    define([key], as: Fragment(id, .whole))
  }

  func resolve(_ written: String, for owner: String, toleratesLater: Bool) throws(Untranslatable) -> Fragment {
    let name = written.caseless
    if var fragment = lookUp(name) {
      fragment.name = written
      if let condition = fragment.defaultAppliesWhen, condition != pageShown.code {
        warn(owner, "reads {\(written)}, which has a default; while that question is hidden, it reads as empty")
      }
      return fragment
    }
    if name.hasSuffix(".length"), let list = lookUp(String(name.dropLast(7))) {
      return list.constant != nil
        ? Fragment(constant: 0)
        : Fragment("size(\(list.code))" + (list.kind == .text ? " ?? 0" : ""), .number, .fallback)
    }
    if let fragment = anticipate(name, for: owner, toleratesLater: toleratesLater) { return fragment }
    let root = String(name.prefix { $0 != "." && $0 != "[" })
    if displays.contains(root) {
      warn(owner, "reads {\(written)}, which only shows something and never has an answer; it reads as empty")
    } else if isDefined(root) {
      warn(owner, "reads {\(written)}, which that question does not have; it reads as empty")
    } else if declared.contains(name) || declared.contains(root)
      || ["panel", "row", "prevpanel", "parentpanel", "prevrow"].contains(root) && name != root
    {
      guard toleratesLater else { throw Untranslatable("reads {\(written)}, which is not answered yet at that point") }
      warn(
        owner, "reads {\(written)}, which is not answered yet at that point (a forward reference); it reads as empty")
    } else if !asksNothing {
      return input(named: written, for: owner)
    }
    return Fragment(constant: .blank)
  }

  /// A calculated value that is read before it has a field, as its own expression on the answers so far.
  private func anticipate(_ name: String, for owner: String, toleratesLater: Bool) -> Fragment? {
    guard rereading.depth < 3, rereading.budget > 0, let element = awaited.removeValue(forKey: name) else { return nil }
    rereading = (rereading.budget - 100 - (element["expression"].spelling ?? "").utf8.count, rereading.depth + 1)
    defer {
      awaited[name] = element
      rereading.depth = rereading.depth - 1
    }
    return expression(
      "expression", of: element, owner: "\(owner), through {\(name)}", toleratesLater: toleratesLater,
      otherwise: "it reads as empty")
  }

  /// One column of a dropdown matrix, as a list of its cells.
  func cells(of matrix: String, in column: String) -> Fragment? {
    let prefix = matrix.caseless + "."
    let suffix = "." + column.caseless
    let cells = symbols.filter { $0.key.hasPrefix(prefix) && $0.key.hasSuffix(suffix) && $0.value.kind == .number }
    return cells.isEmpty ? nil : Fragment("[" + cells.map(\.value.code).sorted().joined(separator: ", ") + "]", .list)
  }

  func lookUp(_ name: String) -> Fragment? {
    if let fragment = symbols[name] { return fragment }
    if let itemSymbols {
      if name == "rowindex" { return Fragment("index", .number) }
      if name == "panelindex" || name == "visiblepanelindex" { return Fragment("index - 1", .number, .sum) }
      if name.hasPrefix("panel.") || name.hasPrefix("row.") {
        return itemSymbols[String(name.drop { $0 != "." }.dropFirst())]
      }
    }
    let parts = name.split(maxSplits: 2, omittingEmptySubsequences: false) { $0 == "[" || $0 == "]" }.map(String.init)
    guard parts.count == 3, let (id, fields) = repeats[parts[0]], var field = fields[String(parts[2].dropFirst())],
      field.code.isIdentifier
    else { return nil }
    if parts[1].isEmpty {
      field.code = "\(id).\(field.code)"
      field.kind = .list
    }
    if let index = Int(parts[1]) {
      field.code = "\(id)[\(index < 0 ? "size(\(id)) - \(index.magnitude)" : String(index))].\(field.code)"
    }
    return parts[1].isEmpty || Int(parts[1]) != nil ? field : nil
  }

  private func input(named name: String, for owner: String) -> Fragment {
    let id = uniqueID(for: name)
    let kind = retyped[name.caseless] ?? .text
    inputs.append(["id": FormValue(id), "type": FormValue(kind.rawValue), "required": false])
    inputNames.insert(name.caseless)
    warn(owner, "reads {\(name)}, which the survey does not declare; it is now the optional input '\(id)'")
    var fragment = Fragment(id, kind, mayBeAbsent: true)
    fragment.name = name
    fragment.domain = kind == .boolean ? [true, false] : nil
    symbols[name.caseless] = fragment
    return fragment
  }

  /// Translates one property. If it cannot be, this says so and what `consequence` that has.
  func expression(
    _ property: String, of element: FormValue, owner: String, item: FormValue? = nil, toleratesLater: Bool = true,
    otherwise consequence: String
  ) -> Fragment? {
    guard let source = element[property].spelling, !source.trimmed.isEmpty else { return nil }
    let owner = "\(owner): \(property)"
    do {
      let translator = SurveyTranslator(context: self, owner: owner, item: item, toleratesLater: toleratesLater)
      let syntax = try SurveyParser.parse(source)
      return property == "visibleIf" ? try translator.isExactlyTrue(syntax) : try translator.translate(syntax)
    } catch {
      warn(owner, "\(error.reason); \(consequence)")
      return nil
    }
  }

  /// When a group of questions is enabled.
  func enabling(of group: FormValue, owner: String) -> Fragment {
    guard let enabled = expression("enableIf", of: group, owner: owner, otherwise: "it is always enabled")?.truth
    else { return .flag(true) }
    warn(owner, "can be disabled; its questions are then not asked, and hold no answers")
    return enabled
  }

  /// When an element is shown. `visibleIf` overrides `visible`.
  func visibility(of element: FormValue, owner: String) -> Fragment {
    let isVisible = element["visible"].bool ?? true
    return expression(
      "visibleIf", of: element, owner: owner, otherwise: isVisible ? "it is always shown" : "it stays hidden")?.truth
      ?? .flag(isVisible)
  }
}
