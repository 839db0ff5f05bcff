import FormEngine

/// `wizard schema`: JSON Schema 2020-12 of form files. Its keys come from the lists that the loader checks against.
package enum FormatSchema {
  package static var schema: FormValue {
    let kinds = FieldKinds.all
    var field = object(
      "field", keys: FieldLoader.keys + kinds.flatMap { $0.options }.uniqued() + ["from"], required: ["id", "type"])
    field.set("allOf", to: FormValue(kinds.map { rule(for: $0) }))
    var step = object("step", keys: StepLoader.keys, required: ["id"])
    step.set(
      "dependentSchemas",
      to: [
        "end": ["properties": ["fields": false, "steps": false, "repeat": false, "checks": false]],
        "steps": ["properties": ["fields": false]],
      ])
    let definitions: FormValue = [
      "text": [
        "anyOf": [
          ["type": "string"], ["type": "object", "minProperties": 1, "additionalProperties": ["type": "string"]],
        ]
      ],
      "id": [
        "type": "string", "pattern": "^[A-Za-z_][A-Za-z0-9_]*$", "not": ["enum": ["true", "false", "in", "index"]],
      ],
      "step": step, "field": field,
      "use": object("use", keys: FieldLoader.keysOfUse, required: ["id", "use"]),
      "fieldOrUse": ["if": ["required": ["use"]], "then": ref("use"), "else": ref("field")],
      "image": object("image", keys: ["url", "alt"], required: ["url", "alt"]),
      "repeat": object("repeat", keys: RepeatLoader.keys, required: []),
      "check": object("check", keys: ["assert", "message", "field"], required: ["assert", "message"]),
      "choice": ["anyOf": [scalar, object("choice", keys: ChoiceLoader.keys, required: ["value"])]],
    ]
    let head: FormValue = [
      "$schema": "https://json-schema.org/draft/2020-12/schema", "title": "A FormEngine form, format 1",
    ]
    let body = object("form", keys: FormLoader.keys, required: ["id", "steps"])
    return FormValue(.object((head.members ?? []) + (body.members ?? []) + [FormValue.Member("$defs", definitions)]))
  }

  /// The keys that a field of one type may have, and must have.
  private static func rule(for kind: any FieldKind.Type) -> FormValue {
    let keys = FieldLoader.keys(of: kind) + kind.options + ["from"] + annotationKeys
    let then = FormValue(members: [
      "propertyNames": ["enum": strings(keys)],
      "oneOf": alternatives(of: kind).map { FormValue($0.map { ["required": [FormValue($0)]] }) },
    ])
    return [
      "if": ["properties": ["type": ["const": FormValue(kind.type.rawValue)]], "required": ["type"]],
      "then": then,
    ]
  }

  /// The keys of which a field of this type needs exactly one.
  private static func alternatives(of kind: any FieldKind.Type) -> [String]? {
    if kind.type == .money { return ["currency", "currencyFrom"] }
    return kind.selection == .none ? nil : ["choices", "choicesFrom", "choicesFromHost", "itemsOf"]
  }

  /// The keys that any object may have.
  private static let annotationKeys = ["$schema", "$comment", "meta"]
  private static let scalar: FormValue = ["type": ["string", "number", "boolean"]]
  private static let string: FormValue = ["type": "string"]
  private static let flag: FormValue = ["type": "boolean"]
  private static let count: FormValue = ["type": "integer", "minimum": 0]
  private static let names: FormValue = ["type": ["string", "array"], "items": string]

  private static func strings(_ texts: [String]) -> FormValue { FormValue(texts.map { FormValue($0) }) }
  private static func ref(_ name: String) -> FormValue { ["$ref": FormValue("#/$defs/" + name)] }
  private static func list(of name: String) -> FormValue { ["type": "array", "items": ref(name)] }

  private static func object(_ owner: String, keys: [String], required: [String]) -> FormValue {
    let properties = (keys + annotationKeys).map { key in
      var (schema, description) = property(key, of: owner)
      schema.set("description", to: FormValue(description))
      return FormValue.Member(key, schema)
    }
    return [
      "type": "object", "properties": FormValue(.object(properties)), "required": strings(required),
      "additionalProperties": false,
    ]
  }

  private static func property(_ key: String, of owner: String) -> (FormValue, String) {
    switch (key, owner) {
    case ("id", "form"): (["type": "string", "minLength": 1], "The form's name in results and drafts.")
    case ("id", _): (ref("id"), "Its name in expressions.")
    case ("format", _): (["const": 1], "The format that the file is written in.")
    case ("version", _): (count, "The form's own version, copied into results and drafts.")
    case ("title", _): (ref("text"), "The heading.")
    case ("text", _): (ref("text"), "Words to read first. {{ expression }} inserts a value.")
    case ("language", _): (string, "The default language, such as en or fr-CA.")
    case ("dateOrder", _): (["enum": ["dmy", "mdy"]], "How to read 03/04/2026.")
    case ("inputs", _):
      (list(of: "field"), "Values that the host supplies. They are never asked, and not in the result.")
    case ("lists", _):
      (["type": "object", "additionalProperties": list(of: "choice")], "Named choice lists, which a host may replace.")
    case ("steps", _):
      (["type": "array", "minItems": 1, "items": ref("step")], "The steps, in order. A step with steps is a group.")
    case ("when", _):
      (["type": ["string", "boolean"]], "A condition on earlier answers. It applies only while this holds.")
    case ("fields", _): (list(of: "fieldOrUse"), "The fields, in order. A step with none is a page of text.")
    case ("checks", _): (list(of: "check"), "Assertions that the answers must satisfy.")
    case ("repeat", _): (ref("repeat"), "Asks the fields once for each item of a list.")
    case ("end", _): (["type": "string", "minLength": 1], "An outcome: the form stops here.")
    case ("key", _): (names, "Its name in answers and results, or a path of names.")
    case ("renamedFrom", _): (names, "Earlier ids, so that saved drafts carry over.")
    case ("type", _): (["enum": strings(FieldKinds.all.map { $0.type.rawValue })], "The kind of answer.")
    case ("label", "repeat"): (ref("text"), "An item's name, such as {{ name }}.")
    case ("label", _): (ref("text"), "What people see.")
    case ("help", _): (ref("text"), "More about it.")
    case ("required", _): (["type": ["boolean", "string"]], "True (the default), false, or a condition.")
    case ("default", _): ([:], "The answer on offer.")
    case ("defaultFrom", _): (scalar, "An expression for the answer on offer.")
    case ("value", "choice"): (scalar, "What the result holds.")
    case ("value", _): (scalar, "An expression. The field is computed, and never asked.")
    case ("output", _): (flag, "False keeps the field out of the result.")
    case ("sensitive", _): (flag, "Masks the answer in the review and in messages.")
    case ("minLength", _), ("maxLength", _): (count, "A bound on the length, in Unicode scalars.")
    case ("pattern", _): (string, "A regular expression that the whole answer must match.")
    case ("patternMessage", _): (ref("text"), "What to say when the pattern does not match.")
    case ("confirm", _): (flag, "Asks for the secret twice at a terminal.")
    case ("min", "repeat"), ("max", "repeat"):
      (["type": "integer", "minimum": 0, "maximum": FormValue(Limits.items)], "A bound on the number of items.")
    case ("min", _), ("max", _): (["type": ["number", "string"]], "A bound on the value, or on how many are chosen.")
    case ("minFrom", _), ("maxFrom", _): (scalar, "An expression for a bound.")
    case ("decimals", _): (count, "The most decimals that the number may have.")
    case ("grouping", _): (flag, "Whether the number is shown with marks between its thousands.")
    case ("currency", _): (["type": "string", "pattern": "^[A-Z]{3}$"], "An ISO 4217 code, such as EUR.")
    case ("choices", _):
      (
        ["anyOf": [string, list(of: "choice")]],
        "The choices, or the name of a list. For a country, the codes on offer."
      )
    case ("choicesFrom", _): (string, "An expression that gives the choices.")
    case ("choicesFromHost", _): (object("lookup", keys: ["reads"], required: []), "Has the host supply the choices.")
    case ("verify", _):
      (["anyOf": [flag, object("verify", keys: ["reads", "once"], required: [])]], "Has the host judge each answer.")
    case ("reads", _): (names, "The ids of the earlier answers that the host is given.")
    case ("once", _): (flag, "The host is not asked again about an answer that it has accepted.")
    case ("exclusive", _): (flag, "It cannot be combined with another choice.")
    case ("data", _):
      (
        ["type": "object", "additionalProperties": ["type": ["string", "number", "boolean", "null"]]],
        "Constants, read as field.name."
      )
    case ("count", _): (scalar, "An expression for the number of items.")
    case ("noun", _): (ref("text"), "What one item is called.")
    case ("unique", _): (names, "The fields in which no two items may all agree.")
    case ("flatten", _): (flag, "Makes a repeat of one field a list of plain values.")
    case ("assert", _): (scalar, "A condition that must hold.")
    case ("message", _): (ref("text"), "What to say when it does not.")
    case ("field", _): (string, "In a step's check, the field to blame.")
    case ("blocks", _): (map(of: list(of: "fieldOrUse")), "Named lists of fields, which a step can use.")
    case ("use", _): (string, "The name of a block. Its answers are an object under this id.")
    case ("confirmation", _):
      (object("confirmation", keys: ["title", "text"], required: []), "What is shown after submitting.")
    case ("markup", _): (["const": "markdown"], "Lets text, help and notes hold links, emphasis and lists.")
    case ("wording", _): (map(of: map(of: string, keys: OwnWords.all.map(\.key))), "The form's own words, by language.")
    case ("addLabel", _): (ref("text"), "The question whether to add an item.")
    case ("each", _): (string, "An earlier repeat to ask about each item of or, with as, a multichoice or a ranking.")
    case ("as", _): (ref("id"), "The field that holds each chosen value.")
    case ("where", _): (["type": ["string", "boolean"]], "A condition on each item.")
    case ("itemsOf", _): (string, "A repeat whose items are the choices.")
    case ("messages", _):
      (map(of: ref("text"), keys: AnswerError.Code.ofFields.map(\.rawValue)), "The words for an error, by its code.")
    case ("autocomplete", _): (string, "An HTML autofill token, such as postal-code.")
    case ("appearance", _):
      (["enum": strings(FormQuestion.Appearance.all.map(\.rawValue))], "How it should look. It changes no data.")
    case ("show", _): (flag, "Shows a computed field on its page.")
    case ("image", _): (ref("image"), "A picture.")
    case ("url", _): (ref("text"), "An http or https address, or a path.")
    case ("alt", _): (ref("text"), "What the picture shows, in words.")
    case ("mustBe", _): (flag, "The only answer that is accepted.")
    case ("currencyFrom", _): (string, "An expression for the currency's code.")
    case ("country", _):
      (["type": "string", "pattern": "^[A-Z]{2}$"], "The country of a number that has no country code.")
    case ("accept", _): (names, "The extensions that the file may have.")
    case ("maxBytes", _): (["type": "integer", "minimum": 1], "The greatest size of the file. The default is 10 MiB.")
    case ("kind", _): (["enum": ["file", "folder"]], "What the path must be, if it exists.")
    case ("exists", _): (flag, "Whether the path must exist, or must not.")
    case ("from", _):
      (["enum": strings(InputSource.allCases.map(\.rawValue))], "For an input, what the front end fills it with.")
    default: ([:], "Any JSON. The engine does not interpret it.")
    }
  }

  private static func map(of value: FormValue, keys: [String]? = nil) -> FormValue {
    FormValue(members: [
      "type": "object", "additionalProperties": value,
      "propertyNames": keys.map { ["enum": strings($0 + annotationKeys)] },
    ])
  }
}
