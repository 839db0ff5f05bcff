import FormEngine

/// `wizard schema FORM`: JSON Schema 2020-12 of a form's `answers`, in their canonical spelling.
package struct AnswersSchema {
  private let form: CompiledForm
  private let firstEnd: Int

  package static func schema(of definition: FormDefinition) -> FormValue {
    let form = definition.compiled
    let firstEnd = form.steps.firstIndex { $0.outcome != nil } ?? .max
    let body = AnswersSchema(form: form, firstEnd: firstEnd).schema(of: form.keys, isShared: false)
    let head: FormValue = [
      "$schema": "https://json-schema.org/draft/2020-12/schema", "title": FormValue("Answers to the form \(form.id)"),
    ]
    return FormValue(.object((head.members ?? []) + (body.members ?? [])))
  }

  /// - Parameter isShared: Whether several repeats share the items that it is in, so that none of its keys is certain.
  private func schema(of tree: KeyTree, isShared: Bool) -> FormValue {
    if !tree.fields.isEmpty {
      return tree.fields.count == 1 ? schema(of: tree.fields[0]) : ["anyOf": FormValue(tree.fields.map(schema))]
    }
    if let item = tree.item {
      let repetitions = tree.repeats.compactMap(\.repetition)
      return [
        "type": "array", "items": schema(of: item, isShared: isShared || tree.repeats.count > 1),
        "minItems": FormValue(repetitions.map { $0.count == nil ? $0.min : 0 }.min() ?? 0),
        "maxItems": FormValue(repetitions.map { $0.count == nil ? $0.max : Limits.items }.max() ?? 0),
      ]
    }
    let required = tree.children.filter { !isShared && isAlwaysGiven($0) }.map { FormValue($0.name) }
    return FormValue(members: [
      "type": "object",
      "properties": FormValue(
        .object(tree.children.map { FormValue.Member($0.name, schema(of: $0, isShared: isShared)) })),
      "required": required.isEmpty ? nil : FormValue(required), "additionalProperties": false,
    ])
  }

  /// Whether every valid answers file and every result has this key.
  private func isAlwaysGiven(_ tree: KeyTree) -> Bool {
    tree.children.contains(where: isAlwaysGiven) || tree.repeats.contains(where: alwaysHasItems)
      || tree.fields.contains(where: isAlwaysAnswered)
  }

  private func alwaysHasItems(_ step: Step) -> Bool {
    isCertain(step) && step.isAlwaysShown && step.repetition?.count == nil && step.repetition?.min != 0
  }

  private func isAlwaysAnswered(_ field: Field) -> Bool {
    guard field.role == .question, field.isRequired, field.isOutput, !field.hasDefault else { return false }
    return isEntered(form.steps[field.step]) && field.condition.operands.isEmpty
  }

  /// Whether a step is on the route wherever the object that holds its answers exists.
  private func isCertain(_ step: Step) -> Bool {
    guard step.when == nil, step.holder != nil || step.index < firstEnd else { return false }
    return step.parent.map { isEntered(form.steps[$0]) } ?? true
  }

  /// The same for what is inside a step. An item exists only if its repeat was entered, which a join need not be.
  private func isEntered(_ step: Step) -> Bool { step.repetition.map { $0.join == nil } ?? isCertain(step) }

  private func schema(of field: Field) -> FormValue {
    let rules = field.rules
    var schema = field.kind.schema(for: rules)
    if field.shape.type == .number, !field.hasChoices {
      schema.set("minimum", to: rules.min?.written)
      schema.set("maximum", to: rules.max?.written)
    }
    schema.set(
      "pattern", to: rules.pattern.flatMap(PortablePattern.init).map { FormValue($0.text) } ?? schema.member("pattern"))
    let isAlone = field.owner >= 0 && form.steps[field.owner].repetition?.isFlattened == true
    if !field.isRequired || isAlone && (field.when != nil || !isEntered(form.steps[field.step])) {
      schema = ["anyOf": [schema, ["type": "null"]]]
    }
    schema.set(
      "title", to: FormValue(field.label.render(for: form.wording(in: nil)) { _ in "…" }))
    schema.set("readOnly", to: field.role == .computed ? true : nil)
    return schema
  }
}
