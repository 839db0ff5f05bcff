import FormEngine

extension QuestionImporter {
  /// The value that it has before anyone answers it.
  func preset() -> Fragment? {
    let sources = ["setValueIf", "setValueExpression"].compactMap { element[$0].spelling }.filter { !$0.isEmpty }
    let usual = element["defaultValueExpression"].spelling ?? element["defaultValue"].surveyLiteral
    var setter = element
    if sources.count == 2 { setter = ["setValueExpression": FormValue("iif(\(sources[0]), \(sources[1]), \(usual))")] }
    let literal = element["defaultValue"].members == nil ? element["defaultValue"] : .blank
    let preset =
      context.expression("setValueExpression", of: setter, owner: owner, otherwise: "it sets no value")
      ?? context.expression("defaultValueExpression", of: element, owner: owner, otherwise: "there is no default")
      ?? Fragment(constant: literal)
    guard preset.constant?.isEmptyAnswer != true else { return nil }
    return preset
  }

  func offer(_ preset: Fragment, in field: inout FormValue, value: Fragment) {
    if !element["setValueExpression"].isBlank {
      context.warn(
        owner, "is set by an expression or a trigger; that value is its default here, and never replaces a typed answer"
      )
    }
    guard type != "file", let fitted = converted(preset, to: value) else {
      return context.warn(
        owner, "has the default \(preset.code.clipped()), which is no answer to it; it is left out", as: .fault)
    }
    let origin =
      ["defaultValue", "defaultValueExpression", "setValueExpression"].map { element[$0].offset }.max() ?? .unknown
    if let constant = fitted.constant {
      field.set("default", to: constant.at(origin))
    } else {
      field.set("defaultFrom", to: FormValue(fitted.code).at(origin))
    }
  }

  /// A preset with the kind, and in the spelling, that the field has.
  private func converted(_ preset: Fragment, to value: Fragment) -> Fragment? {
    let translator = SurveyTranslator(context: context, owner: owner)
    guard let literal = preset.constant else {
      if value.kind == .number, value.domain == nil { return try? translator.number(preset) }
      return value.kind == .text ? translator.text(preset) : preset
    }
    if value.kind == .date { return .text(String((literal.string ?? "").prefix(ISOLength.date))) }
    guard let domain = value.domain else {
      return value.kind == .list ? Fragment(constant: FormValue(literal.parts)) : preset
    }
    let declared = literal.parts.compactMap { domain.first(where: $0.looselyEquals) }
    guard declared.count == literal.parts.count else { return nil }
    return Fragment(constant: value.kind == .list ? FormValue(declared) : declared[0])
  }

  /// A disabled question keeps its default in the data. So does a hidden one with `clearIfInvisible: none`.
  func fieldsKeeping(_ preset: Fragment, unless isAsked: Fragment, as value: Fragment) -> [FormValue] {
    let staysWhenHidden = element["clearIfInvisible"] == "none"
    let isKept = staysWhenHidden ? .flag(true) : shown
    let visibility = Fragment.all([context.enclosing, isKept])
    if visibility.constant != true, !context.isInRepeat { context.known.defaultsApply[name] = visibility.code }
    guard staysWhenHidden || isAsked.code != shown.code, isAsked.constant != true,
      var kept = converted(preset, to: value)
    else { return [] }
    if value.kind == .date, let date = kept.constant?.date { kept = .date(date) }
    let when = Fragment.all([isKept, isAsked.negated])
    var field = baseField(type: "text", when: when, isSeen: false).with(Self.holder(of: kept))
    if value.kind == .time || value.kind == .datetime {
      field.set("type", to: FormValue(kept.constant == nil ? value.kind.rawValue : "text"))
    }
    var own = Fragment(field["id"].string ?? "", value.kind, mayBeAbsent: true)
    own.domain = value.domain
    if kept.kind == value.kind || value.kind == .choice { context.scope.define(key, as: own) }
    return [field]
  }
}
