import FormEngine

/// One question or note: its label, hint, error and control. The browser checks nothing; the engine does.
struct QuestionView {
  let question: FormQuestion
  let words: FormWords
  let error: String?
  /// Whether the stored draft has a secret here.
  let holdsSecret: Bool

  /// More choices than this are a drop-down list.
  private static let mostRadios = 12

  private var name: String { Control.answer.name(for: question.id) }
  var markup: Markup {
    """
    <div class="question\(if: error != nil, " faulty")" data-id="\(question.id)"><input type="hidden" name="shown" value="\(question.id)">
    \(shownDefault)\(markup: question.type == .note ? note : asking)\(if: holdsSecret && !question.isRequired, clearBox)</div>
    """
  }

  private var shownDefault: [Markup] {
    guard question.followsAnswers, !question.isSecret else { return [] }
    return ([""] + question.controlValues).map {
      "<input type=\"hidden\" data-default name=\"\(Control.shownDefault.name(for: question.id))\" value=\"\($0)\">"
    }
  }

  private var clearBox: Markup {
    """
    <label class="option"><input type="checkbox" name="\(Control.clear.name(for: question.id))">\(words.say(.leaveBlank))</label>
    """
  }

  private var note: Markup {
    "<div class=\"note prose\" data-words>\(question.label)\(markup: .paragraph(question.help, class: "hint"))</div>"
  }

  private var asking: Markup {
    let label = words.label(of: question)
    let hint = holdsSecret && error == nil ? words.secretKept : question.hint
    let about: Markup = """
      <div id="\(name)-about"><p class="hint prose" data-words>\([question.help, hint].compactMap { $0 }.joined(separator: "\n"))</p>
      \(markup: error.map { "<p class=\"error\"><span class=\"unseen\">\(words.errorPrefix) </span>\($0)</p>" })</div>
      """
    let options = question.allOptions
    if question.type == .multichoice || (1...Self.mostRadios).contains(options.count) {
      return
        "<fieldset aria-describedby=\"\(name)-about\"><legend data-words>\(label)</legend>\(markup: about)\(boxes(options))</fieldset>"
    }
    return
      "<label for=\"\(name)\" data-words>\(label)</label>\(markup: about)\(markup: options.isEmpty ? textBox : dropDown(options))"
  }

  private var attributes: Markup {
    "id=\"\(name)\" name=\"\(name)\" aria-describedby=\"\(name)-about\"\(if: error != nil, " aria-invalid=\"true\"")"
  }

  private var chosen: Set<String> { Set(question.controlValues) }

  private func boxes(_ options: [FormQuestion.Option]) -> [Markup] {
    let chosen = chosen
    let isMultiple = question.type == .multichoice
    var entries = options.map { (value: $0.value.spelling ?? "", label: $0.label, help: $0.help) }
    // A radio button cannot be unticked, so an optional question needs one for no answer.
    if !question.isRequired, !isMultiple { entries.append((value: "", label: words.say(.leaveBlank), help: nil)) }
    return entries.enumerated().map { index, entry in
      """
      <label class="option"><input type="\(isMultiple ? "checkbox" : "radio")"\(if: index == 0, " id=\"\(name)\"") name="\(name)" \
      value="\(entry.value)"\(if: chosen.contains(entry.value), " checked")>\
      <span data-words>\(entry.label)\(markup: entry.help.map { "<small>\($0)</small>" })</span></label>
      """
    }
  }

  private func dropDown(_ options: [FormQuestion.Option]) -> Markup {
    let chosen = chosen
    let entries = options.map { option -> Markup in
      let value = option.value.spelling ?? ""
      return "<option value=\"\(value)\"\(if: chosen.contains(value), " selected")>\(option.label)</option>"
    }
    return "<select \(markup: attributes)><option value=\"\">\(words.say(.choose))</option>\(entries)</select>"
  }

  private var textBox: Markup {
    if question.isSecret { return "<input type=\"password\" \(markup: attributes) autocomplete=\"new-password\">" }
    let entry = question.entry
    let privacy: Markup = question.isSensitive ? " autocomplete=\"off\" spellcheck=\"false\"" : ""
    // HTML drops the first line break in a text area.
    if question.type == .multiline {
      return "<textarea \(markup: attributes) rows=\"4\"\(markup: privacy)>\n\(entry)</textarea>"
    }
    let keyboard = question.keyboard.rawValue
    return
      "<input type=\"text\" class=\"\(question.type.rawValue)\" \(markup: attributes) inputmode=\"\(keyboard)\" value=\"\(entry)\"\(markup: privacy)>"
  }
}
