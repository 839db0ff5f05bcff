import FormEngine

/// Fields that stand together. More can join them until the form is written out.
class FieldRun {
  var fields: [FormValue]

  init(_ fields: [FormValue]) { self.fields = fields }
}

/// A group or a repeat of the form that is being made, before its fields are cut into pages.
class Outline {
  enum Entry {
    case fields(FieldRun)
    case outline(Outline)
    /// A step that is complete.
    case step(FormValue)
    /// It ends the page.
    case check(FormValue)
  }

  /// The step, without what is in it.
  var step: FormValue
  var entries: [Entry] = []
  /// When an item of a repeat has anything in it.
  var itemCondition: FormValue?
  /// Whether its questions stay on one page, however many they are.
  var isOneScreen = true

  init(step: FormValue) { self.step = step }

  var isRepeat: Bool { step.member("repeat") != nil }

  /// Adds fields, and among them any repeating steps.
  func add(_ parts: [FormValue]) {
    entries += parts.map { $0.member("repeat") == nil ? .fields(FieldRun([$0])) : .step($0) }
  }

  /// Adds a group, unless there is nothing in it.
  func add(_ inner: Outline) {
    if !inner.entries.isEmpty { entries.append(.outline(inner)) }
  }
}

extension FormValue {
  static func check(_ assertion: Fragment, message: FormValue) -> FormValue {
    ["assert": FormValue(assertion.code), "message": message]
  }

  /// Whether a field is a question.
  var isAsked: Bool { self["type"] != "note" && self["value"].isBlank }
}
