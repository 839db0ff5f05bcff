// Usage: session-benchmark speed|memory FORM ANSWERS COUNT
// Fills in a form COUNT times through the public API, a screen at a time.
import FormEngine
import FoundationEssentials
import Glibc

let arguments = CommandLine.arguments
let form = try FormDefinition(json: String(contentsOfFile: arguments[2], encoding: .utf8))
let answers = try FormValue(json: String(contentsOfFile: arguments[3], encoding: .utf8))
let count = Int(arguments[4]) ?? 1
let context = FormContext(today: CalendarDate(year: 2026, month: 12, day: 25)!)

/// What a person would submit on each screen.
let pages = try {
  var session = try FormSession(form, context: context)
  var pages = [FormValue]()
  while session.status != .reviewing {
    pages.append(FormValue(Dictionary(uniqueKeysWithValues: session.screen.questions.map { ($0.id, answers[$0.id]) })))
    try session.submit(pages[pages.count - 1])
  }
  return pages
}()

func fill() throws -> FormSession {
  var session = try FormSession(form, context: context)
  for page in pages {
    let screen = session.screen
    precondition(!screen.questions.isEmpty && screen.progress.ratio < 1)
    try session.submit(page)
  }
  return session
}

func residentBytes() throws -> Int {
  Int(try String(contentsOfFile: "/proc/self/statm", encoding: .utf8).split(separator: " ")[1])! * Int(getpagesize())
}

if arguments[1] == "memory" {
  let before = try residentBytes()
  let sessions = try (0..<count).map { _ in try fill() }
  print(try (residentBytes() - before) / sessions.count)
} else {
  let time = try ContinuousClock().measure {
    for _ in 0..<count {
      var session = try fill()
      try session.finish()
    }
  }
  print(Int(Double(count) / (time / .seconds(1))))
}
