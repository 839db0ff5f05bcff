import Synchronization

/// Keeps a question that reads the same for everyone, so that a service builds it once and not on every screen.
struct QuestionCache: ~Copyable, Sendable {
  private final class Entry: Sendable {
    let language: Language
    let question: FormQuestion

    init(_ question: FormQuestion, in language: Language) {
      self.question = question
      self.language = language
    }
  }

  /// It is in the first language that was asked for.
  private let entry = AtomicLazyReference<Entry>()

  func question(in language: Language, build: () -> FormQuestion) -> FormQuestion {
    let kept = entry.load() ?? entry.storeIfNil(Entry(build(), in: language))
    return kept.language === language ? kept.question : build()
  }
}
