#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

extension Question {
  /// Something more that holds for a question. Only those that suit its type compile.
  ///
  /// For an array, an option holds for each element, but for ``count(_:)``, ``noun(_:)`` and the conditions.
  public struct Option: Sendable {
    let setting: QuestionSettings.Setting
  }
}

extension Question.Option {
  private static func field(_ change: @escaping @Sendable (FieldDeclaration) -> FieldDeclaration) -> Self {
    Self(setting: .field(change))
  }

  /// Says more about the question.
  public static func help(_ text: String) -> Self { Self(setting: .help(text)) }

  /// Masks the answer in the review, in messages and in `print`.
  public static var sensitive: Self { Self(setting: .sensitive) }

  /// Demands an answer whenever the question is asked, even though its type is optional.
  public static var required: Self { Self(setting: .required) }

  /// Refuses an answer that fails a test, with this message. The test must be pure.
  public static func check(_ message: String, _ test: @escaping @Sendable (Value.Single) -> Bool) -> Self {
    Self(setting: .check(message: message) { Value.Single(formValue: $0).map(test) ?? false })
  }

  /// Sets any other keys of the field or, for a nested form, of its step, such as `["confirm": true]`.
  public static func keys(_ keys: [String: FormValue]) -> Self { Self(setting: .keys(FormValue(keys))) }

  // MARK: Conditions

  /// Asks only if an earlier answer is yes or, if that is of another type, is not blank.
  public static func when<Form: TypedForm, Earlier>(_ question: KeyPath<Form, QuestionName<Earlier>>) -> Self {
    Self(setting: .when(QuestionPath(question), .isGiven))
  }

  /// Asks only if an earlier answer is no, is blank or was not asked.
  public static func unless<Form: TypedForm, Earlier>(_ question: KeyPath<Form, QuestionName<Earlier>>) -> Self {
    Self(setting: .when(QuestionPath(question), .not(.isGiven)))
  }

  /// Asks only if an earlier answer is this one or, for a multiple choice, includes it.
  public static func when<Form: TypedForm, Earlier>(
    _ question: KeyPath<Form, QuestionName<Earlier>>, is answer: Earlier.Single
  ) -> Self {
    Self(setting: .when(QuestionPath(question), .equals(answer)))
  }

  /// Asks only if an earlier answer is not this one or, for a multiple choice, does not include it.
  public static func when<Form: TypedForm, Earlier>(
    _ question: KeyPath<Form, QuestionName<Earlier>>, isNot answer: Earlier.Single
  ) -> Self {
    Self(setting: .when(QuestionPath(question), .not(.equals(answer))))
  }

  /// Asks only if an earlier answer is in this range.
  public static func when<Form: TypedForm, Earlier>(
    _ question: KeyPath<Form, QuestionName<Earlier>>, in range: some AnswerRange<Earlier.Single>
  ) -> Self {
    Self(setting: .when(QuestionPath(question), .within(least: range.ends.least, most: range.ends.most)))
  }

  // MARK: Choices and the host

  /// Offers choices that are known only when the program runs.
  public static func choices(_ choices: [Value.Single]) -> Self {
    Self(setting: .choices(choices.map { ChoiceLookup.Choice($0.formValue, label: ($0 as? any FormChoice)?.label) }))
  }

  /// Has the host look the choices up. If it finds none, the question is not asked.
  public static var choicesFromHost: Self { Self(setting: .lookup(reads: [])) }

  /// As ``choicesFromHost``, from these earlier answers.
  public static func choicesFromHost<Form: TypedForm, each Earlier>(
    reading questions: repeat KeyPath<Form, QuestionName<each Earlier>>
  ) -> Self {
    Self(setting: .lookup(reads: paths(repeat each questions)))
  }

  /// Has the host judge the answer. With `once`, it is not asked again about the one that it last accepted.
  public static func verified(once: Bool = false) -> Self { Self(setting: .verified(reads: [], once: once)) }

  /// As ``verified(once:)``, together with these earlier answers.
  public static func verified<Form: TypedForm, each Earlier>(
    reading questions: repeat KeyPath<Form, QuestionName<each Earlier>>, once: Bool = false
  ) -> Self {
    Self(setting: .verified(reads: paths(repeat each questions), once: once))
  }

  private static func paths<Form: TypedForm, each Earlier>(
    _ questions: repeat KeyPath<Form, QuestionName<each Earlier>>
  ) -> [QuestionPath] {
    var paths: [QuestionPath] = []
    for question in repeat each questions { paths.append(QuestionPath(question)) }
    return paths
  }

  // MARK: Arrays

  /// Bounds the number of items, or of choices that are ticked.
  public static func count(_ range: some AnswerRange<Int>) -> Self {
    Self(setting: .count(least: range.ends.least, most: range.ends.most))
  }

  /// Says what one item is called, as in "Add another guest?"
  public static func noun(_ noun: String) -> Self { Self(setting: .noun(noun)) }
}

extension Question.Option where Value.Single: Comparable {
  /// Bounds a number or a date.
  public static func range(_ range: some AnswerRange<Value.Single> & Sendable) -> Self { field { $0.range(range) } }
}

extension Question.Option where Value.Single == String {
  /// Asks for a kind of text, such as `.email`, `.secret`, `.multiline`, `.phone`, `.path` or `.country`.
  public static func type(_ type: FieldType) -> Self { Self(setting: .type(type)) }

  /// Bounds the length.
  public static func length(_ range: some AnswerRange<Int> & Sendable) -> Self { field { $0.length(range) } }

  /// Demands that the whole answer match a regular expression.
  public static func pattern(_ pattern: String, message: String? = nil) -> Self {
    field { $0.pattern(pattern, message: message) }
  }
}

extension Question.Option where Value.Single == Decimal {
  /// Asks for an amount in a currency, by its ISO 4217 code.
  public static func money(_ currency: String) -> Self {
    field { $0.setting("type", to: FormValue(FieldType.money.rawValue)).setting("currency", to: FormValue(currency)) }
  }
}
