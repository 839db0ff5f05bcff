import FormEngine

/// What a browser posted from one page.
struct PostedPage {
  let fields: [String: [String]]

  subscript(name: String) -> String? { fields[name]?.first }
  var revision: Int { self["revision"].flatMap(Int.init) ?? 0 }
  /// The ids of the questions and notes that the person had in front of them.
  var shown: Set<String> { Set(fields["shown"] ?? []) }

  /// The answers by the position of their fields. An empty box for a secret keeps the earlier one.
  func answers(in session: FormSession) -> [FormValue?] {
    let (step, shown) = (session.form.steps[session.cursor.step], shown)
    return step.fields.map { field in
      guard field.role == .question, shown.contains(field.id) else { return nil }
      let texts = fields[QuestionView.name(of: field.id)] ?? []
      if field.shape.secrecy == .secret, texts.allSatisfy(\.isEmpty) { return nil }
      return field.kind == .multichoice ? FormValue(texts.map { FormValue($0) }) : FormValue(texts.first ?? "")
    }
  }

  var another: FormValue {
    FormValue(
      .object([.init(FormQuestion.anotherKey, FormValue(self[QuestionView.name(of: FormQuestion.anotherKey)] ?? ""))]))
  }
}
