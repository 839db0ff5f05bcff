import FormEngine
import Foundation
import TestSupport
import Testing

private enum Plan: String, FormChoice, Encodable {
  case free, team

  var label: String { self == .free ? "Free {{ for ever }}" : "Team" }
}

private enum Size: Int, FormChoice { case small = 1, large }

private struct Address: TypedForm, Equatable {
  @Question("Postcode") var postcode: String
  @Question("Address", .choicesFromHost(reading: \Self.$postcode), .required) var line: Int?
}

private struct Guest: TypedForm {
  @Question("Name", .check("No digits") { !$0.contains(where: \.isNumber) }) var name: String
  @Question("Age", .range(0...120)) var age: Int
  @Question("School", .when(\Self.$age, in: 5...17), .required) var school: String?
  @Question("Badge", .when(\Signup.$plan, is: .team)) var badge = "none"
  @Question("Pets", .noun("pet")) var pets: [String] = []
}

private struct Signup: TypedForm {
  @Question("Name") var name: String
  @Question("Plan") var plan = Plan.free
  @Question("Company", .when(\Self.$plan, isNot: .free), .required) var company: String?
  @Question("Sizes", .count(...2)) var sizes: [Size] = []
  @Question("Budget", .money("EUR"), .when(\Self.$sizes, is: .large)) var budget: Decimal = 5
  @Question("Password", .type(.secret)) var password: String?
  @Question("Guests", .noun("guest"), .count(0...2)) var guests: [Guest]
}

struct TypedFormTests {
  private func fill<Form: TypedForm>(_ type: Form.Type, _ answers: FormValue) throws -> Form {
    try Form(Form.definition().validate(answers, context: context))
  }

  @Test func theStructIsTheResult() throws {
    let signup = try fill(
      Signup.self,
      [
        "name": "Ana", "plan": "team", "company": "Acme", "sizes": [2], "budget": "19.90",
        "guests": [["name": "Bo", "age": 9, "school": "Hill", "pets": ["Rex"]]],
      ])
    #expect(signup.plan == .team)
    #expect(signup.company == "Acme")
    #expect(signup.sizes == [.large])
    #expect(signup.budget == Decimal(string: "19.9"))
    #expect(signup.password == nil)
    #expect(signup.guests.map(\.school) == ["Hill"])
    #expect(signup.guests[0].pets == ["Rex"])
  }

  @Test func whatIsNotAskedHasItsInitialValue() throws {
    let signup = try fill(Signup.self, ["name": "Ana", "company": "Stale", "budget": 9])
    #expect(signup.company == nil)
    #expect(signup.budget == 5)
    #expect(signup.guests.isEmpty)
  }

  @Test(arguments: [
    ("{}", ["name required"]),
    ("{`name`: `A`, `plan`: `team`}", ["company required"]),
    ("{`name`: `A`, `plan`: `gold`}", ["plan not_a_choice"]),
    ("{`name`: `A`, `guests`: [{`name`: `R2`, `age`: 1}]}", ["guests[0].name check"]),
    ("{`name`: `A`, `guests`: [{`name`: `B`, `age`: 121}]}", ["guests[0].age too_large"]),
    ("{`name`: `A`, `guests`: [{`name`: `B`, `age`: 5}]}", ["guests[0].school required"]),
  ])
  func optionsAreRules(answers: String, errors: [String]) throws {
    #expect(try Signup.definition().errors(for: json(answers)) == errors)
  }

  @Test func aMultipleChoiceThatIsClearedIsEmpty() throws {
    struct Order: TypedForm { @Question("Sizes", .count(0...2)) var sizes = [Size.small] }
    #expect(try fill(Order.self, ["sizes": []]).sizes == [])
    #expect(try fill(Order.self, [:]).sizes == [.small])
  }

  @Test func aValueFromTheInitialiserIsAnInitialValue() throws {
    struct Trip: TypedForm {
      @Question("Car?") var byCar: Bool
      @Question("Seats", .when(\Self.$byCar)) var seats: Int
      init() { seats = 1 }
    }
    #expect(try fill(Trip.self, ["byCar": false]).seats == 1)
  }

  @Test func aPlainEnumATitleAndAFallbackNeedNothingMore() throws {
    enum Way: FormChoice { case post, courier }
    struct Parcel: TypedForm {
      static let formTitle = "Your parcel"
      @Question("Way") var way: Way?
      @Question("Shop", .unless(\Self.$way)) var shop = "none"
    }
    let parcel = try fill(Parcel.self, ["way": "courier", "shop": "a"])
    #expect(parcel.way == .courier)
    #expect(parcel.shop == "none")
    #expect(
      try fill(Parcel.self, ["shop": "a"]).shop == "a" && Parcel.definition().session().cover.title == "Your parcel")
  }

  @Test func anEnumGivesItsLabels() throws {
    var session = try Signup.definition().session(after: ["name": "Ana"])
    #expect(session.screen.questions[0].options.map(\.label) == ["Free {{ for ever }}", "Team"])
    try session.submit([:])
    #expect(session.screen.questions[0].options.map(\.label) == ["small", "large"])
  }

  @Test func aNumberThatNoIntHoldsIsRefused() throws {
    struct Count: TypedForm { @Question("Count", .range(1...)) var index: Int }
    #expect(try Count.definition().errors(for: ["index": "99999999999999999999"]) == ["index too_large"])
    #expect(try fill(Count.self, ["index": 3]).index == 3)
  }

  @Test func theStandardTypesAreRead() throws {
    struct All: TypedForm {
      @Question("A") var size: Double
      @Question("B") var flag: Bool
      @Question("C", .range(today...)) var day: CalendarDate
      @Question("D", .when(\Self.$day, is: today)) var site: URL?
      @Question("E", .choices(["it's", "b\\"])) var pick: String
      @Question("F", .when(\Self.$pick, is: "it's"), .when(\Self.$flag)) var more: Int?
    }
    let all = try fill(
      All.self,
      ["size": "1.5", "flag": "y", "day": "25 Dec 2026", "site": "https://example.org", "pick": "it's", "more": 1])
    #expect(all.size == 1.5)
    #expect(all.flag)
    #expect(all.day == today)
    #expect(all.site?.host() == "example.org")
    #expect(all.more == 1)
  }

  @Test func theHostNamesQuestionsByKeyPath() async throws {
    struct Order: TypedForm {
      @Question("Home") var home: Address
      @Question("Code", .verified(reading: \Self.$home.$postcode, once: true)) var code: Int
    }
    let host = FormHost(
      verify: { $0[\Order.$code] == 7 && $0[\Order.$home.$postcode] == "A1" ? .accepted : .rejected("No") },
      choices: { $0.isAbout(\Order.$home.$line) && $0[\Order.$home.$postcode] == "A1" ? [ChoiceLookup.Choice(4)] : [] })
    let answers: FormValue = ["home": ["postcode": "A1", "line": 4], "code": 7]
    let order = try Order(await host.validate(answers, for: Order.definition(), context: context))
    #expect(order.home.line == 4)
    #expect(order.formValue == answers)
    #expect(Order.id(of: \.$home.$postcode) == "home_postcode")
  }

  @Test func whatIsSetIsAPrefillAndLeavesCopiesAlone() throws {
    let empty = Signup()
    var partial = empty
    partial.name = "Ana"
    #expect(partial.formValue == ["name": "Ana"])
    #expect(empty.formValue == [:])
  }

  @Test func printingMasksASecret() throws {
    var text = ""
    let signup = try fill(Signup.self, ["name": "Ana", "password": "hunter2"])
    dump(signup, to: &text)
    #expect(!(text + "\(signup)").contains("hunter2"))
    #expect("\(signup)".contains("Ana"))
  }

  @Test func itEncodesAndGivesItsJSON() throws {
    struct Small: TypedForm, Encodable { @Question("Plan") var plan = Plan.team }
    #expect(try String(decoding: JSONEncoder().encode(Small()), as: UTF8.self) == #"{"plan":"team"}"#)
    let copy = try FormDefinition(json: Small.definition().json())
    #expect(
      try copy.validate([:], context: context).json
        == #"{"form":"Small","version":1,"outcome":"completed","answers":{"plan":"team"}}"#)
  }

  @Test func faultsNameTheProperty() {
    struct Faulty: TypedForm {
      @Question("A") var a: Bool
      @Question("B", .when(\Self.$a)) var b: String
      @Question("C") var c: [Faulty]
      @Question("D", .when(\Signup.$name)) var d: Int?
      @Question("E", .count(1...)) var e: Int
    }
    let faults = #expect(throws: FormProblems.self) { try Faulty.definition() }
    #expect(
      faults?.problems.map { String($0.message.prefix(20)) } == [
        "Faulty.b is not alwa", "Faulty.c holds the f", "Faulty.d reads a que", "Faulty.e is no array",
      ])
  }

  @Test func anotherFormsResultIsRefused() throws {
    let result = try form(fields: "{`id`: `x`, `type`: `text`}").validate(["x": "a"], context: context)
    #expect(#expect(throws: AnswerErrors.self) { try Signup(result) }?.summary == ["name invalid"])
  }
}
