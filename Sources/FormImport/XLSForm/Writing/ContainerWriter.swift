import FormEngine

/// Writes the step of a group or a repeat.
struct ContainerWriter {
  let node: SurveyNode
  let form: XLSFormWriter
  let outer: Section

  /// A repeat's label that shows its own answers names each item.
  private var labelsItems: Bool {
    node.type == .repeated
      && node.row.translations(of: "label").contains { label in
        label.cell.text.includes("${") && node.descendants.contains { label.cell.text.includes("${\($0.name)}") }
      }
  }

  private var title: FormValue? {
    if !labelsItems, let label = TextWriter(form: form, section: outer).text("label", of: node, as: .plain) {
      return label
    }
    // Someone who is asked to add an item must be told what of.
    guard node.type == .repeated, node.row["repeat_count"] == nil else { return nil }
    return FormValue(Texts.literal(node.name.replacing("_", with: " ").capitalisingFirst))
  }

  func open() -> Section {
    let isRepeat = node.type == .repeated
    if !isRepeat { node.id = form.ids.make(from: node.name) }
    let reading = Reading(form, in: outer, for: .rule)
    let when = reading.ownRelevance(of: node).written?.at(node.subject(in: "relevant").origin)
    var step: FormValue = ["id": FormValue(node.id)]
    if isRepeat { step.set("key", to: node.writtenKey) }
    step.set("title", to: title)
    if !reading.readsOwnPlace { step.set("when", to: when) }
    if isRepeat { step.set("repeat", to: repetition(in: reading)) }
    reading.commit()
    node.noteLooks(keeping: ["field-list", "table-list"], in: form.map)
    if node.appearances.contains("table-list") {
      form.map.warn(
        node.subject(in: "appearance"), "is a table, whose heading has a column in ODK's data; here it has none")
    }
    let section = Section(node, in: outer, step: step.at(node.row.origin))
    if reading.readsOwnPlace {
      section.itemCondition = when
      form.map.warn(node.subject(in: "relevant"), "applies to some of its items only; the others stay, and are empty")
    }
    return section
  }

  func finish(_ section: Section) {
    guard node.type == .repeated else { return }
    // A repeat needs a field, and others may count its items.
    if section.entries.isEmpty { _ = form.placeOfItem(in: node) }
    guard labelsItems, let inner = node.children.first else { return }
    let label = TextWriter(form: form, section: section).text("label", in: node.row, readBy: inner, as: .plain)
    section.step.set("repeat", to: section.step["repeat"].with(FormValue(members: ["label": label])))
  }

  private func repetition(in reading: Reading) -> FormValue {
    let count = reading.translate("repeat_count", of: node, otherwise: "people add the items themselves") {
      translator, syntax in
      // Only a count that can carry over is read from its calculate.
      let value = try translator.value(of: syntax)
      return try (node.count.map(translator.value(ofOwn:)) ?? value).truncated.fragment
    }
    guard let count else { return ["min": 0, "max": FormValue(Limits.items)] }
    return ["count": FormValue(count.code).at(node.subject(in: "repeat_count").origin)]
  }
}

extension SurveyNode {
  /// Notes the appearances, sounds and videos that a form here does not have.
  func noteLooks(keeping kept: [String], in map: CellMap) {
    for appearance in appearances where !kept.contains(appearance) {
      // The widths of a grid are w1, w2 and so on.
      let isWidth = appearance.hasPrefix("w") && String(appearance.dropFirst()).isDigits
      map.warn(subject, isWidth ? "a width" : "the appearance '\(appearance.clipped(to: 20))'", as: .looks)
    }
    if row["audio"] != nil || row["video"] != nil { map.warn(subject, "a sound or a video", as: .looks) }
    if row["intent"] != nil || row["appearance"]?.text.hasPrefix("ex:") == true {
      map.warn(subject, "is filled in by another app in ODK; here the person answers")
    }
  }
}
