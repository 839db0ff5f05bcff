import FoundationEssentials

@testable import FormEngine
@testable import FormImport
@testable import FormTools

let today = CalendarDate(year: 2026, month: 12, day: 25)!
let context = FormContext(today: today)

/// A form with something of each kind to read, and then this step.
func fixture(then step: FormValue) throws -> FormDefinition {
  let rows: FormValue = ["id": "rows", "repeat": ["min": 0], "fields": [["id": "n", "type": "number"]]]
  let fields: FormValue = [
    ["id": "word", "type": "text", "label": "Your name"], ["id": "count", "key": "n", "type": "number"],
    ["id": "flag", "type": "boolean"],
    ["id": "day", "type": "date"], ["id": "size", "type": "choice", "choices": "sizes"],
    ["id": "side", "key": ["in", "side"], "type": "money", "currency": "EUR", "required": false],
  ]
  let lists: FormValue = ["sizes": [["value": "s", "data": ["price": 2]], "m"]]
  return try FormDefinition(
    json: FormValue(members: ["id": "f", "lists": lists, "steps": [["id": "a", "fields": fields], rows, step]]).json)
}

let answers: FormValue = [
  "word": "ab12", "n": 7, "flag": true, "day": "2024-02-29", "size": "s", "rows": [["n": 3], ["n": 0]],
]
let plainForm = try! fixture(then: ["id": "last"])
let goldenForms = ["form", "nested-form"].map {
  try! FormDefinition(json: String(contentsOfFile: "Tests/Golden/\($0).json", encoding: .utf8))
}
let everyType = try! FormDefinition(id: "f") {
  StepDeclaration("a") {
    for kind in FieldKinds.all {
      let choices: FormValue = ["choices": ["yes", 2, ["value": "g", "label": "Green, dark", "exclusive": true]]]
      let currency: FormValue = kind.type == .money ? ["currency": "EUR"] : [:]
      FieldDeclaration("a_\(kind.type)", kind.type, options: kind.selection == .none ? currency : choices)
    }
  }
}

/// Takes what is on offer for a while, and then goes back.
func exercise(_ session: FormSession) {
  var session = session
  for _ in 0..<12 where session.screen.kind != .review {
    let given = session.screen.questions.filter { !$0.hasOffer }.map { ($0.id, $0.options.first?.value ?? 1) }
    try? session.submit(FormValue(Dictionary(given) { $1 }))
  }
  for section in session.review.suffix(2) {
    session.removeItem(section.item ?? 0, from: section.step, in: section.parents)
  }
  for _ in 0..<12 where session.back() { _ = session.screen }
  _ = try! FormDraft(json: session.draft().json)
}

/// No link has another scheme, and a text that is inserted as a value gets no style.
func checkMarkdown(_ text: String) {
  let marked = MarkedText(text, isMarkdown: true)
  _ = marked.plain
  for link in marked.blocks.flatMap(\.spans).compactMap(\.link) {
    precondition(["http:", "https:", "mailto:", "tel:"].contains { link.lowercased().utf8.starts(with: $0.utf8) })
  }
  let inserted = MarkedText(text.asMarkdownText, isMarkdown: true).blocks
  precondition(inserted.allSatisfy { $0.depth == 0 })
  precondition(inserted.flatMap(\.spans).allSatisfy { !$0.isStrong && !$0.isEmphasised && $0.link == nil })
}

/// A body gives the same parts however it is cut into pieces.
func checkMultipart(_ body: [UInt8]) {
  func events(inPiecesOf size: Int) -> [MultipartParser.Event]? {
    var parser = MultipartParser(contentType: "multipart/form-data; boundary=ab")!
    var events: [MultipartParser.Event] = []
    for start in stride(from: 0, to: body.count, by: size) {
      guard let more = try? parser.take(body[start...].prefix(size)) else { return nil }
      for event in more {
        if case .bytes(let bytes) = event { events += bytes.map { .bytes([$0]) } } else { events.append(event) }
      }
    }
    return parser.isComplete ? events : nil
  }
  precondition(events(inPiecesOf: 1 + body.count % 7) == events(inPiecesOf: 1 << 20))
}

func fuzz(_ target: String, bytes: [UInt8], text: String) throws {
  switch target {
  case "json":
    do {
      let value = try FormValue(json: bytes, limit: Limits.answersBytes, what: "it")
      precondition(try! FormValue(json: value.json).json == value.json)
    } catch { _ = error.description }
  case "form":
    let form = try FormDefinition(json: text)
    _ = try? form.validate([:], context: context)
    exercise(try FormSession(form, context: context))
  case "expression":
    let form = try fixture(then: ["id": "last", "text": FormValue("{{ \(text) }}")])
    _ = try FormSession(form, context: context, prefill: answers).screen
  case "pattern":
    let pattern = try Pattern(text)
    for sample in ["", "aaab", "12.é", String(text.prefix(50))] { _ = pattern.matches(sample) }
  case "answer":
    let languages = ["en", "fr", "zh", "de", "ar", "vi", "tlh"]
    let scope = Scope(everyType.compiled, today: today, language: languages[bytes.count % languages.count])
    for field in everyType.compiled.steps[0].fields {
      for style in [AnswerStyle.prompt, .eitherMark] {
        guard let value = try? AnswerReader.read(FormValue(text), for: field, style: style, in: scope) else { continue }
        precondition(
          (try? AnswerReader.read(field.shape.written(value), for: field, style: .data, in: scope)) == value,
          "\(field.id) does not read back")
        _ = scope.formatter.display(value, as: field.shape)
      }
    }
  case "draft":
    let draft = try FormDraft(json: text)
    var generating = context
    let form = goldenForms.first { $0.id == draft.form } ?? goldenForms[0]
    generating.generateInputs(for: form, hour: 9, minute: 0)
    var session = try FormSession(form, context: generating)
    try session.restore(draft)
    exercise(session)
  case "cell":
    // A number's format, then the number.
    let parts = text.split(separator: "|").map(String.init)
    _ = NumberFormat(code: parts.first ?? "").cell(holding: parts.last ?? "", countsFrom1904: bytes.count % 2 == 0)
  case "markdown":
    checkMarkdown(text.replacing("|", with: "\n"))
  case "multipart":
    checkMultipart(bytes.flatMap { $0 == UInt8(ascii: "|") ? [13, 10] : [$0] })
  case "csv":
    let scope = try Scope(plainForm.compiled, context: context)
    var splitter = RecordSplitter()
    // A bar stands for a line break, so that a seed fits on one line.
    splitter.pending = bytes.map { $0 == UInt8(ascii: "|") ? 10 : $0 }
    if bytes.first != UInt8(ascii: "{") {
      splitter.layout = try CSVLayout(start: splitter.pending, isWhole: true, in: scope)
    }
    let (text, records) = splitter.take(isLast: true)
    let block: RowBlock = splitter.layout.map { .csv(records, bytes: text, $0) } ?? .jsonLines(records, bytes: text)
    for format in [BatchWorker.Format.json, .csv] {
      _ = BatchWorker(scope: scope, context: context, time: 0, format: format).check(
        records.indices, of: block, style: .decimalComma)
    }
  case "choices":
    for name in ["", "list.csv"] {
      _ = try? ChoiceFile(text.replacing("|", with: "\n"), named: name).choices(like: [
        ["value": 1, "data": ["on": true]]
      ])
      _ = try? ChoiceFile(text.replacing("|", with: "\n"), named: name).choices()
    }
  case "import":
    let imported = try SurveyImport.form(from: bytes, id: "f", types: [:])
    _ = try! FormDefinition(json: imported.text)
  case "xpath": checkXPath(text)
  case "xlsform": try checkXLSForm(text)
  case "workbook": try checkWorkbook(bytes)
  default: fatalError("there is no target \(target)")
  }
}

let target = ProcessInfo.processInfo.environment["FUZZ_TARGET"] ?? ""

@_cdecl("LLVMFuzzerTestOneInput") func testOneInput(_ start: UnsafePointer<UInt8>, _ count: Int) -> Int32 {
  let bytes = Array(UnsafeBufferPointer(start: start, count: count))
  try? fuzz(target, bytes: bytes, text: String(decoding: bytes, as: UTF8.self).trimmed)
  return 0
}
