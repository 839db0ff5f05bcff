import FormEngine

struct Booking: TypedForm {
  enum Seating: String, FormChoice { case indoors, terrace }

  struct Party: TypedForm {
    @Question("Your name") var name: String
    @Question("Number of people", .range(1...8)) var size = 2
    @Question("High chairs", .range(0...2), .when(\Self.$size, in: 3...)) var highChairs = 0
  }

  @Question("Your party") var party: Party
  @Question("Where would you like to sit?") var seating: Seating
}
