import FormEngine

/// Writes the field of one question.
struct QuestionWriter {
  /// What ODK Central takes.
  private static let largestFile = 100 << 20
  private static let imageEndings = FormValue(FileEndings.images.map { FormValue($0) })
  private static let appearances = [
    "minimal": "dropdown", "autocomplete": "dropdown", "search": "dropdown", "likert": "scale", "list": "grid",
    "list-nolabel": "grid", "label": "grid", "signature": "signature", "draw": "signature",
  ]
  private static let otherAppearances = ["multiline", "month-year", "masked", "no-calendar", "field-list"]

  let node: SurveyNode
  let form: XLSFormWriter
  let section: Section
  let reading: Reading

  init(node: SurveyNode, form: XLSFormWriter, section: Section) {
    self.node = node
    self.form = form
    self.section = section
    reading = Reading(form, in: section, for: .rule)
  }

  var texts: TextWriter { TextWriter(form: form, section: section) }

  func write() {
    defer { reading.commit() }
    node.noteLooks(keeping: Array(Self.appearances.keys) + Self.otherAppearances, in: form.map)
    switch node.type {
    case .attachment: break
    case .recording: reading.warn(node.subject, "is recorded by ODK itself; it is left out")
    case .startTime: write(metadata: form.inputs.now)
    case .startDate: write(metadata: .today)
    case .property:
      reading.warn(node.subject, "comes from ODK's device; it is blank unless the host gives the input device_NAME")
      write(metadata: form.inputs.property(node))
    case _ where !node.hasValue: writeNote()
    case .points: writePoints()
    default: writeQuestion()
    }
  }

  private func write(metadata value: Fragment) {
    let (fields, readable) = ComputedWriter(node: node, form: form, section: section)
      .fields(holding: XPathValue(value), when: reading.ownRelevance(of: node))
    form.record(section.place(fields, value: readable), for: node)
  }

  /// A note that is required cannot be passed, which is how a form refuses a combination of answers.
  private func writeNote() {
    let when = reading.ownRelevance(of: node)
    let note = texts.note(node, id: node.id, when: when)
    section.add(note.map { [$0] } ?? [])
    let stops = Fragment.all([when, required])
    guard stops.constant != false else { return }
    let message = texts.text("required_message", of: node, as: .plain) ?? texts.text("label", of: node, as: .plain)
    let check = FormValue.check(
      stops.negated, message: message ?? note?["label"] ?? "The form cannot go on with these answers")
    section.entries.append(.check(check.at(node.subject(in: "required").origin)))
  }

  private var required: Fragment {
    reading.condition("required", of: node, otherwise: "it is optional") ?? .flag(false)
  }

  private func writePoints() {
    let step = FormValue(members: [
      "id": FormValue(node.id), "key": node.writtenKey,
      "title": texts.text("label", of: node, as: .plain), "text": texts.text("hint", of: node, as: .markdown),
      "when": reading.ownRelevance(of: node).written,
      "repeat": ["min": required.constant == true ? 1 : 0, "max": FormValue(Limits.items), "flatten": true],
    ])
    let isRequiredAtTimes = node.row["required"]?.isExpression == true
    if node.row["constraint"] != nil || node.row["default"] != nil || isRequiredAtTimes {
      reading.warn(node.subject, "has rules or a default on a line or a shape; they are left out")
    }
    let points = Section(node, in: section, step: step.at(node.row.origin))
    points.isOpen = false
    let point = FormValue(members: [
      "id": FormValue(form.ids.make(from: node.id + "_point")), "type": "location", "label": step.member("title"),
    ])
    let latitudes = Fragment("\(node.id).latitude", .list, mayBeAbsent: true)
    form.record(points.place([point], value: XPathValue(latitudes)), for: node)
    section.add(points)
  }

  private func writeQuestion() {
    var field = node.field(when: reading.ownRelevance(of: node)).with(texts.texts(of: node))
    let required = required
    field.set("required", to: required.writtenAsRequired(at: node.subject(in: "required").origin))
    let choices = node.type.hasChoices ? form.choices.source(of: node, in: reading) : nil
    field = field.with(settings(isRequired: required.constant == true)).with(choices?.settings ?? [:])
    field.set("appearance", to: appearance.map { FormValue($0) })
    if node.appearances.contains("masked") { field.set("sensitive", to: true) }
    field.set("messages", to: texts.text("required_message", of: node, as: .plain).map { ["required": $0] })
    if node.type.hasChoices, node.appearances.contains("label") {
      reading.warn(node.subject(in: "appearance"), "only heads a grid in ODK; here it is a row that can be answered")
    }
    if node.row["read_only"]?.isExpression == true {
      reading.warn(node.subject(in: "read_only"), "is read-only at times; here it can always be changed")
    }
    field = field.with(DefaultWriter(node: node, reading: reading, choices: choices).settings)

    var value = readable(choices: choices)
    let constraints = ConstraintWriter(node: node, form: form, answer: value)
    constraints.add(to: &field, in: section)
    let mayOfferNothing = choices.map { $0.names == nil || !$0.conditions.isEmpty } ?? false
    value.fragment.mayBeAbsent = value.fragment.mayBeAbsent || required.constant != true || mayOfferNothing
    form.record(section.place([field], value: value), for: node)
  }

  private var appearance: String? {
    if node.type == .acknowledge { return "checkbox" }
    if node.isWholeRange { return "scale" }
    if node.type == .range { return nil }
    if node.type.hasChoices, node.parent?.appearances.contains("table-list") == true { return "grid" }
    return node.appearances.lazy.compactMap { Self.appearances[$0] }.first
  }

  private func settings(isRequired: Bool) -> FormValue {
    switch node.type {
    case .integer: ["type": "integer"]
    case .decimal: ["type": "number"]
    case .range: rangeSettings
    case .date: ["type": node.appearances.contains("month-year") ? "month" : "date"]
    case .time: ["type": "time"]
    case .datetime: ["type": "datetime"]
    case .geopoint: ["type": "location"]
    case .acknowledge where isRequired: ["type": "boolean", "mustBe": true]
    case .acknowledge: ["type": "boolean"]
    case .image: ["type": "file", "accept": Self.imageEndings, "maxBytes": FormValue(Self.largestFile)]
    case .audio, .video, .file: ["type": "file", "maxBytes": FormValue(Self.largestFile)]
    case .selectOne: ["type": "choice"]
    case .selectMultiple: ["type": "multichoice"]
    case .rank: ["type": "ranking"]
    default: ["type": node.isMultiline ? "multiline" : "text"]
    }
  }

  private var rangeSettings: FormValue {
    let (start, end, step) = node.range
    var settings: FormValue = [
      "type": node.isWholeRange ? "integer" : "number", "min": Value.number(min(start, end)).written,
      "max": Value.number(max(start, end)).written,
    ]
    guard step != .zero, !node.isWholeRange || step.magnitude != ExactDecimal(1) else { return settings }
    var distance = Fragment(node.id, .number)
    if start != .zero { distance = distance.applying("-", Fragment(start)) }
    let rest = distance.applying("%", Fragment(step.magnitude))
    let message = "This goes from \(start.text()) in steps of \(step.magnitude.text())"
    settings.append(.check(rest.isAmong([0]), message: FormValue(message)), to: "checks")
    return settings
  }

  /// The answer as expressions read it, while it is present.
  private func readable(choices: ChoiceWriter.Source?) -> XPathValue {
    if let choices {
      var value = XPathValue(Fragment(node.id, node.type == .selectOne ? choices.kind : .list))
      value.choices = choices.names
      value.isSpelt = value.kind == .number
      if choices.names?.offered.contains(where: { $0.contains(".") }) == false { value.exactness = .whole }
      return value
    }
    switch node.type {
    case .integer: return XPathValue(Fragment(node.id, .number), .whole)
    case .decimal, .range: return XPathValue(Fragment(node.id, .number), node.isWholeRange ? .whole : .exact)
    case .date: return XPathValue(Fragment(node.id, .date))
    case .time: return XPathValue(Fragment(node.id, .time))
    case .datetime: return XPathValue(Fragment(node.id, .datetime))
    case .geopoint: return XPathValue(Fragment(node.id, .location))
    case .image, .audio, .video, .file: return XPathValue(Fragment(node.id, .file))
    case .acknowledge: return XPathValue(Fragment.text("OK").only(if: Fragment(node.id, .boolean)))
    default: return XPathValue(Fragment(node.id, .text))
    }
  }
}

extension SurveyNode {
  fileprivate var range: (start: ExactDecimal, end: ExactDecimal, step: ExactDecimal) {
    let parameters = parameters
    func number(_ name: String, or usual: Int) -> ExactDecimal {
      parameters[name].flatMap(XPathValue.number(in:)) ?? ExactDecimal(usual)
    }
    return (number("start", or: 1), number("end", or: 10), number("step", or: 1))
  }

  fileprivate var isWholeRange: Bool {
    type == .range && [range.start, range.end, range.step].allSatisfy { $0.decimals == 0 }
  }
}
