/// What to show now, as plain data. A front end draws it and decides nothing.
public struct FormScreen: Hashable, Identifiable, Sendable, Codable {
  /// What a screen is for.
  public struct Kind: OpenSet {
    /// The name that JSON uses.
    public let rawValue: String
    /// Creates a kind from its name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// A step's questions, or those of one item of a repeat.
    public static let questions = Kind(rawValue: "questions")
    /// A page to read. Submit `[:]` to go on.
    public static let text = Kind(rawValue: "text")
    /// "Add another?", as one yes-or-no question with the key `another`.
    public static let another = Kind(rawValue: "another")
    /// All the answers, before finishing.
    public static let review = Kind(rawValue: "review")
    /// The form is done.
    public static let finished = Kind(rawValue: "finished")
  }

  /// What the screen is for.
  public let kind: Kind
  /// The id of the current step, or of the `end` step that was reached.
  public let step: String?
  /// In a repeat, the item being asked, from 0.
  public internal(set) var item: Int?
  /// The id of the repeat that ``item`` or ``itemCount`` counts in.
  public internal(set) var list: String?
  /// In a repeat inside repeats, the places of the items around it, from 0 and the outermost first.
  public internal(set) var parents: [Int] = []
  /// In a repeat, the item's name after those around it, such as "Receipt 2" or "Ana › Job 2".
  public internal(set) var itemTitle: String?
  /// The ``headings``, unless they are only the title, which spares most screens a list.
  var trail: [String]?
  /// The step's heading, or else that of its group. Once the form is completed, it may be the confirmation's.
  public internal(set) var title: String?
  /// The step's own text, after that of a repeating group whose item it begins.
  public internal(set) var text: String?
  /// Whether ``text``, each `help` and the labels of notes are Markdown, which ``MarkedText`` reads.
  public let usesMarkdown: Bool
  /// The step's `meta`.
  public let meta: FormValue?
  /// How far the person has come.
  public let progress: FormProgress
  /// The questions and notes that apply, or may once others on the screen are answered.
  public let questions: [FormQuestion]
  /// What is wrong with answers that were given earlier, and has brought the person here.
  public internal(set) var errors: [AnswerError]
  /// The choices that the host has yet to supply. Until it does, each of their questions has an error.
  public internal(set) var lookups: [ChoiceLookup] = []
  /// All the answers, on the last two kinds of screen.
  public let review: [ReviewSection]
  /// The outcome, on the last two kinds of screen.
  public let outcome: String?
  /// Whether ``FormSession/back()`` would move.
  public let canGoBack: Bool
  /// On "add another?", how many items come before it.
  public internal(set) var itemCount: Int?
  /// Whether ``errors`` come from a check, a computed value or a count, and not from one answer that is to be mended.
  public let isBlocked: Bool
  /// The form's title, or else its id.
  public let formTitle: String
  /// The built-in words, in the session's language.
  public let words: FormWords

  /// A name for ``FormSession/edit(id:)`` that suits a URL: `steps/trip`, `steps/receipts/2`,
  /// `steps/receipts/3/add`, `steps/jobs/1/2` or `review`.
  public var id: String {
    guard let step, outcome == nil else { return ScreenID.review }
    if let itemCount { return ScreenID.addAnother(step: step, places: parents + [itemCount]) }
    return ScreenID.page(step: step, places: parents + (item.map { [$0] } ?? []))
  }

  /// Where the person is, from the outermost group or item to the screen's own heading: `["Ana", "Job 2"]`.
  public internal(set) var headings: [String] {
    get { trail ?? titleAlone }
    set { trail = newValue.isEmpty || newValue == titleAlone ? nil : newValue }
  }

  private var titleAlone: [String] { title.map { [$0] } ?? [] }

  /// What to show beside the progress bar, such as "Step 2 of 6".
  public var caption: String { kind == .finished ? words.done : words.caption(of: progress) }

  /// The words on the button that goes on: "Continue", or at the end "Submit" or "Finish".
  public var nextLabel: String {
    guard let outcome else { return words.next }
    return words.wording.say(outcome == Step.completed ? .submit : .finish)
  }
}

extension FormScreen {
  private enum CodingKeys: String, CodingKey {
    case kind, step, item, itemTitle, title, text, meta, progress, questions, errors, review, outcome, canGoBack
    case itemCount, isBlocked, formTitle, list, parents, usesMarkdown
    case trail = "headings"
    case words = "language"
  }

  /// Decodes a screen. Keys that an earlier version did not write may be missing.
  public init(from decoder: any Decoder) throws {
    let container = try decoder.container(keyedBy: CodingKeys.self)
    kind = try container.decode(Kind.self, forKey: .kind)
    step = try container.decodeIfPresent(String.self, forKey: .step)
    item = try container.decodeIfPresent(Int.self, forKey: .item)
    itemTitle = try container.decodeIfPresent(String.self, forKey: .itemTitle)
    title = try container.decodeIfPresent(String.self, forKey: .title)
    text = try container.decodeIfPresent(String.self, forKey: .text)
    meta = try container.decodeIfPresent(FormValue.self, forKey: .meta)
    progress = try container.decode(FormProgress.self, forKey: .progress)
    questions = try container.decode([FormQuestion].self, forKey: .questions)
    errors = try container.decode([AnswerError].self, forKey: .errors)
    review = try container.decode([ReviewSection].self, forKey: .review)
    outcome = try container.decodeIfPresent(String.self, forKey: .outcome)
    canGoBack = try container.decode(Bool.self, forKey: .canGoBack)
    itemCount = try container.decodeIfPresent(Int.self, forKey: .itemCount)
    list = try container.decodeIfPresent(String.self, forKey: .list)
    parents = try container.decodeIfPresent([Int].self, forKey: .parents) ?? []
    usesMarkdown = try container.decodeIfPresent(Bool.self, forKey: .usesMarkdown) ?? false
    isBlocked = try container.decodeIfPresent(Bool.self, forKey: .isBlocked) ?? false
    formTitle = try container.decodeIfPresent(String.self, forKey: .formTitle) ?? ""
    words = try container.decodeIfPresent(FormWords.self, forKey: .words) ?? FormWords(Wording(nil))
    headings = try container.decodeIfPresent([String].self, forKey: .trail) ?? []
  }
}
