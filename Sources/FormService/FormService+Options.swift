import FormEngine

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

extension FormService {
  /// What the host decides.
  public struct Options: Sendable {
    /// The path that the service is mounted under, such as `/claims`.
    public var prefix = ""
    /// The most bytes in a request's body, apart from its files.
    ///
    /// Unless it is set, a page of a draft also has room for the longest answers that its questions take.
    public var bodyLimit = 1 << 20 {
      didSet { makesRoomForLongAnswers = false }
    }
    private(set) var makesRoomForLongAnswers = true
    /// The most bytes in the answers of one stored draft.
    public var draftSizeLimit = 8 << 20
    /// The most bytes in all the files of one draft.
    public var draftFilesLimit = 100 << 20
    /// The most drafts that may be unsubmitted at once.
    public var liveDraftLimit = 100_000
    /// How long a draft is kept after its last change.
    public var draftLifetime = Duration.seconds(30 * 86_400)
    /// How long a result is kept, if not for ever. It needs a ``ResultStore``, and calls of ``FormService/removeExpired()``.
    public var resultLifetime: Duration?
    /// Whether cookies travel only over HTTPS. Set it behind a proxy that ends TLS.
    public var usesSecureCookies = false
    /// The stylesheet, logo, footer and assets of the pages.
    public var branding = Branding()
    /// The clock that drafts expire by.
    public var now: @Sendable () -> Date = { Date() }
    /// What `today()` gives. Without it, that is the clock's date where the person is, or else in the host's time zone.
    public var today: (@Sendable () -> CalendarDate)?
    /// The host's time zone, as the minutes that it is ahead of UTC at some time.
    public var utcOffset: @Sendable (Date) -> Int = { _ in 0 }
    /// A form's inputs, for one request. A client can never set them.
    public var inputs: @Sendable (FormDefinition, ServiceRequest) async throws -> [String: FormValue] = { _, _ in [:] }
    /// Answers that a new draft starts with. The person is asked only for the rest, and can change these in the review.
    public var prefill: @Sendable (FormDefinition, ServiceRequest) async throws -> FormValue? = { _, _ in nil }
    /// Who a request comes from. If it is set, a draft opens only for its owner, and a request from nobody gets 401.
    public var owner: (@Sendable (ServiceRequest) async throws -> String?)?
    /// Judges an answer that the host must verify. It is asked again on submitting, unless the verification is `once`.
    public var verify: @Sendable (Verification, FormDefinition, ServiceRequest) async -> Verdict = { _, _, _ in
      .unavailable
    }
    /// Supplies the choices of a question with `choicesFromHost`. The draft keeps them until it is submitted, when they
    /// are looked up again.
    public var choices:
      (@Sendable (ChoiceLookup, FormDefinition, ServiceRequest) async throws -> [ChoiceLookup.Choice])?
    /// Told once of each submission, when it has been stored. An address that it returns is where the person goes next.
    ///
    /// A crash can come in between. What must not be missed belongs in the store's transaction.
    public var didSubmit: @Sendable (Submission, ServiceRequest) async throws -> String? = { _, _ in nil }
    /// Told of each request, when it has been answered.
    public var log: @Sendable (RequestRecord) -> Void = { _ in }
    /// Told of each failure of the store or of the host's hooks. It is never given a token.
    public var report: @Sendable (any Error) -> Void = { _ in }

    /// Creates the default options.
    public init() {}
  }
}
