/// The one description of the command line, behind the parser, `--help`, the man page and the completions.
enum Command: String, CaseIterable {
  case run, check, test, graph, diff, schema, batch, `import`, manual, completions

  static let version = "1.0.0"

  var details: (operands: String, count: ClosedRange<Int>, summary: String) {
    switch self {
    case .run: ("FORM", 1...1, "fill in a form; the word 'run' may be left out")
    case .check: ("FORM...", 1...Int.max, "find faults in forms")
    case .test: ("FORM...", 1...Int.max, "run, or write, the scenarios in FORM's .tests.json")
    case .graph: ("FORM", 1...1, "draw the routes, as Mermaid or DOT")
    case .diff: ("OLD NEW", 2...2, "say what a new version does to saved drafts and to results")
    case .schema: ("[FORM]", 0...1, "print the JSON Schema of the format, or of FORM's answers")
    case .batch: ("FORM FILE", 2...2, "check many answer sets, from JSON Lines, CSV or .xlsx")
    case .import: ("surveyjs FILE", 2...2, "turn a SurveyJS form into one of ours")
    case .manual: ("", 0...0, "print the man page")
    case .completions: ("bash|zsh|fish", 1...1, "print a shell's completions")
    }
  }

  var options: [Option] {
    let host: [Option] = [.input, .list, .today, .lang]
    return switch self {
    case .run:
      [.answers, .prefill, .set, .setEnv] + host + [
        .output, .format, .envPrefix, .json, .trace, .plain, .draft, .noDraft, .record,
      ]
    case .check: [.strict, .json, .list]
    case .test: [.generate, .junit, .strict, .json, .input, .list, .today]
    case .graph: [.format, .lang, .output]
    case .diff: [.json]
    case .schema: [.list, .output]
    case .batch: host + [.output, .format, .from, .encoding, .sheet, .ignoreColumn, .files, .jobs, .json]
    case .import: [.types, .strict, .output]
    case .manual, .completions: []
    }
  }

  /// What an option may be set to with this command, the default first; empty if it is free.
  func values(of option: Option) -> [String] {
    switch (option, self) {
    case (.format, .graph): ["mermaid", "dot"]
    case (.format, .batch): ["json", "answers", "csv"]
    case (.format, _): ["json", "answers", "env"]
    case (.from, _): ["jsonl", "csv"]
    default: []
    }
  }
}

enum Option: String, CaseIterable {
  case answers, prefill, set, setEnv = "set-env", input, list, today, lang, output, format, envPrefix = "env-prefix"
  case json, trace, plain, draft, noDraft = "no-draft", record, strict, generate, junit, types, help, version
  case from, encoding, sheet, ignoreColumn = "ignore-column", files, jobs

  var details: (value: String?, summary: String) {
    switch self {
    case .answers: ("FILE", "take every answer from FILE (- is standard input) and never prompt")
    case .prefill: ("FILE", "answers given beforehand; only the rest is asked")
    case .set: ("KEY=VALUE", "one answer given beforehand")
    case .setEnv: ("KEY=VARIABLE", "the same from the environment, for secrets")
    case .input: ("ID=VALUE", "a value for one of the form's inputs")
    case .list: ("NAME=FILE", "replace a named list with the JSON list in FILE")
    case .today: ("DATE", "today's date; the default is the local one")
    case .lang: ("TAG", "the language; the default is the locale's, if the form has it")
    case .output: ("FILE", "write there, atomically and with mode 0600")
    case .format: ("NAME", "json, answers or env; graph: mermaid or dot; batch: json, answers or csv")
    case .envPrefix: ("PREFIX", "the start of each variable's name; the default is WIZARD_")
    case .json: (nil, "errors and reports as JSON on standard output")
    case .trace: (nil, "add the steps shown, with their progress, to the result")
    case .plain: (nil, "append-only text, for screen readers")
    case .draft: ("FILE", "keep the draft in FILE")
    case .noDraft: (nil, "keep no draft")
    case .record: ("NAME", "save this run as a scenario, without secrets")
    case .strict: (nil, "fail on warnings too, and in test on gaps in coverage")
    case .generate: (nil, "add scenarios that cover every route")
    case .junit: ("FILE", "also write a JUnit XML report")
    case .from: ("KIND", "jsonl or csv, when FILE's name does not say")
    case .encoding: ("NAME", "FILE's encoding, such as windows-1252, if it is not UTF-8")
    case .sheet: ("NAME", "the sheet of a workbook; the default is the one that fits the form")
    case .ignoreColumn: ("TITLE", "pass over a column of the table")
    case .files: ("DIR", "the folder of the files that rows name; batch opens no others")
    case .jobs: ("N", "how many cores batch uses; the default is all")
    case .types: ("FILE", "a JSON object that maps custom question types to standard ones")
    case .help: (nil, "show this help")
    case .version: (nil, "show the version")
    }
  }

  var isRepeatable: Bool { [.set, .setEnv, .input, .list, .ignoreColumn].contains(self) }
  var synopsis: String { "--" + rawValue + (details.value.map { " " + $0 } ?? "") }
}
