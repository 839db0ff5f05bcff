import FormEngine

/// The controls for choosing: a tick box, radio buttons, check boxes and a drop-down list.
extension QuestionView {
  /// More choices than this are a drop-down list.
  private static let mostRadios = 12

  private var chosen: Set<String> { Set(question.controlValues) }

  func needsBoxes(for options: [FormQuestion.Option]) -> Bool {
    if question.takesSeveral { return true }
    if let appearance = question.appearance { return appearance == .scale || appearance == .grid }
    return options.count <= Self.mostRadios || options.contains { $0.image != nil }
  }

  var tickBox: Markup {
    """
    \(markup: about)<label class="option">\
    <input type="checkbox" \(markup: attributes) value="true"\(if: chosen.contains("true"), " checked")>\
    <span data-words>\(question.label)</span></label>
    """
  }

  func boxes(_ options: [FormQuestion.Option]) -> Markup {
    let chosen = chosen
    let type = question.takesSeveral ? "checkbox" : "radio"
    func box(_ value: String, _ label: Markup, isFirst: Bool = false) -> Markup {
      """
      <label class="option"><input type="\(type)"\(if: isFirst, " id=\"\(name)\"") name="\(name)" \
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
    return description(of: option)
  }

  /// An option's label, help and picture.
  func description(of option: FormQuestion.Option) -> Markup {
    let help: Markup? = option.help.map { "<small>\(markup: .phrase($0, isMarkdown: usesMarkdown))</small>" }
    return "\(option.label)\(markup: help)\(markup: .image(option.image))"
  }

  private func ends(of options: [FormQuestion.Option]) -> Markup? {
    let ends = [options.first, options.last].map { end in end.flatMap { point(of: $0) == nil ? nil : $0.label } ?? "" }
    guard ends != ["", ""] else { return nil }
    return "<p class=\"ends hint\" aria-hidden=\"true\"><span>\(ends[0])</span><span>\(ends[1])</span></p>"
  }

  func dropDown(_ options: [FormQuestion.Option]) -> Markup {
    let chosen = chosen
    let entries = options.map { option -> Markup in
      let value = option.value.spelling ?? ""
      // An option can hold only plain text.
      let help = option.help.map { " – " + MarkedText($0, isMarkdown: usesMarkdown).plain } ?? ""
      return "<option value=\"\(value)\"\(if: chosen.contains(value), " selected")>\(option.label)\(help)</option>"
    }
    let prompt: Markup = "<option value=\"\">\(words.say(.choose))</option>"
    return "<select \(markup: attributes)\(markup: autofill)>\(markup: prompt)\(entries)</select>"
  }
}
