/// How many characters each kind of value takes in ISO 8601, to the minute.
enum ISOLength {
  static let date = "2026-01-31".count
  static let time = "18:00".count
  static let datetime = "2026-01-31T18:00".count
}
