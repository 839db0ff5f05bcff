// Usage: differences-probe FIRST_SEED COUNT
// Prints a line of JSON for each random form: what scripts, sessions, the JSON routes and the pages make of it.
// Scripts/differences.py builds this against two commits, so it may use only the public API of the first release.
import FormEngine
import Foundation
import TestSupport

let numbers = CommandLine.arguments.dropFirst().compactMap(Int.init)
for seed in numbers[0]..<numbers[0] + numbers[1] {
  let random = RandomForm(seed: seed)
  let probe = Probe(random: random, form: try FormDefinition(json: random.source), seed: seed)
  var dice = Dice(seed: seed)
  let walks = object([
    "script": list(probe.scripts()),
    "session": list(try probe.session(prefilled: false)),
    "prefilled": list(try probe.session(prefilled: true)),
    "api": list(await probe.api()),
    "pages": list(await probe.pages()),
  ])
  let documents = (0..<3).map { _ in random.document(&dice).json }
  print(
    object([
      "seed": String(seed), "form": random.source, "language": FormValue(random.language).json, "walks": walks,
      "documents": list(documents), "lines": try encoded(probe.lines()),
    ]))
}
