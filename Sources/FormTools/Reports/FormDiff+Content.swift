import FormEngine

/// Changes that leave saved answers in place, and change what they mean.
extension FormDiff {
  mutating func compareData(of field: Field, with heir: Field, at path: String) {
    guard let before = field.rules.choices, let after = heir.rules.choices else { return }
    for choice in before.choices {
      guard let place = after.index(of: choice.value) else { continue }
      let data = [choice, after.choices[place]].map {
        FormValue(.object($0.data.map { .init($0.key, $0.value.written) }))
      }
      for message in Self.changes(from: data[0], to: data[1], of: choice.value.written) { note(.result, path, message) }
    }
  }

  /// A list that is only looked up has no question to be compared through.
  mutating func compareLists(_ before: FormValue, _ after: FormValue) {
    let said = Set(changes.map(\.message))
    for list in before.members ?? [] {
      let data = Dictionary((after[list.key].list ?? []).map { ($0["value"], $0["data"]) }) { first, _ in first }
      for choice in list.value.list ?? [] {
        guard let value = choice.member("value"), let now = data[value] else { continue }
        for message in Self.changes(from: choice["data"], to: now, of: value) where !said.contains(message) {
          note(.result, "list " + list.key, message)
        }
      }
    }
  }

  private static func changes(from before: FormValue, to after: FormValue, of choice: FormValue) -> [String] {
    (before.keys ?? []).filter { before[$0] != after[$0] }.map { key in
      let now =
        after[key].isBlank ? "is gone" : "goes from \(before[key].json.clipped()) to \(after[key].json.clipped())"
      return "the '\(key)' of the choice \(choice.json.clipped()) \(now)"
    }
  }

  /// Someone who has agreed to the old words is not asked about the new ones.
  mutating func compareWords(_ before: Template?, _ after: Template?, of part: String, at path: String) {
    for language in old.form.languages {
      let words = zip([before, after], [old.form, new.form]).map { text, form in
        text?.render(for: form.wording(in: language)) { "{{ \($0.source) }}" } ?? ""
      }
      guard words[0] != words[1] else { continue }
      let tag = old.form.languages.count > 1 ? " in \(language)" : ""
      let change = words[1].isEmpty ? "is gone" : "is now “\(words[1].clipped(to: 200))”"
      return note(.reworded, path, "its \(part)\(tag) \(change)")
    }
  }
}
