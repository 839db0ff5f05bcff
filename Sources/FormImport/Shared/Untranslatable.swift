/// Why a part of the source cannot carry over.
struct Untranslatable: Error {
  let reason: String

  init(_ reason: String) { self.reason = reason }
}
