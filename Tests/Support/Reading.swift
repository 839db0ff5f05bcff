import FormEngine

/// What one field makes of an answer: the result's spelling of it, or the error's code.
///
/// - Parameter type: The field's type, then its options: "money, `currency`: `EUR`".
package func reading(
  _ answer: String, as type: String, in language: String? = nil, style: AnswerStyle = .typed, and extra: String = ""
) throws -> String {
  switch try attempt(answer, as: type, in: language, style: style, and: extra) {
  case .success(let value): value.spelling ?? value.json
  case .failure(let error): error.code.rawValue
  }
}

/// The message with which a field that is labelled "It" refuses an answer.
package func refusal(of answer: String, as type: String, in language: String? = nil, style: AnswerStyle = .typed) throws
  -> String?
{
  guard case .failure(let error) = try attempt(answer, as: type, in: language, style: style, and: "") else {
    return nil
  }
  return error.message
}

/// A session on one field, whose id is `x`.
package func session(asking type: String, in language: String? = nil, and extra: String = "") throws -> FormSession {
  let name = type.prefix { $0 != "," }
  let form = try form(fields: "{`id`: `x`, `label`: `It`, `type`: `\(name)`\(type.dropFirst(name.count))}", and: extra)
  return try FormSession(form, context: FormContext(today: today, language: language))
}

private func attempt(_ answer: String, as type: String, in language: String?, style: AnswerStyle, and extra: String)
  throws -> Result<FormValue, AnswerError>
{
  var session = try session(asking: type, in: language, and: extra)
  do { try session.answer(FormValue(answer), style: style) } catch { return .failure(error) }
  return .success(try session.finish().answers["x"])
}
