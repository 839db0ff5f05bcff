import FormEngine
import TestSupport
import Testing

/// Random ways through a list of homes, with a host that often fails.
struct LookupPropertyTests {
  /// Every postcode has the values 1 and 2, or none if it ends in 0. A label says where it is from.
  private static let host = FormHost(choices: { lookup in
    let postcode = lookup.answers["postcode"].string ?? ""
    return postcode.hasSuffix("0") ? [] : [1, 2].map { ChoiceLookup.Choice(FormValue($0), label: "\(postcode)/\($0)") }
  })
  private static let failing = FormHost(choices: { _ in throw Desk.Outage() })

  private func homes(onOnePage: Bool) throws -> FormDefinition {
    let between = onOnePage ? ", " : "]}, {`id`: `which`, `fields`: ["
    return try form(
      steps: """
        {`id`: `homes`, `repeat`: {`max`: 3}, `steps`: [{`id`: `where`, `fields`: [\(postcodeField)\(between)\(addressField)]}]},
        {`id`: `manual`, `when`: `count(homes, !has(address)) > 0`, `fields`: [{`id`: `line`, `type`: `text`}]}
        """)
  }

  @Test(arguments: 0..<60) func noAddressIsSubmittedThatWasNotPickedAtItsPostcode(seed: Int) async throws {
    var dice = Dice(seed: seed)
    let form = try homes(onOnePage: seed.isMultiple(of: 2))
    var session = try form.session()
    var picked: Set<String> = []
    for _ in 0..<80 {
      let host = dice.oneIn(5) ? Self.failing : Self.host
      switch dice.roll(12) {
      case 0: session.back()
      case 1: session.edit(step: "where", item: dice.roll(2))
      case 2: session.removeItem(dice.roll(2), from: "homes")
      case 3: session = try FormSession(form, context: context, draft: session.draft())
      case 4: session.changeLanguage(to: dice.pick(["de", "en"]))
      default:
        let before = session.progress.ratio
        await answerScreen(of: &session, asking: host, picked: &picked, dice: &dice)
        #expect(session.progress.ratio >= before)
      }
      await host.prepare(&session)
      guard session.status == .reviewing else { continue }
      let shown = session.review.flatMap(\.rows).filter { $0.label == "Address" }.map(\.text)
      #expect(picked.isSuperset(of: shown))
      var finished = session
      let result = try finished.finish()
      #expect(try await Self.host.validate(result.answers, for: form, context: context) == result)
    }
  }

  /// Leaves out many answers, so that whatever is on offer is taken.
  private func answerScreen(
    of session: inout FormSession, asking host: FormHost, picked: inout Set<String>, dice: inout Dice
  ) async {
    let ids = session.screen.questions.map(\.id)
    if ids.contains("postcode"), !dice.oneIn(3) {
      session.keep(byID: ["postcode": FormValue("P\(dice.roll(200) * 5 + dice.roll(2))")])
    }
    await host.prepare(&session)
    var answers: [String: FormValue] = ids == ["another"] ? ["another": FormValue(dice.oneIn(2))] : [:]
    if ids == ["line"] { answers["line"] = "By hand" }
    if let options = session.screen.questions.last?.options, !options.isEmpty, dice.oneIn(2) {
      let option = dice.pick(options)
      picked.insert(option.label)
      answers["address"] = option.value
    }
    try? await host.submit(byID: answers, to: &session)
  }
}
