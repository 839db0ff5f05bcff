/// One question of a typed form, with its options gathered.
struct TypedQuestion {
  struct Check: Sendable {
    let fieldID: String
    let message: String
    let test: @Sendable (FormValue) -> Bool
  }

  let id: String
  let label: String
  let layout: AnswerLayout
  let offer: (any FormAnswer)?
  private var help: String?
  private var conditions: [String] = []
  private var tests: [(message: String, test: @Sendable (FormValue) -> Bool)] = []
  private(set) var keys: FormValue = [:]
  private var count: (least: Int?, most: Int?)?
  private var noun: String?
  private var isRequired = false
  private var hasChoices = false
  private let mayBeSkipped: Bool
  private var changes: [(FieldDeclaration) -> FieldDeclaration] = []

  /// - Parameter resolve: Gives the id of the field that a key path names.
  init(_ question: any AnyQuestion, id: String, resolve: (QuestionPath) -> String) {
    self.id = id
    label = question.settings.label
    layout = question.layout
    offer = question.offer
    mayBeSkipped = question.settings.mayBeSkipped
    if let choices = layout.choices { take(.choices(choices), resolve: resolve) }
    for option in question.settings.options { take(option, resolve: resolve) }
  }

  private mutating func take(_ option: QuestionSettings.Setting, resolve: (QuestionPath) -> String) {
    switch option {
    case .help(let text): help = text
    case .required: isRequired = true
    case .keys(let more): keys = keys.adding(more)
    case .count(let least, let most): count = (least, most)
    case .noun(let text): noun = text
    case .check(let message, let test): tests.append((message, test))
    case .when(let path, let condition): conditions.append(condition.expression(on: resolve(path), layout: path.layout))
    case .sensitive: changes.append { $0.sensitive() }
    case .type(let type): changes.append { $0.setting("type", to: FormValue(type.rawValue)) }
    case .field(let change): changes.append(change)
    case .choices(let choices):
      hasChoices = true
      changes.append { $0.choices(choices) }
    case .lookup(let paths):
      let ids = paths.map(resolve)
      hasChoices = true
      changes.append { $0.setting("choices", to: nil).choicesFromHost(reading: ids) }
    case .verified(let paths, let once):
      let ids = paths.map(resolve)
      changes.append { $0.verified(reading: ids, once: once) }
    }
  }

  /// A repeat has the id, so the field of its elements needs another.
  var fieldID: String { isRepeat ? id + QuestionPath.elementSuffix : id }
  var checks: [Check] { tests.map { Check(fieldID: fieldID, message: $0.message, test: $0.test) } }
  var when: String? { conditions.isEmpty ? nil : conditions.joined(separator: " && ") }
  var isRepeat: Bool { layout.isList && !hasChoices }
  var hasOffer: Bool { offer?.formValue.isEmptyAnswer == false }

  /// An optional may be left blank, and so may a text or an array that starts out empty.
  var mayBeBlank: Bool { !isRequired && (layout.isOptional || offer != nil && !hasOffer || count?.least == 0) }

  /// What keeps it from being a question, or its property from always having a value.
  var fault: String? {
    if layout.depth > 1 { return "is an array of arrays; put the inner one in a struct" }
    if !layout.isList, count != nil || noun != nil { return "is no array, so it takes neither .count nor .noun" }
    if isRepeat, hasOffer { return "is a list, which cannot have items on offer; prefill them" }
    return faultAsNestedForm ?? faultIfSkipped
  }

  private var faultAsNestedForm: String? {
    guard let form = layout.form else { return nil }
    let hasFieldOptions = help != nil || !changes.isEmpty || !tests.isEmpty
    let hasOwnValues = !isRepeat && hasOffer && offer?.formValue != form.init().formValue
    if hasFieldOptions || hasOwnValues {
      return "is a form, so its options and initial values belong on its own questions"
    }
    if layout.isOptional, !layout.isList, !mayBeSkipped { return "is an optional form, so it needs a .when" }
    return nil
  }

  private var faultIfSkipped: String? {
    guard mayBeSkipped, !layout.isOptional else { return nil }
    if hasOffer, mayBeBlank {
      return "could be empty or not asked, which a result does not tell apart; make it optional"
    }
    guard !layout.isList, offer == nil else { return nil }
    return "is not always asked, so make it optional, with .required if it needs an answer, or give it a value"
  }

  /// The field that asks it or, for a repeat, one element of it.
  func field(key: [String]?) -> FieldDeclaration {
    var field = FieldDeclaration(fieldID, fieldType).label(label).setting("key", to: key?.formValue)
    if let help { field = field.help(help) }
    field = changes.reduce(field) { $1($0) }
    if fieldType == .integer {
      // The engine takes more digits than the property can hold.
      field = field.setting("min", to: field.source.member("min") ?? FormValue(Int.min))
      field = field.setting("max", to: field.source.member("max") ?? FormValue(Int.max))
    }
    if !isRepeat {
      field = field.setting("when", to: when?.formValue).setting("default", to: hasOffer ? offer?.formValue : nil)
      if mayBeBlank { field = field.optional() }
      if let count {
        field = field.setting("min", to: count.least?.formValue).setting("max", to: count.most?.formValue)
      }
    }
    return (keys.members ?? []).reduce(field) { $0.setting($1.key, to: $1.value) }
  }

  private var fieldType: FieldType {
    guard hasChoices else { return layout.single.fieldType }
    return layout.isList ? .multichoice : .choice
  }

  /// The keys of its repeat.
  var repetition: FormValue {
    let least = count?.least ?? (mayBeBlank ? 0 : nil)
    return FormValue(members: [
      "noun": noun.map(FormValue.plain), "min": least?.formValue, "max": count?.most?.formValue,
      "flatten": layout.form == nil ? true : nil,
    ])
  }
}
