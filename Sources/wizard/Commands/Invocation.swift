import FormEngine
import FormSystem

/// A parsed command line. `getopt_long` would accept abbreviations, which every later option could then break.
struct Invocation {
  private(set) var command = Command.run
  private(set) var operands: [String] = []
  private var values: [Option: [String]] = [:]

  init(_ arguments: [String]) throws {
    var rest = arguments[...]
    while let argument = rest.popFirst() {
      if argument == "--" {
        operands += rest
        break
      }
      if argument.hasPrefix("-"), argument != "-" {
        try take(argument == "-h" ? "--help" : argument, rest: &rest)
      } else {
        operands.append(argument)
      }
    }
    // Alone, the word is no whole command, and a form's file may have that name.
    let namesForm = operands == ["ask"] && Files.status(of: "ask") != nil
    if let named = operands.first.flatMap(Command.init), !namesForm {
      command = named
      operands.removeFirst()
    }
    if !has(.help), !has(.version) { try validate() }
  }

  private mutating func take(_ argument: String, rest: inout ArraySlice<String>) throws {
    let parts = argument.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
    guard parts[0].hasPrefix("--"), let option = Option(rawValue: String(parts[0].dropFirst(2))) else {
      let nearest = parts[0].nearest(in: Option.allCases.map { "--" + $0.rawValue })
      throw Failure.usage("there is no option \(parts[0])" + (nearest.map { "; did you mean \($0)?" } ?? ""))
    }
    guard option.details.value != nil || parts.count == 1 else { throw Failure.usage("\(parts[0]) takes no value") }
    let attached = parts.count > 1 ? parts[1] : nil
    guard let value = option.details.value == nil ? "" : attached ?? rest.popFirst() else {
      throw Failure.usage("\(parts[0]) needs a value: \(option.synopsis)")
    }
    if has(option), option.details.value != nil, !option.isRepeatable, self[option] != value,
      ![.today, .lang, .format].contains(option)
    {
      throw Failure.usage("\(parts[0]) is given twice")
    }
    values[option, default: []].append(value)
  }

  private func validate() throws {
    guard command.details.count.contains(operands.count) else {
      let nearest = command == .run ? operands.first?.nearest(in: Command.allCases.map(\.rawValue)) : nil
      let name = command == .run ? "wizard" : "wizard \(command)"
      throw Failure.usage(
        nearest.map { "there is no command '\(operands[0])'; did you mean '\($0)'?" }
          ?? "usage: \(name) \(command.details.operands) [OPTION...]")
    }
    for option in Option.allCases where has(option) {
      guard command.options.contains(option) else {
        throw Failure.usage("--\(option.rawValue) does not go with '\(command)'")
      }
      let allowed = command.values(of: option)
      guard allowed.isEmpty || allowed.contains(self[option] ?? "") else {
        throw Failure.usage("--\(option.rawValue) must be one of: \(allowed.joined(separator: ", "))")
      }
    }
    if has(.draft), has(.noDraft) { throw Failure.usage("--draft and --no-draft cannot go together") }
  }

  subscript(option: Option) -> String? { values[option]?.last }

  func has(_ option: Option) -> Bool { values[option] != nil }

  func all(_ option: Option) -> [String] { values[option] ?? [] }

  /// The `NAME=VALUE` pairs of a repeatable option.
  func pairs(_ option: Option) throws -> [(name: String, value: String)] {
    try all(option).map { text in
      let parts = text.unicodeScalars.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
      guard parts.count == 2 else { throw Failure.usage("write it as \(option.synopsis)") }
      return (String(parts[0]), String(parts[1]))
    }
  }

  func run() throws -> ExitStatus {
    if has(.help) || has(.version) {
      try emit(has(.help) ? Documentation.help : "wizard \(Command.version)")
      return .success
    }
    switch command {
    case .run: return try RunCommand(self).run()
    case .ask: return try AskCommand(self).run()
    case .check: return try check()
    case .test: return try test()
    case .graph: try graph()
    case .diff: return try diff()
    case .schema: try schema()
    case .batch: return try BatchCommand(self).run()
    case .import: return try importForm()
    case .manual: try emit(Documentation.manual)
    case .completions: try emit(try Documentation.completions(for: operands[0]))
    }
    return .success
  }
}
