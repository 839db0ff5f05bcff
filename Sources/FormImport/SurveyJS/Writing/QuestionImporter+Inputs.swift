import FormEngine

/// Questions that are typed, and files.
extension QuestionImporter {
  /// How many files SurveyJS takes unless `maxFiles` says otherwise.
  private static let usualMostFiles = 1000
  private static let types = [
    "comment": "multiline", "boolean": "boolean", "signaturepad": "file", "slider": "number",
  ]
  private static let inputTypes = [
    "date": "date", "time": "time", "datetime-local": "datetime", "month": "month", "email": "email",
    "password": "secret", "number": "number", "range": "number",
  ]
  private static let spellings = ["week": (#"\d{4}-W\d\d"#, "2026-W13"), "color": ("#[0-9A-Fa-f]{6}", "#1d70b8")]
  private static let endings = [
    "image/*": FileEndings.images, "image/jpeg": ["jpg", "jpeg"], "image/png": ["png"], "image/gif": ["gif"],
    "application/pdf": ["pdf"], "text/csv": ["csv"], "text/plain": ["txt"],
  ]

  func describeInput(of field: inout FormValue, value: inout Fragment) {
    if type != "text", Self.types[type] == nil {
      context.warn(owner, "has the unknown type '\(type.clipped())'; it is asked as text (--types can map it)")
    }
    if !["none", "numeric", "currency", nil].contains(element["maskType"].string) {
      context.warn(owner, "has an input mask; it is not enforced")
    }
    if !element["resetValueIf"].isBlank { context.warn(owner, "is reset by an expression; here its answer stays") }
    let ours = fieldType
    field.set("type", to: FormValue(ours))
    value.kind = ours == "month" ? .date : Fragment.Kind(rawValue: ours) ?? .text
    value.domain = ours == "boolean" ? [true, false] : nil
    if type == "signaturepad" { field.set("appearance", to: "signature") }
    if ours == "text", let (pattern, example) = Self.spellings[inputType] {
      field = field.with(["pattern": FormValue(pattern), "patternMessage": FormValue("Write it like " + example)])
    }
    if ["text", "multiline", "secret"].contains(ours) {
      field.set("maxLength", to: count("maxLength").map { FormValue($0) })
    }
    if [.number, .date, .time, .datetime].contains(value.kind) {
      addBound("min", usually: 0, to: &field, kind: value.kind)
      addBound("max", usually: 100, to: &field, kind: value.kind)
    }
  }

  private var inputType: String { element["inputType"].string?.lowercased() ?? "text" }

  private var fieldType: String {
    let rules = element["validators"].list ?? []
    func has(_ kind: String) -> Bool { rules.contains { $0.elementType.hasPrefix(kind) } }
    // Digits with a length or a pattern are a code, such as a postcode, whose leading zeros matter.
    let isCode = (has("regex") || has("text")) && rules.allSatisfy { $0["minValue"].isBlank && $0["maxValue"].isBlank }
    if ["numeric", "currency"].contains(element["maskType"].string) || has("numeric") && !isCode { return "number" }
    if has("email") { return "email" }
    if let declared = Self.types[type] ?? Self.inputTypes[inputType] { return declared }
    guard let kind = context.retyped[name] else { return "text" }
    context.warn(owner, "is a text that expressions use as a \(kind); it is asked as a \(kind)")
    return kind.rawValue
  }

  private func addBound(_ bound: String, usually usual: Int, to field: inout FormValue, kind: Fragment.Kind) {
    let isSlider = type == "slider" || inputType == "range"
    var given = element[bound]
    if given.isEmptyAnswer, isSlider { given = FormValue(usual) }
    if !given.isEmptyAnswer { field.set(bound, to: Self.bound(given, as: kind)?.at(given.offset)) }
    let moving = context.expression(bound + "ValueExpression", of: element, owner: owner, otherwise: "it sets no bound")
    guard let moving, moving.constant?.isBlank != true else { return }
    var fitted: Fragment? = moving
    if kind == .number { fitted = try? SurveyTranslator(context: context, owner: owner).number(moving) }
    field.set(bound + "From", to: fitted.map { FormValue($0.code) })
  }

  private static func bound(_ given: FormValue, as kind: Fragment.Kind) -> FormValue? {
    if kind == .number { return given.looseNumber.map { Value.number($0).written } }
    let length = kind == .datetime ? ISOLength.datetime : ISOLength.date
    return given.string.map { FormValue(String($0.prefix(length))) }
  }

  /// SurveyJS keeps even one file as a list.
  func files(in field: FormValue, required: Fragment) -> FormValue {
    let id = field["id"].string ?? ""
    let file = FormValue(members: [
      "id": FormValue(context.uniqueID(for: id + "_file")), "type": "file", "label": field.member("label"),
      "accept": accepted, "maxBytes": count("maxSize").map { FormValue($0) }, "messages": field.member("messages"),
    ])
    var most = 1
    if flag("allowMultiple") { most = min(count("maxFiles") ?? Self.usualMostFiles, Limits.items) }
    var step = FormValue(members: [
      "id": field["id"], "key": field.member("key"), "title": field.member("label"), "text": field.member("help"),
      "when": field.member("when"),
      "repeat": ["noun": "file", "min": required.constant == true ? 1 : 0, "max": FormValue(most), "flatten": true],
      "fields": [file],
    ])
    if required.constant == nil {
      let message = text("requiredErrorText") ?? "Add a file"
      step.append(.check(.any([required.negated, Fragment(id, .list).isPresent]), message: message), to: "checks")
    }
    return step.at(element.offset)
  }

  private var accepted: FormValue? {
    let accepted = (element["acceptedTypes"].string ?? "").lowercased()
    let kinds = accepted.split { $0 == "," || $0.isWhitespace }.map(String.init)
    guard !kinds.isEmpty else { return nil }
    let endings = kinds.map { $0.contains("/") ? Self.endings[$0] : [String($0.drop { $0 == "." })] }
    guard !endings.contains(nil) else {
      context.warn(owner, "accepts files by a kind that is unknown here; it accepts any")
      return nil
    }
    return FormValue(endings.flatMap { $0 ?? [] }.uniqued().map { FormValue($0) })
  }
}
