import FormEngine

/// Turns one SurveyJS question into fields.
struct QuestionImporter {
  let context: ImportContext
  let element: FormValue
  let owner: String
  let key: [String]
  /// When it is shown, with the panels around it.
  let shown: Fragment
  /// The title of the matrix or multiple text that it is part of.
  var heading: FormValue?

  var type: String { element["type"].string?.lowercased() ?? "text" }

  func text(_ property: String) -> FormValue? { context.text(element[property], owner: owner) }
  func flag(_ properties: String...) -> Bool { properties.contains { element[$0].bool == true } }
  func count(_ property: String, of source: FormValue? = nil) -> Int? {
    (source ?? element)[property].looseNumber?.integer.flatMap { $0 > 0 ? min($0, 1 << 30) : nil }
  }

  func fields() -> [FormValue] {
    // A skipped question must not replace the answer to an earlier one of the same name.
    if context.asksNothing, context.lookUp(key.joined(separator: ".").caseless)?.kind ?? .whole != .whole { return [] }
    switch type {
    case "html", "image":
      context.displays.insert(key.joined(separator: ".").caseless)
      return (text("html") ?? text("title") ?? text("altText")).map { note($0, id: key.joined(separator: "_")) } ?? []
    case "file", "signaturepad", "imagemap":
      context.warn(
        owner, "is \(type == "file" ? "a file upload" : "a \(type)"), which the importer leaves out; it is not asked")
      context.define(key, as: Fragment(constant: .blank))
      return []
    case "matrix", "matrixdropdown", "multipletext": return parts()
    case "expression":
      return computed(from: context.expression("expression", of: element, owner: owner, otherwise: "it is left out"))
    default: return question()
    }
  }

  func note(_ label: FormValue, id: String) -> [FormValue] {
    shown.constant == false
      ? []
      : [
        FormValue(members: [
          "id": FormValue(context.uniqueID(for: id)), "type": "note", "label": label, "when": shown.written,
        ])
      ]
  }

  func start(type: String, when: Fragment) -> FormValue {
    let id = context.uniqueID(for: key.joined(separator: "_"))
    let label = context.joined(
      [heading, text("title") ?? text("label") ?? context.text(element["name"], owner: owner)], separator: " – ")
    let scale = context.joined([text("minRateDescription"), text("maxRateDescription")], separator: " … ")
    let writtenKey = key.count == 1 ? FormValue(key[0]) : FormValue(key.map { FormValue($0) })
    return FormValue(members: [
      "id": FormValue(id),
      "key": key == [id] ? nil : writtenKey,
      "type": FormValue(type), "label": label,
      "help": context.joined(
        [text("description"), text("help"), scale, text("placeholder") ?? text("placeHolder")], separator: "\n"),
      "when": when.written,
    ])
  }

  private func question() -> [FormValue] {
    let enabled =
      context.expression("enableIf", of: element, owner: owner, otherwise: "it is always enabled")?.truth
      ?? .flag(!flag("readOnly"))
    let sources = ["setValueIf", "setValueExpression"].compactMap { element[$0].spelling }.filter { !$0.isEmpty }
    let setter = sources.count == 2 ? ["setValueExpression": FormValue("iif(\(sources[0]), \(sources[1]))")] : element
    let set = context.expression("setValueExpression", of: setter, owner: owner, otherwise: "it sets no value")
    let fallback = context.expression(
      "defaultValueExpression", of: element, owner: owner, otherwise: "there is no default")
    let literal = element["defaultValue"].isEmptyAnswer ? nil : element["defaultValue"]
    let preset = set ?? fallback ?? literal.map(Fragment.init(constant:))
    let isHidden = shown.constant == false || context.pageShown.constant == false
    if context.asksNothing || preset != nil && (isHidden || enabled.constant == false) { return computed(from: preset) }
    if enabled.constant != true {
      context.warn(
        owner,
        enabled.constant == false
          ? "is read-only and has no value; it is not asked"
          : "can be disabled; it is then not asked, and holds no answer")
    }
    if set != nil || !element["resetValueIf"].isBlank {
      context.warn(
        owner, "has its value set or reset by an expression; a value to set is offered as the default instead")
    }
    let when = Fragment.all([shown, enabled])
    var field = start(type: "text", when: when)
    let required =
      context.expression("requiredIf", of: element, owner: owner, otherwise: "'isRequired' decides")?.truth
      ?? .flag(flag("isRequired"))
    field.set("required", to: required.constant == false ? false : required.written)
    var value = Fragment(field["id"].string ?? "", .text, mayBeAbsent: true)
    if !describeChoices(of: &field, value: &value) { describeInput(of: &field, value: &value) }
    if let literal, let domain = value.domain,
      !literal.parts.allSatisfy({ domain.contains(where: $0.looselyEquals) })
    {
      context.warn(owner, "has the default \(literal.json.clipped()), which is none of its choices; it is left out")
    } else if let literal {
      func declared(_ given: FormValue) -> FormValue { value.domain?.first(where: given.looselyEquals) ?? given }
      switch value.kind {
      case .list: field.set("default", to: FormValue(literal.parts.map(declared)))
      case .date: field.set("default", to: FormValue(String((literal.string ?? "").prefix(10))))
      default: field.set("default", to: declared(literal))
      }
    }
    if let offer = set ?? fallback, offer.constant?.isEmptyAnswer != true {
      field.set("default", to: nil)
      field.set(
        "defaultFrom", to: FormValue(value.kind == .text && offer.kind != .text ? "text(\(offer.code))" : offer.code))
    }
    value.defaultAppliesWhen = preset == nil ? nil : Fragment.all([context.pageShown, when]).written?.string
    context.define(key, as: value)
    for validator in element["validators"].list ?? [] { add(validator, to: &field, value: value) }
    return [field] + comment(on: value, when: when)
  }

  private func describeInput(of field: inout FormValue, value: inout Fragment) {
    if !["text", "comment", "boolean", "slider"].contains(type) {
      context.warn(owner, "has the unknown type '\(type.clipped())'; it is asked as text (--types can map it)")
    }
    let validators = (element["validators"].list ?? []).compactMap { $0["type"].string?.lowercased() }
    let inputType = element["inputType"].string?.lowercased() ?? "text"
    var ours =
      type == "comment"
      ? "multiline"
      : type == "boolean"
        ? type : ["date": "date", "time": "time", "email": "email", "password": "secret"][inputType] ?? "text"
    // Digits with a length or a pattern are a code, such as a postcode, whose leading zeros matter.
    let isNumeric = validators.contains { $0.hasPrefix("numeric") }
    let isCode =
      validators.contains { $0.hasPrefix("regex") || $0.hasPrefix("text") }
      && (element["validators"].list ?? []).allSatisfy { $0["minValue"].isBlank && $0["maxValue"].isBlank }
    if type == "slider" || ["number", "range"].contains(inputType)
      || ["numeric", "currency"].contains(element["maskType"].string) || isNumeric && !isCode
    {
      ours = "number"
    } else if validators.contains(where: { $0.hasPrefix("email") }) {
      ours = "email"
    } else if ours == "text", let kind = context.retyped[key.joined(separator: ".").caseless] {
      context.warn(owner, "is a text that expressions use as a \(kind); it is asked as a \(kind)")
      ours = kind.rawValue
    } else if ours == "text", let (pattern, example) = Self.spellings[inputType] {
      field.set("pattern", to: FormValue(pattern))
      field.set("patternMessage", to: FormValue("Write it like " + example))
    }
    if !["none", "numeric", "currency", nil].contains(element["maskType"].string) {
      context.warn(owner, "has an input mask; it is not enforced")
    }
    field.set("type", to: FormValue(ours))
    value.kind = Fragment.Kind(rawValue: ours) ?? .text
    value.domain = ours == "boolean" ? [true, false] : nil
    if ["text", "multiline", "secret"].contains(ours) {
      field.set("maxLength", to: count("maxLength").map { FormValue($0) })
    }
    for (bound, usual) in [("min", 0), ("max", 100)] where ["number", "date", "time"].contains(ours) {
      let given =
        element[bound].isEmptyAnswer
        ? (type == "slider" || inputType == "range" ? FormValue(usual) : nil) : element[bound]
      field.set(
        bound,
        to: ours == "number"
          ? given?.looseNumber.map { Value.number($0).written } : given?.string.map { FormValue(String($0.prefix(10))) }
      )
      field.set(
        bound + "From",
        to: context.expression(bound + "ValueExpression", of: element, owner: owner, otherwise: "it sets no bound")
          .flatMap { $0.constant?.isBlank == true ? nil : FormValue($0.code) })
    }
  }

  private static let spellings = [
    "datetime-local": (#"\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d)?"#, "2026-03-27T09:30"), "month": (#"\d{4}-\d\d"#, "2026-03"),
    "week": (#"\d{4}-W\d\d"#, "2026-W13"), "color": ("#[0-9A-Fa-f]{6}", "#1d70b8"),
  ]

  /// The text that goes with "other", or a free comment. SurveyJS keeps both under `name-Comment`.
  func comment(on value: Fragment, when: Fragment) -> [FormValue] {
    let hasComment = flag("hasComment", "showCommentArea")
    let hasOther = flag("hasOther", "showOtherItem") && (value.domain != nil || [.choice, .list].contains(value.kind))
    guard hasOther || hasComment else { return [] }
    if hasOther, hasComment || element["storeOthersAsComment"].bool == false {
      context.warn(owner, "stores the other text as its value; it is stored under '-Comment' instead")
    }
    let other = Fragment(constant: "other").compared(value.kind == .list ? "in" : "==", value)
    let title =
      hasOther ? element.member("otherText") ?? "Other (describe)" : element.member("commentText") ?? "Comment"
    let question: FormValue = [
      "type": hasOther ? "text" : "comment", "title": title, "isRequired": FormValue(hasOther && !hasComment),
    ]
    return QuestionImporter(
      context: context, element: question, owner: owner, key: key.dropLast() + [key[key.count - 1] + "-Comment"],
      shown: hasComment ? when : other
    ).fields()
  }
}

extension Fragment {
  /// The condition as a form file writes it, which is not at all if it always holds.
  var written: FormValue? { constant == true ? nil : FormValue(code) }
}

extension FormValue {
  func with(_ changes: FormValue) -> FormValue {
    (changes.members ?? []).reduce(into: self) { $0.set($1.key, to: $1.value) }
  }
}
