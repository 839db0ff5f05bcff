import FormEngine

/// The link that resumes a draft elsewhere, with how long it lasts and who can use it.
struct SavedLinkView {
  let card: Card
  let link: String
  let isOwned: Bool
  let days: Int
  let expiry: LocalTime

  var page: Page {
    let words = card.words
    let title = words.say(.answersSaved)
    let content: Markup = """
      <h1>\(title)</h1><p>\(words.say(.keepLink))</p>
      <p class="saved" dir="ltr"><a href="\(link)">\(link)</a></p>
      <p>\(words.say(.linkLasts(days: days, until: expiry.text(in: words))))</p>
      <p>\(words.say(isOwned ? .linkIsForOwner : .linkIsForAnyone))</p>
      <div class="actions"><a class="button" href="\(card.base)/\(card.screen.id)">\(words.next)</a></div>
      """
    return card.page(titled: title, posting: PageRoutes.later, content: content)
  }
}

extension Card {
  /// Asks whether to leave this draft for the one at an address.
  func pageAskingToLeave(for address: String) -> Page {
    let content: Markup = """
      <h1>\(screen.formTitle)</h1><p>\(words.say(.replaceOtherDraft))</p>
      <div class="actions"><button class="button danger">\(words.yes)</button>\
      <a class="link" href="\(base)">\(words.no)</a></div>
      """
    return page(titled: words.say(.answersSaved), posting: address, content: content)
  }
}
