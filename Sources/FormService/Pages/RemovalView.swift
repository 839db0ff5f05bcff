import FormEngine

/// Asks before an item is removed, and says what goes with it.
struct RemovalView {
  let card: Card
  let session: FormSession
  let address: ItemAddress

  /// It is `nil` if there is no such item, or it cannot be removed.
  var page: Page? {
    guard let item = session.review.first(where: { $0.canRemove && ItemAddress(of: $0).text == address.text }) else {
      return nil
    }
    let words = card.words
    let question = words.confirmRemoval(of: item.title ?? "")
    let losses = session.lossesOnRemovingItem(address.item, from: address.step, in: address.parents)
    let content: Markup = """
      <h1>\(question)</h1>\(losses.compactMap { .paragraph($0) })
      <div class="actions"><button class="button danger" name="remove" value="\(address.text)">\(words.remove)</button>
      <a class="link" href="\(card.base)/\(card.screen.id)">\(words.say(.keepItem))</a></div>
      """
    return card.page(titled: question, posting: "review", content: content)
  }
}
