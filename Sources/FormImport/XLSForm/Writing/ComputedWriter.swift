import FormEngine

/// Writes the field of a question that is worked out, and never asked.
struct ComputedWriter {
  let node: SurveyNode
  let form: XLSFormWriter
  let section: Section

  func fields(holding value: XPathValue, when: Fragment) -> (fields: [FormValue], readable: XPathValue) {
    var field = node.field(when: when).with(Self.holder(of: value, mayHaveLines: form.hasMultilineAnswers))
    field.set("value", to: field["value"].at(node.subject(in: "calculation").origin))
    var readable = XPathValue(
      Fragment(node.id, value.kind, mayBeAbsent: value.fragment.mayBeAbsent || value.kind == .text))
    readable.exactness = value.exactness.afterRounding
    readable.isSpelt = value.isSpelt
    if node.isShown {
      // Its own label may show it.
      form.placements[node] = Placement(in: section, fields: [], value: readable)
      let texts = TextWriter(form: form, section: section)
      if node.type == .note || node.row["label"]?.text.includes("${\(node.name)}") == true {
        let id = form.ids.make(from: node.id + "_note")
        return ([field, texts.note(node, id: id, when: when)].compactMap { $0 }, readable)
      }
      field = field.with(texts.texts(of: node)).with(["show": true])
    }
    if node.row["constraint"] != nil, node.type != .calculate, node.isShown {
      form.map.warn(node.subject(in: "constraint"), "is read-only; its constraint is not checked")
    }
    return ([field], readable)
  }

  /// The type and the expression of a field that holds a value.
  static func holder(of value: XPathValue, mayHaveLines: Bool) -> FormValue {
    let code = value.fragment.code
    let isWhole = value.exactness == .whole
    let type =
      switch value.kind {
      case .number: isWhole ? "integer" : "number"
      case .text: mayHaveLines ? "multiline" : "text"
      default: value.kind.rawValue
      }
    let mayBeLong = value.kind == .number && !isWhole && (value.exactness > .exact || code.contains("*"))
    var holder: FormValue = ["type": FormValue(type), "value": FormValue(code)]
    if mayBeLong { holder.set("decimals", to: FormValue(Fragment.decimalsOfQuotients)) }
    return holder
  }
}

extension SurveyNode {
  /// Its key as the form has it, which is not at all if it is the id.
  var writtenKey: FormValue? { key == id ? nil : FormValue(key) }

  /// The start of its field.
  func field(when: Fragment) -> FormValue {
    FormValue(members: [
      "id": FormValue(id), "key": writtenKey, "type": "text",
      "when": when.written?.at(subject(in: "relevant").origin),
    ]).at(row.origin)
  }
}
