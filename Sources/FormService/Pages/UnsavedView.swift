import FormEngine

/// Quotes what was posted for an item whose place another has taken, so that it is neither lost nor misplaced.
struct UnsavedView {
  let card: Card
  let posted: PostedPage

  var page: Page {
    let words = card.words
    let title = words.say(.thereIsAProblem)
    let content: Markup = """
      <h1>\(title)</h1><p>\(words.say(.itemMoved))</p><dl>\(card.screen.questions.compactMap(row))</dl>
      <div class="actions"><a class="button" href="\(card.base)/\(PageRoutes.review)">\(words.next)</a></div>
      """
    return card.page(titled: title, posting: card.screen.id, content: content)
  }

  /// A label may name the item that is there now, but it still tells which answer is which.
  private func row(for question: FormQuestion) -> Markup? {
    guard !question.isSecret, !question.choosesItems, let texts = posted.texts(.answer, question.id), !texts.isEmpty
    else { return nil }
    let shown = texts.map { text in question.allOptions.first { $0.value.spelling == text }?.label ?? text }
    return "<div><dt>\(question.label)</dt><dd class=\"prose\">\(shown.joined(separator: "\n"))</dd></div>"
  }
}

extension FormScreen {
  /// Tells the item that the screen is about from the others, by its name. It is `nil` outside a list.
  var itemMark: String? { item == nil ? nil : SHA256.hex(of: headings.joined(separator: "\n")) }
}
