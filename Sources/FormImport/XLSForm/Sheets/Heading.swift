import FormEngine

/// The title of a column, such as `label::French (fr)`.
final class Heading {
  private static let prefixes: Set<String> = ["bind", "media", "body", "control"]
  private static let ownNames = Set(
    """
    type name list_name label hint guidance_hint required required_message relevant constraint constraint_message calculation
    default trigger read_only choice_filter repeat_count parameters appearance image
    """.words)
  private static let aliases = [
    "relevance": "relevant", "calculate": "calculation", "readonly": "read_only", "caption": "label", "value": "name",
    "tag": "name", "command": "type", "count": "repeat_count", "constraining_message": "constraint_message",
    "constraintmsg": "constraint_message", "requiredmsg": "required_message", "title": "form_title",
    "set_form_title": "form_title", "id_string": "form_id", "set_form_id": "form_id", "dataset": "list_name",
  ]

  /// As the sheet has it, which is how a filter names the column.
  let written: String
  /// In one spelling, such as `constraint_message`.
  private(set) var name: String
  /// As the sheet has it, such as `French (fr)`.
  let language: String?

  /// Whether it is one of ODK's own columns, and not one of the author's.
  var isOwn: Bool { Self.ownNames.contains(name) }

  private init(_ title: String) {
    written = title.trimmed
    let text = written.replacing("jr:", with: "")
    var parts = text.split(separator: text.includes("::") ? "::" : ":").map { String($0).trimmed }[...]
    let hasPrefix = parts.count > 1 && Self.prefixes.contains(parts[0].lowercased())
    if hasPrefix { parts.removeFirst() }
    let words = (parts.first ?? written).lowercased().split(whereSeparator: \.isWhitespace).joined(separator: "_")
    name = hasPrefix && words == "type" ? "data_type" : words
    language = parts.dropFirst().first
  }

  /// The headings of a row, by column. An alias counts unless the name that it stands for is there too, or the row
  /// is a CSV file's.
  static func all(in titles: [(column: Int, text: String)], isFromMedia: Bool) -> [Int: Heading] {
    let headings = Dictionary(titles.map { ($0.column, Heading($0.text)) }) { $1 }
    let names = Set(headings.values.map(\.name))
    for heading in headings.values where !isFromMedia {
      if let usual = aliases[heading.name], !names.contains(usual) { heading.name = usual }
    }
    return headings
  }
}
