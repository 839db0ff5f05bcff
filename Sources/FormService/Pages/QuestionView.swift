import FormEngine

/// One question or note: its label, hint, error and control. The browser checks nothing; the engine does.
struct QuestionView {
  let question: FormQuestion
  let words: FormWords
  let error: String?
  let usesMarkdown: Bool
  /// The address of the form's pages.
  let base: String
  /// Whether the stored draft has a secret here.
  let holdsSecret: Bool
  /// Whether it is the first row of a grid, which has the columns' headings.
  let beginsGrid: Bool
  /// For a file, what the script says of one that is too large to be worth sending.
  let tooLargeMessage: String?

  /// More choices than this are a drop-down list.
  private static let mostRadios = 12

  var name: String { Control.answer.name(for: question.id) }

  var markup: Markup {
    let look = question.appearance.map { " " + $0.rawValue } ?? ""
    return """
      <div class="question\(look)\(if: beginsGrid, " first")\(if: error != nil, " faulty")" data-id="\(question.id)">\(markup: .hidden("shown", question.id))
      \(shownDefault)\(markup: shownChoices)\(markup: question.type == .note ? note : asking)\(if: holdsSecret && !question.isRequired, clearBox(.leaveBlank))</div>
      """
  }

  private var shownDefault: [Markup] {
    guard question.followsAnswers, !question.isSecret, question.type != .file else { return [] }
    return ([""] + question.controlValues).map {
      "<input type=\"hidden\" data-default name=\"\(Control.shownDefault.name(for: question.id))\" value=\"\($0)\">"
    }
  }

  private var shownChoices: Markup? {
    guard question.hasChoicesFromHost else { return nil }
    return
      "<input type=\"hidden\" data-choices name=\"\(Control.shownChoices.name(for: question.id))\" value=\"\(question.choicesMark)\">"
  }

  func clearBox(_ label: PageMessage) -> Markup {
    """
    <label class="option"><input type="checkbox" name="\(Control.clear.name(for: question.id))">\(words.say(label))</label>
    """
  }

  private var note: Markup {
    let shown: Markup? = question.valueText.map { "\(question.label)<strong class=\"value\">\($0)</strong>" }
    let text = shown ?? (usesMarkdown ? .prose(question.label, isMarkdown: true) : "\(question.label)")
    return """
      <div class="note\(if: !usesMarkdown, " prose")" data-words>\(markup: text)\(markup: .image(question.image))\
      \(markup: question.help.map { "<div class=\"hint\">\(markup: .prose($0, isMarkdown: usesMarkdown))</div>" })</div>
      """
  }

  /// A screen reader is told which use of a block the question is in, since each use has the same labels.
  var label: Markup {
    "\(question.blocks.compactMap(\.label).map { "<span class=\"unseen\">\($0): </span>" })\(words.label(of: question))"
  }

  var about: Markup {
    var hint = holdsSecret && error == nil ? words.secretKept : question.hint
    if question.type == .ranking { hint = words.say(.rankHint) }
    return """
      <div id="\(name)-about"><div class="hint" data-words>\(markup: .prose(question.help, isMarkdown: usesMarkdown))\(markup: .paragraph(hint))</div>
      \(markup: .image(question.image))\(markup: error.map { "<p class=\"error\"><span class=\"unseen\">\(words.errorPrefix) </span>\($0)</p>" })</div>
      """
  }

  private var asking: Markup {
    let options = question.allOptions
    if question.isTickBox { return tickBox }
    if question.type == .ranking { return group(ranking) }
    if question.type == .file { return labelled(fileControl) }
    if options.isEmpty, !question.takesSeveral, !question.hasChoicesFromHost {
      let quotable = Markup.hidden(Control.label.name(for: question.id), question.label)
      return labelled("\(markup: textBox)\(if: !question.isSecret, quotable)")
    }
    let isShort = options.count <= Self.mostRadios || options.contains { $0.image != nil }
    let wantsBoxes =
      question.appearance == .scale || question.appearance == .grid || question.appearance == nil && isShort
    return question.takesSeveral || wantsBoxes ? group(boxes(options)) : labelled(dropDown(options))
  }

  private func labelled(_ control: Markup) -> Markup {
    "<label for=\"\(name)\" data-words>\(markup: label)</label>\(markup: about)\(markup: control)"
  }

  private func group(_ controls: Markup) -> Markup {
    "<fieldset aria-describedby=\"\(name)-about\"><legend data-words>\(markup: label)</legend>\(markup: about)\(markup: controls)</fieldset>"
  }

  var attributes: Markup {
    "id=\"\(name)\" name=\"\(name)\" aria-describedby=\"\(name)-about\"\(if: error != nil, " aria-invalid=\"true\"")"
  }

  /// What a browser has saved must not fill in a sensitive answer unless the form asks for that.
  private var autofill: Markup {
    let token = question.autocomplete ?? (question.isSensitive ? "off" : nil)
    return "\(markup: token.map { " autocomplete=\"\($0)\"" })\(if: question.isSensitive, " spellcheck=\"false\"")"
  }

  private var chosen: Set<String> { Set(question.controlValues) }

  private var tickBox: Markup {
    """
    \(markup: about)<label class="option"><input type="checkbox" \(markup: attributes) value="true"\(if: chosen.contains("true"), " checked")>\
    <span data-words>\(question.label)</span></label>
    """
  }

  private func boxes(_ options: [FormQuestion.Option]) -> Markup {
    let chosen = chosen
    func box(_ value: String, _ label: Markup, isFirst: Bool = false) -> Markup {
      """
      <label class="option"><input type="\(question.takesSeveral ? "checkbox" : "radio")"\(if: isFirst, " id=\"\(name)\"") name="\(name)" \
      value="\(value)"\(if: chosen.contains(value), " checked")><span data-words>\(markup: label)</span></label>
      """
    }
    let boxes = options.indices.map { box(options[$0].value.spelling ?? "", label(of: options[$0]), isFirst: $0 == 0) }
    // A radio button cannot be unticked, so an optional question needs one for no answer.
    let blank = question.isRequired || question.takesSeveral ? nil : box("", "\(words.say(.leaveBlank))")
    if question.appearance == .scale {
      return "<div class=\"options\">\(boxes)</div>\(markup: ends(of: options))\(markup: blank)"
    }
    return "<div class=\"options\">\(boxes)\(markup: blank)</div>"
  }

  /// On a scale of numbers, a point shows its number, and the words of the ends stand under the line.
  private func point(of option: FormQuestion.Option) -> String? {
    guard question.appearance == .scale, !question.choosesItems, let number = option.value.int else { return nil }
    return String(number) == option.label ? nil : String(number)
  }

  private func label(of option: FormQuestion.Option) -> Markup {
    if let point = point(of: option) { return "\(point)<span class=\"unseen\">: \(option.label)</span>" }
    let help: Markup? = option.help.map { "<small>\(markup: .phrase($0, isMarkdown: usesMarkdown))</small>" }
    return "\(option.label)\(markup: help)\(markup: .image(option.image))"
  }

  private func ends(of options: [FormQuestion.Option]) -> Markup? {
    let ends = [options.first, options.last].map { end in end.flatMap { point(of: $0) == nil ? nil : $0.label } ?? "" }
    return ends == ["", ""]
      ? nil : "<p class=\"ends hint\" aria-hidden=\"true\"><span>\(ends[0])</span><span>\(ends[1])</span></p>"
  }

  private func dropDown(_ options: [FormQuestion.Option]) -> Markup {
    let chosen = chosen
    let entries = options.map { option -> Markup in
      let value = option.value.spelling ?? ""
      // An option can hold only plain text.
      let help = option.help.map { " – " + MarkedText($0, isMarkdown: usesMarkdown).plain } ?? ""
      return "<option value=\"\(value)\"\(if: chosen.contains(value), " selected")>\(option.label)\(help)</option>"
    }
    return
      "<select \(markup: attributes)\(markup: autofill)><option value=\"\">\(words.say(.choose))</option>\(entries)</select>"
  }

  private var textBox: Markup {
    if question.isSecret {
      return
        "<input type=\"password\" \(markup: attributes) autocomplete=\"\(question.autocomplete ?? "new-password")\">"
    }
    let entry = question.entry
    // HTML drops the first line break in a text area.
    if question.type == .multiline {
      return "<textarea \(markup: attributes) rows=\"4\"\(markup: autofill)>\n\(entry)</textarea>"
    }
    let keyboard = question.keyboard.rawValue
    let locating: Markup = " data-locate=\"\(words.say(.useMyLocation))\" data-unlocated=\"\(words.say(.noLocation))\""
    return
      "<input type=\"text\" class=\"\(question.type.rawValue)\" \(markup: attributes) inputmode=\"\(keyboard)\" value=\"\(entry)\"\(markup: autofill)\(if: question.type == .location, locating)>"
  }
}
