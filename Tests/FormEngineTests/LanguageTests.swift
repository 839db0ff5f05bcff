import FormEngine
import TestSupport
import Testing

struct LanguageTests {
  @Test(arguments: [
    ("zh-TW", "`zh`: `S`, `zh-Hant`: `T`", "T"),
    ("zh-HK", "`zh-CN`: `S`, `zh-TW`: `T`", "T"),
    ("zh", "`zh-Hant`: `T`, `zh-Hans`: `S`", "S"),
    ("zh-TW", "`en`: `E`, `zh`: `S`", "S"),
    ("fr-CA", "`fr-BE`: `B`, `fr`: `F`", "F"),
  ]) func aTextIsTakenInTheReadersScript(language: String, texts: String, expected: String) throws {
    let form = try form(fields: "{`id`: `x`, `type`: `text`}", and: "`title`: {\(texts)},")
    #expect(form.cover(language: language).title == expected)
  }

  @Test func aChoiceIsFoundByItsLabelInEachLanguageInTurn() throws {
    let form = try form(
      fields: "{`id`: `x`, `type`: `choice`, `choices`: [{`value`: 1, `label`: {`en`: `Bread`, `fr`: `Pain`}}]}")
    let french = FormContext(today: today, language: "fr")
    #expect(form.errors(for: ["x": "bread"]) == [])
    #expect(form.errors(for: ["x": "bread"], context: french) == ["x not_a_choice"])
    #expect(form.errors(for: ["x": "pain"], context: french) == [])
    #expect(form.errors(for: ["x": "pain"]) == ["x not_a_choice"])
  }

  @Test func aLabelThatInsertsAnAnswerIsReadAfreshEachTime() throws {
    let form = try form(
      fields: """
        {`id`: `name`, `type`: `text`}, {`id`: `x`, `type`: `choice`, `choices`: [{`value`: 1, `label`: `{{ name }}`}]}
        """)
    #expect(form.errors(for: ["name": "Ana", "x": "Ana"]) == [])
    #expect(form.errors(for: ["name": "Bo", "x": "Ana"]) == ["x not_a_choice"])
  }

  @Test(arguments: [
    ("de-AT", "Zurück", "Deutsch (AT)"), ("es", "Atrás", "Español"), ("ar", "رجوع", "العربية"),
    ("zh-Hant", "返回", "繁體中文"), ("pl", "Back", "Polski"), ("tlh", "Back", "tlh"),
  ]) func builtInWordsAndNames(language: String, back: String, name: String) {
    #expect(FormWords(language: language)?.back == back)
    #expect(FormWords(language: language)?.languageName == name)
  }

  @Test(arguments: [("ar", "ar", true), ("he", "he", true), ("fa", "en", false), ("pa-Arab", "pa-arab", true)])
  func theDirectionIsThatOfTheLanguageShown(language: String, shown: String, isRightToLeft: Bool) throws {
    let form = try form(fields: "{`id`: `x`, `type`: `text`}", and: "`title`: {`en`: `a`, `he`: `b`, `pa-Arab`: `c`},")
    let words = form.cover(language: language).words
    #expect(words.shownLanguage == shown)
    #expect(words.isRightToLeft == isRightToLeft)
  }

  @Test func aLanguageThatIsNotBuiltInHasTheFormsWordsAndItsOwnNumbers() throws {
    let polish = "`language`: `pl`, `wording`: {`pl`: {`yes`: `Tak`, `no`: `Nie`}},"
    #expect(try reading("tak", as: "boolean", and: polish) == "true")
    #expect(try reading("1,125", as: "number", and: polish) == "1.125")
  }

  @Test func changingLanguageLosesNothing() throws {
    let form = try form(
      steps: """
        {`id`: `a`, `fields`: [{`id`: `born`, `type`: `date`}]},
        {`id`: `b`, `fields`: [{`id`: `weight`, `type`: `number`}, {`id`: `sure`, `type`: `boolean`}, \
        {`id`: `half`, `type`: `date`}]},
        {`id`: `c`, `fields`: [{`id`: `home`, `type`: `country`}]}
        """)
    var session = try FormSession(
      form, context: FormContext(today: today, language: "de"), prefill: ["born": "3. Mai 1990", "home": "Frankreich"])
    session.keep(byID: ["weight": "1.500", "sure": "ja", "half": "3. M"])
    session.changeLanguage(to: "en")
    #expect(session.screen.words.back == "Back")
    #expect(session.screen.questions.map(\.entry) == ["1500", "Yes", "3. M"])
    try session.submit(["half": "3 May 2026"], style: .typed)
    #expect(
      try session.finish().answers.json
        == quoted("{`born`:`1990-05-03`,`weight`:1500,`sure`:true,`half`:`2026-05-03`,`home`:`FR`}"))
  }

  @Test(arguments: 0..<40) func changingLanguageAtAnyPointKeepsThePlaceAndTheDraft(seed: Int) throws {
    var session = try householdForm().session()
    var dice = Dice(seed: seed)
    for _ in 0..<12 where session.status != .reviewing {
      let question = try #require(session.questionScreen.questions.last)
      try session.answer(question.type == .boolean ? FormValue(dice.oneIn(2)) : FormValue(dice.roll(9)))
      if dice.oneIn(4) { session.backOneQuestion() }
      let before = session
      session.changeLanguage(to: dice.pick(["de", "ar", "en", "ja"]))
      #expect(session.draft() == before.draft())
      #expect(session.progress == before.progress)
    }
  }

  @Test func sensitiveAnswersCanBeRevealedButNeverSecrets() throws {
    let form = try form(
      fields: """
        {`id`: `card`, `type`: `text`, `sensitive`: true, `required`: false}, {`id`: `pin`, `type`: `secret`},
        {`id`: `loud`, `type`: `text`, `value`: `upper(card)`}
        """)
    let session = try form.session(after: ["card": "ab", "pin": "1"])
    #expect(session.review.flatMap(\.rows).map(\.text) == ["••••••", "••••••", "••••••"])
    #expect(session.revealedReview?.flatMap(\.rows).map(\.text) == ["ab", "••••••", "AB"])
    #expect(try form.session(after: ["pin": "1"]).revealedReview == nil)
  }
}
