import FormEngine

/// Stands for an address database and a mail server.
actor Office {
  private let streets = ["LS1": ["1 Mill Lane", "2 Mill Lane"], "YO1": ["9 Minster Yard"]]
  private var codes: [String: String] = [:]

  func addresses(for lookup: ChoiceLookup) -> [ChoiceLookup.Choice] {
    let postcode = lookup[\Delivery.$place.$postcode]?.uppercased() ?? ""
    return streets[postcode, default: []].enumerated().map { index, street in
      ChoiceLookup.Choice("\(postcode)/\(index + 1)", label: street)
    }
  }

  func judge(_ asked: Verification) -> Verdict {
    guard let email = asked[\Delivery.$email] else { return .unavailable }
    if asked.isAbout(\Delivery.$email) {
      let code = String(Int.random(in: 100_000...999_999))
      codes[email] = code
      log("mail to \(email): your code is \(code)")
      return .accepted
    }
    guard asked[\Delivery.$code] == codes[email] else { return .rejected("That is not the code that we sent") }
    codes[email] = nil
    return .accepted
  }
}
