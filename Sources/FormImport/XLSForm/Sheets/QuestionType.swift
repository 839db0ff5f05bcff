import FormEngine

/// What the `type` column of a row says.
enum QuestionType: Equatable {
  case group, repeated
  case text, integer, decimal, range, date, time, datetime, geopoint, acknowledge, note, calculate
  /// A geotrace or a geoshape.
  case points
  case image, audio, video, file
  case selectOne, selectMultiple, rank
  case startTime, startDate
  /// What ODK knows about its user or device, and our host may know too.
  case property
  /// What ODK records by itself, and we cannot.
  case recording
  /// A row that only attaches a file.
  case attachment

  private static let names: [(type: QuestionType, names: String)] = [
    (.group, "begin group"), (.repeated, "begin repeat, begin lgroup, begin looped group"),
    (.text, "text, string, barcode, phone number"), (.integer, "integer, int, percentage"), (.decimal, "decimal"),
    (.range, "range"), (.date, "date"), (.time, "time"), (.datetime, "datetime, date time"),
    (.geopoint, "geopoint, gps, location"), (.points, "geotrace, geoshape"), (.acknowledge, "acknowledge, trigger"),
    (.note, "note"), (.calculate, "calculate, hidden"), (.image, "image, photo, picture"), (.audio, "audio"),
    (.video, "video"), (.file, "file, osm"),
    (.selectOne, "select one from file, select one external, select one from, select one, select1"),
    (.selectMultiple, "select multiple from file, select multiple, select all that apply from, select all that apply"),
    (.rank, "rank"), (.startTime, "start, start time"), (.startDate, "today"),
    (
      .property,
      "deviceid, device id, imei, phonenumber, simserial, sim id, subscriberid, subscriber id, username, email"
    ),
    (.recording, "end, end time, audit, start-geopoint, background-audio, background-geopoint"),
    (.attachment, "csv-external, xml-external"),
  ]
  private static let mostWordsInName = 5
  private static let byName = Dictionary(
    uniqueKeysWithValues: names.flatMap { type, names in names.split(separator: ", ").map { (String($0), type) } })

  static var usualNames: [String] { byName.keys.sorted().map { $0.replacing(" ", with: "_") } }

  /// The type that the first words name, and the words after them. Underscores count as spaces.
  static func read(_ words: [String]) -> (type: QuestionType, rest: [String])? {
    let start = ["q", "add", "get"].contains(words.first?.lowercased()) ? 1 : 0
    for end in words.indices.dropFirst(start).prefix(mostWordsInName).reversed() {
      let parts = words[start...end].flatMap { $0.lowercased().split(separator: "_" as Character) }
      var name = parts.joined(separator: " ")
      if name.hasPrefix("uri:") { name.removeFirst("uri:".count) }
      if let type = byName[name] {
        return (type, Array(words[(end + 1)...]))
      }
    }
    return nil
  }

  var hasChoices: Bool { self == .selectOne || self == .selectMultiple || self == .rank }
  var isContainer: Bool { self == .group || self == .repeated }
}
