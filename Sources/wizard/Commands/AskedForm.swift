import FormEngine

/// The form of one question that a command line describes.
struct AskedForm {
  static let fieldID = "answer"

  let invocation: Invocation
  let kind: any FieldKind.Type

  init(_ invocation: Invocation) throws {
    self.invocation = invocation
    let name = invocation.operands[0]
    guard let kind = FieldKinds.named(name), kind.type != .note else {
      let types = FieldKinds.all.map { $0.type.rawValue }.filter { $0 != FieldType.note.rawValue }
      let advice =
        name.nearest(in: types).map { "did you mean '\($0)'?" } ?? "the types are " + types.joined(separator: ", ")
      throw Failure.usage("there is no type '\(name.clipped())' to ask for; \(advice)")
    }
    self.kind = kind
  }

  func form(choices: [String]) throws -> FormDefinition {
    var keys: FormValue = [:]
    for option in Option.ofQuestion where option != .dateOrder {
      guard let text = invocation[option] else { continue }
      let (key, value) = setting(for: option, text)
      guard (FieldLoader.keys + kind.options).contains(key) else {
        throw Failure.usage("--\(option.rawValue) does not go with the type \(kind.type)")
      }
      keys.set(key, to: value)
    }
    if !choices.isEmpty {
      guard kind.options.contains("choices") else {
        throw Failure.usage("the type \(kind.type) takes no choices; put a label of several words in quotes")
      }
      keys.set("choices", to: choices.formValue)
    }
    let field = FieldDeclaration(Self.fieldID, kind.type, label: invocation.operands[1], options: keys)
    let options = FormValue(members: ["dateOrder": invocation[.dateOrder].map { FormValue($0) }])
    do {
      return try FormDefinition(id: "ask", options: options) { StepDeclaration("ask") { field } }
    } catch {
      throw Failure.usage(error.problems.map(Self.describe).joined(separator: "\n"))
    }
  }

  /// The key of the field that an option stands for.
  private func setting(for option: Option, _ text: String) -> (key: String, value: FormValue) {
    let count = Int(text).map { FormValue($0) } ?? FormValue(text)
    return switch option {
    case .optional: ("required", false)
    case .hint: ("help", .plain(text))
    case .patternMessage: ("patternMessage", .plain(text))
    case .sensitive, .confirm, .exists: ("\(option)", true)
    case .noExists: ("exists", false)
    case .min, .max, .minLength, .maxLength, .decimals, .maxBytes: ("\(option)", count)
    case .mustBe: ("mustBe", FormWords(language: "en")?.yesOrNo(text).map { FormValue($0) } ?? FormValue(text))
    case .accept: ("accept", text.split(separator: ",").map { String($0).trimmed }.formValue)
    default: ("\(option)", FormValue(text))
    }
  }

  /// There is no step to name, and no key that takes an expression.
  private static func describe(_ problem: FormProblem) -> String {
    let message = problem.message.trimmingPrefix("step 'ask': ")
    guard let suggestion = problem.suggestion, !suggestion.includes("From'") else { return String(message) }
    return message + "; " + suggestion
  }
}
