import FormEngine

/// What a person was given to review, so that nothing else is ever submitted for them.
struct ReviewRecord {
  struct Row {
    let path: String
    let label: String
    let text: String

    var document: FormValue { [FormValue(path), FormValue(label), FormValue(text)] }
  }

  /// Rows only have to show what changed, and the digest covers the rest.
  private static let longestText = 200

  /// Of the result, and of how the review words it: the same figure in another currency is another amount.
  let digest: String
  private let rows: [Row]

  /// It is `nil` if the session cannot be finished.
  init?(_ review: [ReviewSection], of session: FormSession) {
    var trial = session
    let verdicts = Dictionary(session.unverified.map { ($0, Verdict.accepted) }) { first, _ in first }
    guard let result = try? trial.finish(verdicts: verdicts) else { return nil }
    let texts = review.flatMap(\.rows).map { $0.path + " " + $0.text }.sorted()
    digest = SHA256.hex(of: result.document.withSortedKeys.json + texts.joined(separator: "\n"))
    rows = review.flatMap { section in
      let item = section.item == nil ? [] : [section.title ?? ""]
      return section.rows.map { row in
        let label = (item + row.blockLabels + [row.label]).filter { !$0.isEmpty }.joined(separator: " › ")
        return Row(path: row.path, label: label, text: row.text.clipped(to: Self.longestText))
      }
    }
  }

  init?(document: FormValue) {
    guard let digest = document["digest"].string else { return nil }
    self.digest = digest
    rows = (document["rows"].list ?? []).map {
      Row(path: $0[0].string ?? "", label: $0[1].string ?? "", text: $0[2].string ?? "")
    }
  }

  var document: FormValue { ["digest": FormValue(digest), "rows": FormValue(rows.map(\.document))] }

  /// Each row that differs, with its `path`, `label`, and the texts `before` and `after`. A missing row has no text.
  func changes(since earlier: ReviewRecord) -> [FormValue] {
    let before = earlier.textsByPath
    let after = textsByPath
    let gone = earlier.rows.filter { after[$0.path] == nil }
    return (rows + gone).filter { before[$0.path] != after[$0.path] }.map { row in
      FormValue(members: [
        "path": FormValue(row.path),
        "label": FormValue(row.label),
        "before": before[row.path].map { FormValue($0) },
        "after": after[row.path].map { FormValue($0) },
      ])
    }
  }

  private var textsByPath: [String: String] { Dictionary(rows.map { ($0.path, $0.text) }) { _, last in last } }
}

extension FormValue {
  /// The order of a form's questions is no part of what was answered.
  fileprivate var withSortedKeys: FormValue {
    if let list { return FormValue(list.map(\.withSortedKeys)) }
    guard let keys, let values else { return self }
    return FormValue(Dictionary(zip(keys, values.map(\.withSortedKeys))) { first, _ in first })
  }
}
