/// What a form is compiled from, kept so that a host can derive another form from it.
package struct FormSource: Sendable {
  package var text = SourceText(bytes: [])
  package var header: FormValue
  var steps: [any FormStep]
  /// In a form from a file, the ids of the steps that a host has inserted.
  var insertedIDs: Set<String>?
  var duplicates: [Finding] = []
  var replacedLists: [String: [FormValue]] = [:]
  var verified: Set<String> = []
}
