import FormEngine

/// One question or note: its label, hint, error and control. The browser checks nothing; the engine does.
struct QuestionView {
  let question: FormQuestion
  let position: Position
  let session: FormSession
  let error: String?
  /// Whether the stored draft has a secret here.
  let holdsSecret: Bool

  /// More choices than this are a drop-down list.
  private static let mostRadios = 12

  private var name: String { Control.answer.name(for: question.id) }
  private var wording: Wording { session.scope.wording }
  private var isSecret: Bool { session.field(at: position)?.shape.secrecy == .secret }

  var markup: Markup {
    """
    <div class="question\(if: error != nil, " faulty")" data-id="\(question.id)"><input type="hidden" name="shown" value="\(question.id)">
    \(shownDefault)\(markup: question.type == .note ? note : asking)\(if: holdsSecret && !question.isRequired, clearBox)</div>
    """
  }

  private var shownDefault: [Markup] {
    (session.offersDerivedDefault(at: position) ? [""] + session.controlValues(of: question, at: position) : []).map {
      "<input type=\"hidden\" data-default name=\"\(Control.shownDefault.name(for: question.id))\" value=\"\($0)\">"
    }
  }

  private var clearBox: Markup {
    """
    <label class="option"><input type="checkbox" name="\(Control.clear.name(for: question.id))">\(wording.say(.leaveBlank))</label>
    """
  }

  private var note: Markup {
    "<div class=\"note prose\" data-words>\(question.label)\(markup: .paragraph(question.help, class: "hint"))</div>"
  }

  private var asking: Markup {
    let remarks = [question.currency, question.isRequired ? nil : wording.say(.optional)].compactMap { $0 }
    let label = question.label + (remarks.isEmpty ? "" : " (\(remarks.joined(separator: ", ")))")
    let hint = (holdsSecret && error == nil ? .hintSecretKept : FieldKinds.named(question.type.rawValue)?.hint).map {
      wording.say($0)
    }
    let about: Markup = """
      <div id="\(name)-about"><p class="hint prose" data-words>\([question.help, hint].compactMap { $0 }.joined(separator: "\n"))</p>
      \(markup: error.map { "<p class=\"error\"><span class=\"unseen\">\(wording.say(.errorPrefix)) </span>\($0)</p>" })</div>
      """
    let options = question.allOptions(in: wording)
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

  private var chosen: Set<String> { Set(session.controlValues(of: question, at: position)) }

  private func boxes(_ options: [FormQuestion.Option]) -> [Markup] {
    let chosen = chosen
    let isMultiple = question.type == .multichoice
    // A radio button cannot be unticked, so an optional question needs one for no answer.
    let blank = question.isRequired || isMultiple ? [] : [("", wording.say(.leaveBlank), String?.none)]
    return (options.map { ($0.value.spelling ?? "", $0.label, $0.help) } + blank).enumerated().map { index, option in
      """
      <label class="option"><input type="\(isMultiple ? "checkbox" : "radio")"\(if: index == 0, " id=\"\(name)\"") name="\(name)" \
      value="\(option.0)"\(if: chosen.contains(option.0), " checked")>\
      <span data-words>\(option.1)\(markup: option.2.map { "<small>\($0)</small>" })</span></label>
      """
    }
  }

  private func dropDown(_ options: [FormQuestion.Option]) -> Markup {
    let chosen = chosen
    let entries = options.map { option -> Markup in
      let value = option.value.spelling ?? ""
      return "<option value=\"\(value)\"\(if: chosen.contains(value), " selected")>\(option.label)</option>"
    }
    return "<select \(markup: attributes)><option value=\"\">\(wording.say(.choose))</option>\(entries)</select>"
  }

  private var textBox: Markup {
    if isSecret { return "<input type=\"password\" \(markup: attributes) autocomplete=\"new-password\">" }
    let entry = session.entry(for: question, at: position)
    let privacy: Markup = question.isSensitive ? " autocomplete=\"off\" spellcheck=\"false\"" : ""
    // HTML drops the first line break in a text area.
    if question.type == .multiline {
      return "<textarea \(markup: attributes) rows=\"4\"\(markup: privacy)>\n\(entry)</textarea>"
    }
    let keyboard = session.field(at: position).map { $0.kind.keyboard(for: $0.rules).rawValue } ?? "text"
    return
      "<input type=\"text\" class=\"\(question.type.rawValue)\" \(markup: attributes) inputmode=\"\(keyboard)\" value=\"\(entry)\"\(markup: privacy)>"
  }
}
