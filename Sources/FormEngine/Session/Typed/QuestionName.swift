/// What `$email` gives for a ``Question`` named `email`. In a key path, it names that question.
///
/// The questions of a nested form or of a list's items follow, as in `\Signup.$home.$postcode`.
@dynamicMemberLookup
public struct QuestionName<Value: FormAnswer>: Sendable {
  /// Those of the outermost question, which identify it within one instance of its struct.
  let settings: QuestionSettings
  let innerNames: [String]

  /// A question of the nested form.
  public subscript<Inner>(dynamicMember keyPath: KeyPath<Value.Single, QuestionName<Inner>>) -> QuestionName<Inner>
  where Value.Single: TypedForm {
    QuestionName<Inner>(settings: settings, innerNames: innerNames + QuestionPath(keyPath).names())
  }
}

/// A key path to a question.
struct QuestionPath: @unchecked Sendable {
  static let elementSuffix = "_item"

  let root: any TypedForm.Type
  let layout: AnswerLayout
  /// The names of the properties. They are found only when needed, since that makes an instance of the struct, which
  /// may be the very one that is being made.
  let names: () -> [String]

  init<Root: TypedForm, Value>(_ keyPath: KeyPath<Root, QuestionName<Value>>) {
    root = Root.self
    layout = AnswerLayout(Value.self)
    names = {
      let form = Root()
      let name = form[keyPath: keyPath]
      return form.questions.filter { $0.question.settings === name.settings }.map(\.name) + name.innerNames
    }
  }

  /// The id of its field, if its root is the whole form.
  var id: String { Self.id(of: names()) }

  func leads(toField fieldID: String) -> Bool { fieldID == id || layout.isList && fieldID == id + Self.elementSuffix }

  /// The id of the field that these properties lead to.
  static func id(of names: [String]) -> String {
    let scalars = names.joined(separator: "_").unicodeScalars
    let id = scalars.map {
      $0.isASCII && UInt8($0.value).isNameCharacter ? String($0) : "u" + String($0.value, radix: 16)
    }.joined()
    return ObjectReader.reservedWords.contains(id) || !id.isIdentifier ? "_" + id : id
  }
}

extension Verification {
  /// Whether this question of a typed form is the one to judge.
  public func isAbout<Form: TypedForm, Value>(_ question: KeyPath<Form, QuestionName<Value>>) -> Bool {
    QuestionPath(question).leads(toField: fieldID)
  }

  /// The answer to judge, or one that the verification reads. It is `nil` for any other question.
  public subscript<Form: TypedForm, Value>(question: KeyPath<Form, QuestionName<Value>>) -> Value? {
    guard isAbout(question) else { return answers.member(QuestionPath(question).id).flatMap(Value.init) }
    // The elements of a list are judged one by one.
    return Value(formValue: value) ?? Value(formValue: [value])
  }
}

extension ChoiceLookup {
  /// Whether this question of a typed form is the one that needs choices.
  public func isAbout<Form: TypedForm, Value>(_ question: KeyPath<Form, QuestionName<Value>>) -> Bool {
    QuestionPath(question).leads(toField: fieldID)
  }

  /// An answer that the look-up reads. It is `nil` for any other question.
  public subscript<Form: TypedForm, Value>(question: KeyPath<Form, QuestionName<Value>>) -> Value? {
    answers.member(QuestionPath(question).id).flatMap(Value.init)
  }
}
