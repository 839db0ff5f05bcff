import FormEngine

/// `wizard schema FORM`: JSON Schema 2020-12 of a form's `answers`, in their canonical spelling.
package struct AnswersSchema {
  private let form: CompiledForm
  private let firstEnd: Int

  package static func schema(of definition: FormDefinition) -> FormValue {
    let form = definition.compiled
    let body = AnswersSchema(form: form, firstEnd: form.steps.firstIndex { $0.outcome != nil } ?? .max).schema(
      of: form.keys, isItem: false)
    let head: FormValue = [
      "$schema": "https://json-schema.org/draft/2020-12/schema", "title": FormValue("Answers to the form \(form.id)"),
    ]
    return FormValue(.object((head.members ?? []) + (body.members ?? [])))
  }

  private func schema(of tree: KeyTree, isItem: Bool) -> FormValue {
    if !tree.fields.isEmpty {
      return tree.fields.count == 1 ? schema(of: tree.fields[0]) : ["anyOf": FormValue(tree.fields.map(schema))]
    }
    if let item = tree.item {
      let repetitions = tree.repeats.compactMap(\.repetition)
      return [
        "type": "array", "items": schema(of: item, isItem: tree.repeats.count == 1),
        "minItems": FormValue(repetitions.map { $0.count == nil ? $0.min : 0 }.min() ?? 0),
        "maxItems": FormValue(repetitions.map { $0.count == nil ? $0.max : Limits.items }.max() ?? 0),
      ]
    }
    let required = tree.children.filter { isAlwaysGiven($0, isItem: isItem) }.map { FormValue($0.name) }
    return FormValue(members: [
      "type": "object",
      "properties": FormValue(.object(tree.children.map { FormValue.Member($0.name, schema(of: $0, isItem: isItem)) })),
      "required": required.isEmpty ? nil : FormValue(required), "additionalProperties": false,
    ])
  }

  /// Whether every valid answers file and every result has this key.
  private func isAlwaysGiven(_ tree: KeyTree, isItem: Bool) -> Bool {
    func isCertain(_ step: Step) -> Bool { step.when == nil && step.index < firstEnd }
    return tree.children.contains { isAlwaysGiven($0, isItem: isItem) }
      || tree.repeats.contains {
        isCertain($0) && $0.isAlwaysShown && $0.repetition?.count == nil && $0.repetition?.min != 0
      }
      || tree.fields.contains { field in
        let step = form.steps[field.step]
        return (isItem || isCertain(step) && step.repetition == nil) && field.role == .question && field.isRequired
          && field.isOutput
          && field.condition.operands.isEmpty && !field.hasDefault
      }
  }

  private func schema(of field: Field) -> FormValue {
    let rules = field.rules
    var schema = field.kind.schema(for: rules)
    if field.shape.type == .number, !field.hasChoices {
      schema.set("minimum", to: rules.min?.written)
      schema.set("maximum", to: rules.max?.written)
    }
    // Only these mean the same in RE2 and in JSON Schema's dialect.
    if let source = rules.pattern?.source,
      !["(?", "\\p", "\\P", "[:", "\\x", "\\A", "\\z"].contains(where: source.includes)
    {
      schema.set("pattern", to: FormValue("^(?:\(source))$"))
    }
    if !field.isRequired || form.steps[field.step].repetition?.isFlattened == true && field.when != nil {
      schema = ["anyOf": [schema, ["type": "null"]]]
    }
    schema.set(
      "title", to: FormValue(field.label.render(for: form.wording(in: nil)) { _ in "…" }))
    schema.set("readOnly", to: field.role == .computed ? true : nil)
    return schema
  }
}
