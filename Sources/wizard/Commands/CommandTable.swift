/// The one description of the command line, behind the parser, `--help`, the man page and the completions.
enum Command: String, CaseIterable {
  case run, ask, check, test, graph, diff, schema, batch, `import`, manual, completions

  static let version = "1.1.0"

  var details: (operands: String, count: ClosedRange<Int>, summary: String) {
    switch self {
    case .run: ("FORM", 1...1, "fill in a form; the word 'run' may be left out")
    case .ask: ("TYPE LABEL [CHOICE...]", 2...Int.max, "ask one question in place, and print the plain answer")
    case .check: ("FORM...", 1...Int.max, "find faults in forms")
    case .test: ("FORM...", 1...Int.max, "run, or write, the scenarios in FORM's .tests.json")
    case .graph: ("FORM", 1...1, "draw the routes, as Mermaid or DOT")
    case .diff: ("OLD NEW", 2...2, "say what a new version does to saved drafts and to results")
    case .schema: ("[FORM]", 0...1, "print the JSON Schema of the format, or of FORM's answers")
    case .batch: ("FORM FILE", 2...2, "check many answer sets, from JSON Lines, CSV or .xlsx")
    case .import: ("xlsform|surveyjs FILE", 2...2, "turn an XLSForm or a SurveyJS survey into a form")
    case .manual: ("", 0...0, "print the man page")
    case .completions: ("bash|zsh|fish", 1...1, "print a shell's completions")
    }
  }

  var options: [Option] {
    let host: [Option] = [.input, .list, .today, .lang, .types]
    return switch self {
    case .run:
      [.answers, .prefill, .set, .setEnv] + host + [
        .output, .format, .envPrefix, .json, .trace, .plain, .inline, .noReview, .defaults, .draft, .noDraft, .record,
        .verify, .choices,
      ]
    case .ask: Option.ofQuestion + [.verify, .defaults, .plain, .today, .lang]
    case .check: [.strict, .json, .list, .types]
    case .test: [.generate, .junit, .strict, .json, .input, .list, .today, .types]
    case .graph: [.format, .lang, .output, .types]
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
    case (.kind, _): ["file", "folder"]
    case (.dateOrder, _): ["dmy", "mdy"]
    default: []
    }
  }
}

enum Option: String, CaseIterable {
  case answers, prefill, set, setEnv = "set-env", input, list, today, lang, output, format, envPrefix = "env-prefix"
  case json, trace, plain, draft, noDraft = "no-draft", record, strict, generate, junit, types
  case from, encoding, sheet, ignoreColumn = "ignore-column", files, jobs
  case inline, noReview = "no-review", defaults, verify, choices, help, version
  case `default`, optional, hint, sensitive, min, max, minLength = "min-length", maxLength = "max-length"
  case pattern, patternMessage = "pattern-message", confirm, decimals, currency, country, mustBe = "must-be"
  case accept, maxBytes = "max-bytes", kind, exists, noExists = "no-exists", appearance, dateOrder = "date-order"

  /// Those that stand for a key of a field, or of its form.
  static let ofQuestion: [Option] = [
    .default, .optional, .hint, .sensitive, .min, .max, .minLength, .maxLength, .pattern, .patternMessage, .confirm,
    .decimals, .currency, .country, .mustBe, .accept, .maxBytes, .kind, .exists, .noExists, .appearance, .dateOrder,
  ]

  var details: (value: String?, summary: String) {
    switch self {
    case .answers: ("FILE", "take every answer from FILE (- is standard input) and never prompt")
    case .prefill: ("FILE", "answers given beforehand; only the rest is asked")
    case .set: ("KEY=VALUE", "one answer given beforehand")
    case .setEnv: ("KEY=VARIABLE", "the same from the environment, for secrets")
    case .input: ("ID=VALUE", "a value for one of the form's inputs")
    case .list: ("NAME=FILE", "replace a named list with the lines, CSV or JSON list in FILE")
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
    case .generate: (nil, "add scenarios for what the others leave uncovered")
    case .junit: ("FILE", "also write a JUnit XML report")
    case .from: ("KIND", "jsonl or csv, when FILE's name does not say")
    case .encoding: ("NAME", "FILE's encoding, such as windows-1252, if it is not UTF-8")
    case .sheet: ("NAME", "the sheet of a workbook; the default is the one that fits the form")
    case .ignoreColumn: ("TITLE", "pass over a column of the table")
    case .files: ("DIR", "the folder of the files that rows name; batch opens no others")
    case .jobs: ("N", "how many cores batch uses; the default is all, up to 16")
    case .types: ("FILE", "a JSON object that maps a survey's custom question types to standard ones")
    case .inline: (nil, "ask under the cursor, and keep what is above it in view")
    case .noReview: (nil, "submit after the last question, with no review")
    case .defaults: (nil, "take every default, and read no input")
    case .verify: ("KEY=COMMAND", "have COMMAND judge the answer: 0 accepts and 1 refuses; ask takes COMMAND alone")
    case .choices: ("KEY=COMMAND", "have COMMAND print the choices of a question with choicesFromHost")
    case .default: ("ANSWER", "the answer on offer")
    case .optional: (nil, "let the answer be blank")
    case .hint: ("TEXT", "more about the question")
    case .sensitive: (nil, "mask the answer once it is given")
    case .min: ("VALUE", "the least value, or the fewest choices")
    case .max: ("VALUE", "the greatest value, or the most choices")
    case .minLength: ("N", "the fewest characters")
    case .maxLength: ("N", "the most characters")
    case .pattern: ("REGEX", "what the whole answer must match")
    case .patternMessage: ("TEXT", "what to say if it does not")
    case .confirm: (nil, "ask for a secret twice")
    case .decimals: ("N", "the most decimals of a number")
    case .currency: ("CODE", "the currency of money, such as EUR")
    case .country: ("CODE", "the country of a phone number that has no country code")
    case .mustBe: ("yes|no", "the only answer that a boolean takes")
    case .accept: ("EXTENSIONS", "what a file may end in, with commas")
    case .maxBytes: ("N", "the greatest size of a file")
    case .kind: ("KIND", "file or folder, which a path must be")
    case .exists: (nil, "demand that a path exist")
    case .noExists: (nil, "demand that a path not exist")
    case .appearance: ("NAME", "scale puts choices in a row")
    case .dateOrder: ("ORDER", "dmy or mdy, which settles 03/04/2026")
    case .help: (nil, "show this help")
    case .version: (nil, "show the version")
    }
  }

  var isRepeatable: Bool { [.set, .setEnv, .input, .list, .ignoreColumn, .verify, .choices].contains(self) }
  var synopsis: String { "--" + rawValue + (details.value.map { " " + $0 } ?? "") }
}
