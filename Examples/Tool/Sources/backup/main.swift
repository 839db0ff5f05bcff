import FormEngine
import FormPrompt
import Foundation

enum Schedule: String, FormChoice { case daily, weekly, never }

struct Backup: TypedForm {
  @Question("Folder to back up", .type(.path), .keys(["kind": "folder", "exists": true])) var folder: String
  @Question("Files to leave out", .choicesFromHost(reading: \Self.$folder)) var skipped: [String] = []
  @Question("How often?") var schedule = Schedule.daily
  @Question("Copies to keep", .range(1...30), .when(\Self.$schedule, isNot: .never)) var copies = 7
}

let host = FormHost(choices: { lookup in
  let names = try FileManager.default.contentsOfDirectory(atPath: lookup[\Backup.$folder] ?? ".")
  return names.sorted().map { ChoiceLookup.Choice($0) }
})

let backup = await FormPrompt(host: host).runOrExit(Backup.self)
print("\(backup.folder): \(backup.schedule), \(backup.copies) copies, without \(backup.skipped)")
