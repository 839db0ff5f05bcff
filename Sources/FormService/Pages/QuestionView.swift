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

  var name: String { Control.answer.name(for: question.id) }

  var markup: Markup {
    let look = question.appearance.map { " " + $0.rawValue } ?? ""
    let classes: Markup = "question\(look)\(if: beginsGrid, " first")\(if: error != nil, " faulty")"
    let content = question.type == .note ? note : asking
    let canClearSecret = holdsSecret && !question.isRequired
    return """
      <div class="\(markup: classes)" data-id="\(question.id)">\(markup: .hidden("shown", question.id))
      \(shownDefault)\(markup: shownChoices)\(markup: content)\(if: canClearSecret, clearBox(.leaveBlank))</div>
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
    let name = Control.shownChoices.name(for: question.id)
    return "<input type=\"hidden\" data-choices name=\"\(name)\" value=\"\(question.choicesMark)\">"
  }

  func clearBox(_ label: PageMessage) -> Markup {
    let name = Control.clear.name(for: question.id)
    return "<label class=\"option\"><input type=\"checkbox\" name=\"\(name)\">\(words.say(label))</label>"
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
    let help = Markup.prose(question.help, isMarkdown: usesMarkdown)
    let complaint: Markup? = error.map {
      "<p class=\"error\"><span class=\"unseen\">\(words.errorPrefix) </span>\($0)</p>"
    }
    return """
      <div id="\(name)-about"><div class="hint" data-words>\(markup: help)\(markup: .paragraph(hint))</div>
      \(markup: .image(question.image))\(markup: complaint)</div>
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
    return needsBoxes(for: options) ? group(boxes(options)) : labelled(dropDown(options))
  }

  private func labelled(_ control: Markup) -> Markup {
    "<label for=\"\(name)\" data-words>\(markup: label)</label>\(markup: about)\(markup: control)"
  }

  private func group(_ controls: Markup) -> Markup {
    """
    <fieldset aria-describedby="\(name)-about"><legend data-words>\(markup: label)</legend>\
    \(markup: about)\(markup: controls)</fieldset>
    """
  }

  var attributes: Markup {
    "id=\"\(name)\" name=\"\(name)\" aria-describedby=\"\(name)-about\"\(if: error != nil, " aria-invalid=\"true\"")"
  }

  /// What a browser has saved must not fill in a sensitive answer unless the form asks for that.
  var autofill: Markup {
    let token = question.autocomplete ?? (question.isSensitive ? "off" : nil)
    return "\(markup: token.map { " autocomplete=\"\($0)\"" })\(if: question.isSensitive, " spellcheck=\"false\"")"
  }

  private var textBox: Markup {
    if question.isSecret {
      let token = question.autocomplete ?? "new-password"
      return "<input type=\"password\" \(markup: attributes) autocomplete=\"\(token)\">"
    }
    let entry = question.entry
    // HTML drops the first line break in a text area.
    if question.type == .multiline {
      return "<textarea \(markup: attributes) rows=\"4\"\(markup: autofill)>\n\(entry)</textarea>"
    }
    let keyboard = question.keyboard.rawValue
    let locating: Markup = " data-locate=\"\(words.say(.useMyLocation))\" data-unlocated=\"\(words.say(.noLocation))\""
    return """
      <input type="text" class="\(question.type.rawValue)" \(markup: attributes) inputmode="\(keyboard)" \
      value="\(entry)"\(markup: autofill)\(if: question.type == .location, locating)>
      """
  }
}
