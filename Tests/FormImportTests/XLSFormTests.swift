import FormEngine
import FormImport
import FormTools
import TestSupport
import Testing

struct XLSFormTests {
  @Test func groupsAreFlattenedAndASharedNameIsItsPath() throws {
    let sheets = Sheets(
      rows: """
        begin_group | left
        text | size
        text | my-note
        end_group
        begin group | right | relevant: /data/left/size = 'big'
        text | size
        end group
        """)
    let answers = "{`left/size`: `big`, `my-note`: `n`, `right/size`: `small`}"
    #expect(try sheets.data(for: answers) == json(answers))
    #expect(try sheets.imported().form["steps"].list?.map { $0["id"] } == ["left", "right"])
  }

  @Test func aCalculateMovesUpToWhatReadsItAndDownToWhatItReads() throws {
    let sheets = Sheets(
      rows: """
        calculate | late | calculation: ${b} * 2
        integer | a | relevant: ${flag} = 1
        begin_group | g | relevant: ${a} > 0
        integer | b
        text | c | relevant: ${late} > 3
        end_group
        calculate | flag | calculation: 1
        """)
    #expect(try sheets.imported().reports == [])
    #expect(
      try sheets.data(for: "{`a`: 1, `b`: 2, `c`: `x`}") == json("{`flag`: 1, `a`: 1, `b`: 2, `c`: `x`, `late`: 4}"))
    #expect(try sheets.data(for: "{`a`: 1, `b`: 1, `c`: `x`}")["c"].isBlank)
  }

  @Test func aLongChainOfCalculatesMayRunBackwards() throws {
    let rows = (0..<300).map { "calculate | c\($0) | calculation: ${c\($0 + 1)} + 1" } + ["integer | c300"]
    #expect(try Sheets(rows: rows.joined(separator: "\n")).data(for: "{`c300`: 1}")["c0"] == 301)
  }

  @Test func deepCalculatesThatReadEachOtherFitOnTheStack() throws {
    let rows = (0..<40).map { place in
      "calculate | c\(place) | calculation: " + (0..<3).reduce("${c\(place + 1)}") { inner, _ in "abs(\(inner))" }
    }
    #expect(try Sheets(rows: (rows + ["integer | c40"]).joined(separator: "\n")).data(for: "{`c40`: -1}")["c0"] == 1)
  }

  @Test func aFilterThatPicksOneItemIsLeftOut() throws {
    let rows = "begin_repeat | r\ntext | n\nselect_one ${n} | q | choice_filter: position() = position(..)\nend_repeat"
    #expect(try Sheets(rows: rows).imported().reports.first?.includes("picks one item by its place") == true)
  }

  @Test func anItemCanReadATotalOfItsOwnRepeat() throws {
    let sheets = Sheets(
      rows: """
        begin_repeat | r
        integer | x
        calculate | share | calculation: ${x} * 100 div ${total}
        calculate | own | calculation: sum(${x})
        end_repeat
        calculate | total | calculation: sum(${x})
        """)
    #expect(try sheets.data(for: "{`r`: [{`x`: 1}, {`x`: 3}]}")["r"][1] == json("{`x`: 3, `own`: 3, `share`: 75}"))
  }

  @Test func nestedRepeatsKnowTheirPlacesAndCounts() throws {
    let sheets = Sheets(
      rows: """
        begin_repeat | r | repeat_count: 2
        begin_repeat | q | repeat_count: position(..)
        calculate | p | calculation: position(../..) * 10 + position(..)
        end_repeat
        end_repeat
        """)
    let expected =
      "{`r_count`: 2, `r`: [{`q_count`: 1, `q`: [{`p`: 11}]}, {`q_count`: 2, `q`: [{`p`: 21}, {`p`: 22}]}]}"
    #expect(try sheets.data(for: "{}") == json(expected))
  }

  @Test(arguments: [
    ("integer | q | constraint: . >= 1 and . < 5", "5", "q too_large"),
    ("integer | q | constraint: ${q} != 3 | constraint_message: Not three", "3", "q check"),
    ("text | q | constraint: regex(., '[0-9]{2}')", "`123`", "q pattern"),
    ("text | q | required: TRUE", "null", "q required"),
    ("acknowledge | q | required: yes", "false", "q check"),
    ("range | q | parameters: start=0 end=10 step=5", "7", "q check"),
    ("select_one abc | q | choice_filter: side = 'x'", "`c`", "q not_a_choice"),
    (
      "integer | q | constraint: . > 0 or ${b} = 1\nbegin_group | g | relevant: ${q} > 9\ninteger | b\nend_group", "-5",
      "answers_fit_page check"
    ),
    ("rank xy | q", "[`x`]", "q too_small"),
    ("integer | q\nnote | stop | relevant: ${q} = 1 | required: yes", "1", "q_page check"),
    ("integer | q | constraint: . > ${later}\ninteger | later | default: 5", "1", "q_page check"),
  ]) func rulesCarryOver(rows: String, answer: String, error: String) throws {
    #expect(try Sheets(rows: rows).imported().errors(for: "{`q`: \(answer)}") == [error])
  }

  @Test(arguments: [
    ("integer | q | default: -5", "-5"),
    ("text | q | default: Head (male)", "`Head (male)`"),
    ("integer | n | default: 4\ninteger | q | default: ${n} + 1", "5"),
    ("text | q | default: north-east", "`north-east`"),
    ("date | q | default: 2026-01-31", "`2026-01-31`"),
    ("date | q | default: today() + 1", "`\(today.adding(days: 1)!)`"),
    ("select_multiple abc | q | default: a c", "[`a`, `c`]"),
    ("hidden | q | default: kept", "`kept`"),
    ("text | t\nselect_one abc | q | default: c | choice_filter: side = ${t}", "null"),
    ("integer | q | calculation: 7 div 2 | read_only: yes", "3"),
    ("select_one yn | q | default: 1", "1"),
  ]) func aQuestionLeftAloneHasItsDefault(rows: String, value: String) throws {
    #expect(try Sheets(rows: rows).data(for: "{}")["q"] == json(value))
  }

  @Test func aNameMayStandTwiceInAListUnderDifferentFilters() throws {
    var sheets = Sheets(
      rows:
        "text | side\nselect_one l | q | choice_filter: s = ${side}\ncalculate | c | calculation: jr:choice-name(${q}, '${q}')"
    )
    sheets.choices = "list name | name | label | s\nl | 1 | Left one | left\nl | 1 | Right one | right"
    #expect(try sheets.data(for: "{`side`: `right`, `q`: 1}")["c"] == "Right one")
  }

  @Test func aCurledQuoteInAChoiceStillMatchesItsFilter() throws {
    var sheets = Sheets(rows: "select_one land | a\nselect_one town | b | choice_filter: land = ${a}")
    sheets.choices = "list_name | name | label | land\nland | d’Or | Gold\ntown | t | Town | d’Or"
    #expect(try sheets.data(for: "{`a`: `Gold`, `b`: `t`}") == json("{`a`: `d'Or`, `b`: `t`}"))
  }

  @Test func orOtherAddsAChoiceAndAQuestion() throws {
    let sheets = Sheets(rows: "select_one abc or_other | q")
    #expect(try sheets.data(for: "{`q`: `other`, `q_other`: `z`}") == json("{`q`: `other`, `q_other`: `z`}"))
    #expect(try sheets.data(for: "{`q`: `a`, `q_other`: `z`}") == json("{`q`: `a`}"))
  }

  @Test func choicesCanComeFromARepeat() throws {
    let form = try Sheets(
      rows:
        "begin_repeat | r\ntext | name\ninteger | age\nend_repeat\nselect_one ${name} | q | choice_filter: ${age} > 17"
    ).imported()
    let people = "`r`: [{`name`: `Bo`, `age`: 9}, {`name`: `Ana`, `age`: 40}]"
    #expect(try form.data(for: "{\(people), `q`: `Ana`}")["q"] == "Ana")
    #expect(try form.errors(for: "{\(people), `q`: `Bo`}") == ["q not_a_choice"])
  }

  @Test(arguments: ["code,town,size\n07,Ely,20\n8,Wells,", "Towns\n\ncode;town;size\r\n07;Ely;20\r\n8;Wells;\r\n"])
  func filesAreBuiltIn(csv: String) throws {
    var sheets = Sheets(
      rows: """
        select_one_from_file towns.csv | q | parameters: value=code, label=town
        calculate | size | calculation: pulldata('towns', 'Size', 'code', ${q})
        """)
    sheets.files = ["towns.csv": csv]
    #expect(try sheets.data(for: "{`q`: `Ely`}") == json("{`q`: `07`, `size`: `20`}"))
  }

  @Test func whatHangsOnChanceOrTheClockNeedsNoHost() throws {
    let form = try Sheets(
      rows: "start | s\ncalculate | u | calculation: uuid()\ncalculate | r | calculation: once(random())"
    ).imported()
    #expect(try form.form["inputs"].list?.map { $0["from"] } == ["now", "uuid", "random"])
    #expect(form.reports == [])
  }

  @Test func textsKeepTheirLanguagesAndMarks() throws {
    var sheets = Sheets(
      survey: """
        Visit form
        Type | Name | label::English | label:: Français (fr) | hint:: English
        integer | year | **Year** {{ | Année | ## Look <span style='x'>here</span>
        note | n | In ** ${year} ** | -
        """)
    sheets.settings = "default_language | title\nFrançais (fr) | Visit"
    let form = try sheets.imported().form
    let fields = form["steps"][0]["fields"]
    #expect(form["language"] == "fr")
    #expect(fields[0]["label"] == ["en": "Year {{ '{' }}{", "fr": "Année"])
    #expect(fields[0]["help"] == ["en": "**Look here**", "fr": ""])
    #expect(fields[1]["label"] == ["en": "In  **{{ text(year) }}**"])
  }

  @Test func aListStandsOnceAndDeepGroupsStillApply() throws {
    let opening = (1...12).map { "begin_group | g\($0) | relevant: ${a} != '0' or \($0) < 12" }
    let rows = ["select_one yn | a"] + opening + ["select_one yn | b"] + opening.map { _ in "end_group" }
    let form = try Sheets(rows: rows.joined(separator: "\n")).imported()
    #expect(try form.form["lists"].keys == ["yn"])
    #expect(try form.data(for: "{`a`: 1, `b`: 1}") == json("{`a`: 1, `b`: 1}"))
    #expect(try form.data(for: "{`a`: 0, `b`: 1}") == json("{`a`: 0}"))
  }

  @Test func warningsAreOrderedAndEachCauseIsGivenOnce() throws {
    let form = try Sheets(
      rows: """
        select_one abc | s | appearance: quick
        text | a | relevant: ${s} = 'd' | appearance: quick
        text | b | relevant: ${s} = 'd'
        end | finished
        """
    ).imported()
    #expect(form.warnings.map(\.code.rawValue) == ["import_changes", "source_fault", "import_looks"])
    #expect(form.warnings[1].suggestion == "the same holds for question 'b' (row 4)")
    #expect(form.warnings[2].message.hasSuffix("the appearance 'quick' (2 times)"))
  }

  @Test func whatCheckFindsPointsIntoTheSheet() throws {
    let form = try Sheets(rows: "integer | n\ntext | t | relevant: ${n} > 5 and ${n} < 3").imported()
    let reports = form.locating(FormChecker.problems(in: form.definition, today: today)).map { $0.report(file: "f") }
    #expect(reports == ["f: sheet 'survey', row 3, column 'relevant': warning: nobody can reach the question 't'"])
  }

  @Test(arguments: [
    ("txet | a", "row 2, column 'type': error: there is no type 'txet'\n  did you mean 'text'?"),
    ("select_one ab | a", "row 2, column 'type': error: the sheet 'choices' has no list 'ab'\n  did you mean 'abc'?"),
    ("begin_group | g\ntext | a", "row 2: error: the group 'g' has no 'end_group'"),
    ("begin_group | g\ntext | a\nend_repeat", "row 4, column 'type': error: 'end_repeat' cannot end the group 'g'"),
    ("text | a\ntext | a", "row 3, column 'name': error: the name 'a' is already used in this group, in row 2"),
    ("text", "row 2: error: this row has a type but no name"),
  ]) func aFaultNamesItsCell(rows: String, report: String) {
    let error = #expect(throws: SourceProblems.self) { try Sheets(rows: rows).imported() }
    #expect(error?.problems.map { $0.report(file: "f") } == ["f: sheet 'survey', " + report])
  }
}
