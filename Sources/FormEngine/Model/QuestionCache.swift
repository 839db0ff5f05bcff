import Synchronization

/// Keeps a question that reads the same for everyone, so that a service builds it once and not on every screen.
struct QuestionCache: ~Copyable, @unchecked Sendable {
  private final class Entry: Sendable {
    let language: Language
    let question: FormQuestion

    init(_ question: FormQuestion, in language: Language) {
      self.question = question
      self.language = language
    }
  }

  /// Set once, in the first language that is asked for. `AtomicLazyReference` takes as long to read as building does.
  private let entry = Atomic<Unmanaged<Entry>?>(nil)

  deinit { entry.load(ordering: .acquiring)?.release() }

  func question(in language: Language, build: () -> FormQuestion) -> FormQuestion {
    if let kept = entry.load(ordering: .acquiring)?.takeUnretainedValue() {
      return kept.language === language ? kept.question : build()
    }
    let question = build()
    let new = Unmanaged.passRetained(Entry(question, in: language))
    if !entry.compareExchange(expected: nil, desired: new, ordering: .acquiringAndReleasing).exchanged { new.release() }
    return question
  }
}
