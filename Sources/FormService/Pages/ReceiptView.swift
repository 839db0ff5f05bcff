import FormEngine

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// What a person has after submitting: the confirmation, their reference, and their answers as they were stored.
struct ReceiptView {
  private let screen: FormValue
  private let sections: [ReviewSection]
  private let reference: Reference
  private let time: LocalTime?
  private let words: FormWords

  init?(of draft: OpenDraft, in words: FormWords, visit: Visit) throws {
    guard let screen = draft.submittedScreen else { return nil }
    self.screen = screen
    self.words = words
    sections = try JSONDecoder().decode([ReviewSection].self, from: Data(screen["review"].json.utf8))
    reference = draft.reference
    time = try draft.content.submitted.map { try visit.localTime($0, for: draft) }
  }

  var markup: Markup {
    let outcome = screen["outcome"] == "completed" ? words.say(.submitted) : screen["outcome"].string
    let text = Markup.prose(screen["text"].string, isMarkdown: screen["usesMarkdown"] == true) ?? .paragraph(outcome)
    let when: Markup? = time.map { "<small>\(words.say(.submittedOn($0.text(in: words))))</small>" }
    let answers = AnswerList(sections: sections, words: words, base: nil, topLevel: 3)
    return """
      \(markup: screen["title"].string.map { "<h2>\($0)</h2>" })\(markup: text)
      <p class="reference">\(words.say(.yourReference)) \
      <strong dir="ltr">\(reference.description)</strong> \(markup: when)</p>
      <div class="receipt" data-print="\(words.say(.print))">\
      <h2>\(words.say(.yourAnswers))</h2>\(markup: answers.markup)</div>
      """
  }
}
