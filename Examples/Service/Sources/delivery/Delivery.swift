import FormEngine

struct Delivery: TypedForm {
  struct Place: TypedForm {
    @Question("Postcode", .help("Try LS1 or YO1")) var postcode: String
    @Question("Address", .choicesFromHost(reading: \Self.$postcode), .required) var address: String?
  }

  static let formID = "delivery"
  static let formTitle = "Arrange a delivery"

  @Question("Where to?") var place: Place
  // Accepting the address sends the code, and `once` keeps submitting from sending another.
  @Question("Your email address", .type(.email), .verified(once: true)) var email: String
  @Question("The code that we sent you", .verified(reading: \Self.$email, once: true)) var code: String
}
