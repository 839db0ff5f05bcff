/// A field written in Swift, with the same keys as in a form file.
///
/// ```swift
/// FieldDeclaration("age", .integer, label: "Age", options: ["min": 0, "max": 120])
///   .check("age >= 16", message: "You must be 16 or over")
/// ```
public struct FieldDeclaration: Sendable {
  private(set) var source: FormValue
  private(set) var isComputed = false
  let hasUnreadableOptions: Bool

  /// Declares a field.
  ///
  /// - Parameters:
  ///   - id: Its name in expressions and, unless `options` has a `key`, in answers.
  ///   - type: The kind of answer that it takes.
  ///   - label: The question, as a string or as strings by language.
  ///   - when: The condition under which it applies.
  ///   - options: Any other keys of a field. They are checked when the form is loaded, as in a file.
  public init(_ id: String, _ type: FieldType, label: FormValue? = nil, when: String? = nil, options: FormValue = [:]) {
    source = FormValue(members: [
      "id": FormValue(id), "type": FormValue(type.rawValue), "label": label, "when": when.map { FormValue($0) },
    ]).adding(options)
    hasUnreadableOptions = options.isUnreadableAsOptions
  }

  /// Declares a use of one of the form's `blocks`, whose fields then stand under this id.
  public init(_ id: String, using block: String, label: FormValue? = nil, when: String? = nil, options: FormValue = [:])
  {
    source = FormValue(members: [
      "id": FormValue(id), "use": FormValue(block), "label": label, "when": when.map { FormValue($0) },
    ]).adding(options)
    hasUnreadableOptions = options.isUnreadableAsOptions
  }

  var name: String { "the field '\(source["id"].string ?? "")'" }

  /// The field with one more check, run when it has a value.
  public func check(_ assertion: String, message: FormValue) -> FieldDeclaration {
    var copy = self
    copy.source.addCheck(assertion, message: message)
    return copy
  }

  /// The field, never asked but given its value by the step's ``FormStep/compute(_:from:)``.
  public func computed() -> FieldDeclaration {
    var copy = self
    copy.isComputed = true
    return copy
  }

  /// The field, with each answer to be verified by the host. See ``Verification``.
  public func verified() -> FieldDeclaration { verified(reading: []) }

  /// The field, with each answer to be verified by the host together with these earlier ones.
  ///
  /// With `once`, as for a one-time code, the host is not asked again about the answer that it last accepted.
  public func verified(reading ids: [String] = [], once: Bool = false) -> FieldDeclaration {
    setting("verify", to: FormValue(verifyingWith: ids, once: once))
  }

  func setting(_ key: String, to value: FormValue?) -> FieldDeclaration {
    var copy = self
    copy.source.set(key, to: value)
    return copy
  }
}

extension FormValue {
  /// What a form file has under `verify`.
  init(verifyingWith ids: [String], once: Bool) {
    let rule = FormValue(members: [
      "reads": ids.isEmpty ? nil : FormValue(ids.map { FormValue($0) }), "once": once ? true : nil,
    ])
    self = rule == [:] ? true : rule
  }
}
