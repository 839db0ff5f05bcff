import FormEngine

/// Turns one SurveyJS question into fields.
struct QuestionImporter {
  /// Counts are capped, so that arithmetic on them cannot overflow.
  private static let largestCount = 1 << 30

  let context: ImportContext
  let element: FormValue
  let owner: Subject
  let key: [String]
  /// When it is shown, within the group that it is added to.
  var shown: Fragment
  /// The title of the matrix or multiple text that it is part of.
  var heading: FormValue?
  var isCalculatedValue = false

  var type: String { element.elementType }
  var name: String { key.joined(separator: ".").caseless }

  func text(_ property: String, as style: HTMLText.Style = .plain) -> FormValue? {
    context.text(element[property], as: style, owner: owner)
  }

  func flag(_ properties: String...) -> Bool { properties.contains { element[$0].bool == true } }

  func count(_ property: String) -> Int? {
    guard let count = element[property].looseNumber?.integer, count > 0 else { return nil }
    return min(count, Self.largestCount)
  }

  /// Its fields. Several files make a repeating step in place of one.
  func fields() -> [FormValue] {
    // A skipped question must not replace the answer to an earlier one of the same name.
    if context.asksNothing, !isCalculatedValue, context.scope.values[name]?.kind ?? .whole != .whole { return [] }
    switch type {
    case "html", "image":
      context.known.displays.insert(name)
      let words = text("html", as: .markdown) ?? text("title", as: .markdown) ?? text("altText", as: .markdown)
      let image = image(at: element["imageLink"], alt: text("altText") ?? text("title") ?? "Picture")
      return note(words ?? image?["alt"], id: key.joined(separator: "_")).map {
        $0.with(FormValue(members: ["image": image]))
      }
    case "imagemap":
      context.warn(owner, "is an image map, which has no counterpart here; it is not asked")
      return computed(from: nil)
    case "matrix", "matrixdropdown", "multipletext": return parts()
    case "expression":
      var question = self
      context.known.awaited[name] = nil
      if isCalculatedValue { question.shown = .all([shown, context.visibility(of: element, owner: owner)]) }
      return question.computed(
        from: context.expression("expression", of: element, owner: owner, otherwise: "it is left out"))
    default: return question()
    }
  }

  func note(_ label: FormValue?, id: String) -> [FormValue] {
    guard let label, shown.constant != false, !context.asksNothing else { return [] }
    let note = FormValue(members: [
      "id": FormValue(context.uniqueID(for: id)), "type": "note", "label": label,
      "when": shown.written?.at(element["visibleIf"].offset),
    ])
    return [note.at(element.offset)]
  }

  func image(at link: FormValue, alt: FormValue) -> FormValue? {
    guard let address = (link.string ?? link["default"].string)?.trimmed, !address.isEmpty else { return nil }
    guard [nil, "http", "https"].contains(address.urlScheme) else {
      context.warn(owner, "a picture that is part of the survey", as: .looks)
      return nil
    }
    return ["url": FormValue(address), "alt": alt]
  }

  var writtenKey: FormValue { key.count == 1 ? FormValue(key[0]) : FormValue(key.map { FormValue($0) }) }

  func baseField(type: String, when: Fragment, isSeen: Bool = true) -> FormValue {
    let id = context.uniqueID(for: key.joined(separator: "_"))
    var field = FormValue(members: [
      "id": FormValue(id), "key": key == [id] ? nil : writtenKey, "type": FormValue(type),
    ])
    if isSeen {
      let title = text("title") ?? text("label") ?? context.text(element["name"], owner: owner)
      let ends = ["minRateDescription", "maxRateDescription"].map { text($0, as: .markdown) }
      let remarks = ["description", "help"].map { text($0, as: .markdown) }
      let example = text("placeholder", as: .markdown) ?? text("placeHolder", as: .markdown)
      field.set("label", to: context.joined([heading, title], separator: " – "))
      field.set(
        "help", to: context.joined(remarks + [context.joined(ends, separator: " … "), example], separator: "\n"))
    }
    field.set("when", to: when.written?.at(element["visibleIf"].offset))
    return field.at(element.offset)
  }

  private func question() -> [FormValue] {
    // `enableIf` overrides `readOnly`.
    let isReadOnly = flag("readOnly") && element["enableIf"].isEmptyAnswer
    let enabled = Fragment.all([.flag(!isReadOnly), context.enabling(by: enablingConditions, owner: owner)])
    let preset = preset()
    let isHidden = shown.constant == false || context.enclosing.constant == false
    if context.asksNothing || preset != nil && (isHidden || enabled.constant == false) { return computed(from: preset) }
    if enabled.constant == false { context.warn(owner, "is read-only and has no value; it is not asked") }
    let when = Fragment.all([shown, enabled])
    var field = baseField(type: "text", when: when)
    let required = context.requirement(of: element, owner: owner)
    field.set("required", to: required.writtenAsRequired(at: element["requiredIf"].offset))
    field.set("messages", to: messages)
    var value = Fragment(field["id"].string ?? "", .text, mayBeAbsent: true)
    var further: [FormValue] = []
    if type == "file" {
      field = files(in: field, required: required)
      value.kind = .list
    } else if hasChoices {
      further = describeChoices(of: &field, value: &value)
    } else {
      describeInput(of: &field, value: &value)
    }
    if let preset { offer(preset, in: &field, value: value) }
    context.scope.define(key, as: value)
    context.answers.append(value.isPresent)
    for validator in element["validators"].list ?? [] { add(validator, to: &field, value: value, when: when) }
    further += comment(on: value, when: when)
    return [field] + further + (preset.map { fieldsKeeping($0, unless: when, as: value) } ?? [])
  }

  var enablingConditions: [FormValue] { [element["enableIf"]] + (element[Disabling.enabledIf].list ?? []) }

  private var messages: FormValue? {
    let messages = FormValue(members: [
      "required": text("requiredErrorText"), "too_small": text("minErrorText"), "too_large": text("maxErrorText"),
    ])
    return messages == [:] ? nil : messages
  }

  /// The text that goes with "other", or a free comment. SurveyJS keeps both under `name-Comment`.
  func comment(on value: Fragment, when: Fragment) -> [FormValue] {
    let hasComment = flag("hasComment", "showCommentArea")
    let hasOther = flag("hasOther", "showOtherItem") && hasChoices
    guard hasOther || hasComment else { return [] }
    if hasOther, hasComment {
      context.warn(owner, "has both an other text and a comment; one text under '-Comment' serves for both")
    }
    let isOther = value.hasChosen(anyOf: ["other"])
    var source: FormValue =
      if hasOther {
        ["type": "text", "title": element.member("otherText") ?? "Other (describe)"]
      } else {
        ["type": "comment", "title": element.member("commentText") ?? "Comment"]
      }
    source.set("isRequired", to: FormValue(!hasComment))
    let comment = QuestionImporter(
      context: context, element: source.at(element.offset), owner: owner,
      key: key.dropLast() + [key[key.count - 1] + "-Comment"], shown: hasComment ? when : isOther
    ).fields()
    guard !hasComment, element["storeOthersAsComment"] == false, let id = comment.first?["id"].string else {
      return comment
    }
    return [comment[0].with(["output": false])] + replacingOther(in: value, by: Fragment(id, .text), when: isOther)
  }

  private func replacingOther(in value: Fragment, by text: Fragment, when: Fragment) -> [FormValue] {
    context.known.othersAsValues.insert(name)
    let chosen = (value.domain ?? []).filter { $0 != "other" }.map {
      Fragment(constant: $0).only(if: value.holds(anyOf: [$0]))
    }
    let replaced = value.kind == .list ? .list(chosen + [text]) : text
    return [baseField(type: "text", when: when, isSeen: false).with(Self.holder(of: replaced))]
  }
}
