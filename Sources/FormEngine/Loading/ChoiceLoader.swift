/// Reads a list of choices, reporting and leaving out what is faulty.
package struct ChoiceLoader {
  package static let keys = ["value", "label", "help", "when", "exclusive", "data", "image"]

  let names: Names
  /// Whether labels and help are data, and so never templates.
  var isLiteral = false

  func load(_ sources: [FormValue], replacing replaced: ChoiceList? = nil) -> ChoiceList {
    var seen: Set<Value> = []
    let choices = sources.compactMap(choice).filter { choice in
      if seen.insert(choice.value).inserted { return true }
      let message = "the choice \(choice.value.written.json.clipped()) is given twice"
      names.findings.add(.duplicate, message, at: choice.location)
      return false
    }
    return ChoiceList(choices, replacing: replaced, isDeclared: true)
  }

  private func choice(from source: FormValue) -> Choice? {
    guard source.members != nil, let object = ObjectReader(source, "a choice", names: names) else {
      return bareChoice(from: source)
    }
    object.allow(Self.keys)
    object.require("value")
    guard var choice = object["value"].flatMap(bareChoice) else { return nil }
    let texts = TemplateParser(names: names, isLiteral: isLiteral)
    choice.label = object["label"].flatMap(texts.parse)
    choice.help = object["help"].flatMap(
      TemplateParser(names: names, isLiteral: isLiteral, isMarkdown: names.usesMarkdown).parse)
    choice.when = object.formula("when", .boolean)
    choice.isExclusive = object.flag("exclusive") ?? false
    choice.meta = object["meta"]
    choice.image = object.image()
    for member in object.members("data") {
      if let constant = Value(scalar: member.value) {
        choice.data.append((member.key, constant))
      } else if !member.value.isBlank {
        let message = "a choice's data is a text, a number, true or false"
        names.findings.add(.invalidValue, message, at: Location(member.value))
      }
    }
    return choice
  }

  private func bareChoice(from source: FormValue) -> Choice? {
    if let value = Value(scalar: source), value.text?.isEmpty != true {
      return Choice(value: value, location: Location(source))
    }
    let message = "a choice's value is a text that is not empty, a number, true or false"
    names.findings.add(.invalidValue, message, at: Location(source))
    return nil
  }
}
