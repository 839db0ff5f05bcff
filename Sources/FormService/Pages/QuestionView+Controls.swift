import FormEngine

/// The controls for a file and for a ranking. Both work with no script.
extension QuestionView {
  var fileControl: Markup {
    let accepted = question.extensions.map { "." + $0 }.joined(separator: ",")
    let drawing: Markup = " data-draw=\"\(words.say(.drawOrUpload))\" data-clear=\"\(words.say(.clear))\""
    return """
      \(markup: keptFile)<input type="file" \(markup: attributes)\(if: !accepted.isEmpty, " accept=\"\(accepted)\"") \
      data-most="\(question.maxBytes ?? 0)" data-too-large="\(tooLargeMessage ?? "")"\
      \(if: question.appearance == .signature, drawing)>
      """
  }

  private var keptFile: Markup? {
    guard let text = question.valueText, let digest = question.value?["sha256"].string else { return nil }
    return """
      <p class="file"><a href="\(base)/files/\(digest)">\(text)</a> \
      <span class="hint">\(words.say(.replaceFile))</span></p>
      \(if: !question.isRequired, clearBox(.removeFile))
      """
  }

  var ranking: Markup {
    let labels = Dictionary(question.options.map { ($0.value.spelling ?? "", $0.label) }) { first, _ in first }
    let ranked = question.controlValues
    let rows = ranked.enumerated().map { place, value -> Markup in
      let label = labels[value] ?? ""
      return """
        <li><input type="hidden" data-ranked name="\(name)" value="\(value)"><span>\(label)</span>\
        \(if: place > 0, button(.up, words.say(.moveUp), value, label))\
        \(if: place < ranked.count - 1, button(.down, words.say(.moveDown), value, label))\
        \(markup: button(.remove, words.remove, value, label))</li>
        """
    }
    let taken = Set(ranked)
    let others = question.options.filter { !taken.contains($0.value.spelling ?? "") }.map { option -> Markup in
      """
      <li><span>\(markup: description(of: option))</span>\
      \(markup: button(.add, words.say(.rankNext), option.value.spelling ?? "", option.label))</li>
      """
    }
    return "<div class=\"ranking\" id=\"\(name)\" tabindex=\"-1\"><ol>\(rows)</ol><ul>\(others)</ul></div>"
  }

  private func button(_ verb: RankingMove.Verb, _ text: String, _ value: String, _ label: String) -> Markup {
    let move = RankingMove(verb: verb, questionID: question.id, value: value)
    return """
      <button class="link" name="rank" value="\(move.text)">\(text)\(markup: .unseenObject(label))</button>
      """
  }
}
