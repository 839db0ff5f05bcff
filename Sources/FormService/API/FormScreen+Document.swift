import FormEngine

extension FormScreen {
  /// The screen as the JSON routes give it: its `Codable` keys, and the words that Swift callers get from properties.
  var document: FormValue {
    FormValue(members: [
      "backLabel": FormValue(words.back),
      "canGoBack": FormValue(canGoBack),
      "caption": FormValue(caption),
      "errors": FormValue(errors.map(\.document)),
      "formTitle": FormValue(formTitle),
      "headings": FormValue(headings),
      "id": FormValue(id),
      "isBlocked": FormValue(isBlocked),
      "item": item.map { FormValue($0) },
      "itemCount": itemCount.map { FormValue($0) },
      "itemTitle": itemTitle.map { FormValue($0) },
      "kind": FormValue(kind.rawValue),
      "language": FormValue(words.language),
      "list": list.map { FormValue($0) },
      "meta": meta,
      "nextLabel": FormValue(nextLabel),
      "outcome": outcome.map { FormValue($0) },
      "parents": parents.isEmpty ? nil : FormValue(parents.map { FormValue($0) }),
      "progress": progress.document,
      "questions": FormValue(questions.map(\.document)),
      "review": FormValue(review.map(\.document)),
      "step": step.map { FormValue($0) },
      "text": text.map { FormValue($0) },
      "title": title.map { FormValue($0) },
      "usesMarkdown": FormValue(usesMarkdown),
    ])
  }
}

extension FormProgress {
  fileprivate var document: FormValue {
    // A `FormValue` takes no `Double`, so the ratio goes in by its spelling.
    let spelling = ratio == ratio.rounded() ? String(Int(ratio)) : String(ratio)
    return FormValue(members: [
      "least": FormValue(least),
      "most": FormValue(most),
      "position": FormValue(position),
      "ratio": try? FormValue(json: spelling),
    ])
  }
}

extension FormQuestion {
  fileprivate var document: FormValue {
    FormValue(members: [
      // A long list of choices is not sent twice.
      "allOptions": options.isEmpty && !allOptions.isEmpty ? FormValue(allOptions.map(\.document)) : nil,
      "appearance": appearance.map { FormValue($0.rawValue) },
      "autocomplete": autocomplete.map { FormValue($0) },
      "blocks": blocks.isEmpty ? nil : FormValue(blocks.map(\.document)),
      "choosesItems": choosesItems ? true : nil,
      "currency": currency.map { FormValue($0) },
      "entry": FormValue(entry),
      "extensions": type == .file ? FormValue(extensions) : nil,
      "followsAnswers": FormValue(followsAnswers),
      "hasChoicesFromHost": hasChoicesFromHost ? true : nil,
      "hasOffer": FormValue(hasOffer),
      "help": help.map { FormValue($0) },
      "hint": hint.map { FormValue($0) },
      "id": FormValue(id),
      "image": image?.document,
      "isPending": FormValue(isPending),
      "isRequired": FormValue(isRequired),
      "isSecret": FormValue(isSecret),
      "isSensitive": FormValue(isSensitive),
      "key": FormValue(key),
      "keyboard": FormValue(keyboard.rawValue),
      "label": FormValue(label),
      "maxBytes": maxBytes.map { FormValue($0) },
      "maxLength": maxLength.map { FormValue($0) },
      "maximum": maximum,
      "meta": meta,
      "minLength": minLength.map { FormValue($0) },
      "minimum": minimum,
      "needsConfirmation": FormValue(needsConfirmation),
      "options": FormValue(options.map(\.document)),
      "path": FormValue(path),
      "selected": FormValue(selected),
      "type": FormValue(type.rawValue),
      "value": value,
      "valueText": valueText.map { FormValue($0) },
    ])
  }
}

extension FormQuestion.Option {
  fileprivate var document: FormValue {
    FormValue(members: [
      "help": help.map { FormValue($0) },
      "image": image?.document,
      "isExclusive": FormValue(isExclusive),
      "label": FormValue(label),
      "meta": meta,
      "value": value,
    ])
  }
}

extension FormQuestion.Image {
  fileprivate var document: FormValue { ["alt": FormValue(alt), "url": FormValue(url)] }
}

extension FormQuestion.Block {
  fileprivate var document: FormValue {
    FormValue(members: ["help": help.map { FormValue($0) }, "id": FormValue(id), "label": label.map { FormValue($0) }])
  }
}

extension ReviewSection {
  var document: FormValue {
    FormValue(members: [
      "addLabel": addLabel.map { FormValue($0) },
      "canRemove": FormValue(canRemove),
      "depth": FormValue(depth),
      "item": item.map { FormValue($0) },
      "parents": FormValue(parents.map { FormValue($0) }),
      "rows": FormValue(rows.map(\.document)),
      "step": FormValue(step),
      "title": title.map { FormValue($0) },
    ])
  }
}

extension ReviewSection.Row {
  fileprivate var document: FormValue {
    FormValue(members: [
      "blockLabels": FormValue(blockLabels),
      "id": FormValue(id),
      "isComputed": FormValue(isComputed),
      "label": FormValue(label),
      "path": FormValue(path),
      "text": FormValue(text),
    ])
  }
}
