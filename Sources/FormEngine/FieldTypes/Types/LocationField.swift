extension FieldType {
  /// A point on the globe.
  public static let location = FieldType(rawValue: "location")
}

enum LocationField: FieldKind {
  static let type = FieldType.location
  static let valueType = ValueType.location

  private static let names = valueType.parts.map(\.key)

  static func hint(for rules: FieldRules, in wording: Wording) -> String? { wording.say(.hintLocation) }

  static func read(_ given: FormValue, for field: Field, style: AnswerStyle, in scope: Scope) throws(Objection) -> Value
  {
    let unreadable = Objection(.invalid, .notLocation)
    guard let spellings = spellings(in: given), (2...names.count).contains(spellings.count) else { throw unreadable }
    var parts: [Value.Part] = []
    for (name, spelling) in zip(names, spellings) {
      guard let spelling else { continue }
      guard case .number(let number) = NumberReader.reading(of: spelling) else { throw unreadable }
      parts.append(Value.Part(name, .number(number)))
    }
    let location = Value.record(parts)
    guard let latitude = location.part("latitude").number, let longitude = location.part("longitude").number,
      location.part("accuracy").number?.isNegative != true
    else { throw unreadable }
    guard latitude.magnitude <= ExactDecimal(90), longitude.magnitude <= ExactDecimal(180) else {
      throw Objection(.invalid, .offTheGlobe)
    }
    return location
  }

  /// The parts in the order of their names, from an object, a list or a text.
  private static func spellings(in given: FormValue) -> [String?]? {
    if let keys = given.keys {
      guard keys.allSatisfy({ names.contains($0) && (given[$0].isBlank || given[$0].spelling != nil) }) else {
        return nil
      }
      return names.map { given[$0].spelling }
    }
    if let list = given.list { return list.map { $0.spelling ?? "" } }
    guard var text = given.string?.narrowed, text.utf8.count <= 200 else { return nil }
    if text.hasPrefix("("), text.hasSuffix(")") { text = String(text.dropFirst().dropLast()) }
    let words = (withSigns(forHemispheresIn: text) ?? text).split(separator: " ")
    // An altitude of 1,250 may be a thousand times more than it would be read as.
    guard !words.dropFirst(2).contains(where: { $0.dropLast(3).hasSuffix(",") && !$0.contains(".") }) else {
      return nil
    }
    return words.flatMap(numbers).map { $0.hasPrefix("+") ? String($0.dropFirst()) : $0 }
  }

  /// `51.5 -0.12` for `51.5° N, 0.12° W`.
  private static func withSigns(forHemispheresIn text: String) -> String? {
    let letters = Array(text.filter(\.isLetter))
    let figures = text.split(whereSeparator: \.isLetter).map {
      String($0.drop { $0 == "," }.filter { $0 != "°" }).trimmed
    }
    guard letters.count == 2, "NS".contains(letters[0]), "EW".contains(letters[1]), text.last == letters[1],
      figures.count == 2, !figures.joined().contains(where: " -+".contains)
    else { return nil }
    return zip(letters, figures).map { ("SW".contains($0) ? "-" : "") + $1 }.joined(separator: " ")
  }

  /// A comma inside a word sets numbers apart only if each has a point. Otherwise it is a decimal mark.
  private static func numbers(in word: Substring) -> [String] {
    let pieces = word.split(separator: ",").map(String.init)
    if word.hasPrefix(",") && !pieces.isEmpty { return [String(word)] }
    return pieces.allSatisfy { $0.contains(".") } ? pieces : [pieces.joined(separator: ".")]
  }

  static func entries(for value: Value, of field: Field, in scope: Scope) -> [String] {
    [names.compactMap { value.part($0).number?.text() }.joined(separator: ", ")]
  }

  static func schema(for rules: FieldRules) -> FormValue {
    [
      "type": "object",
      "properties": [
        "latitude": ["type": "number", "minimum": -90, "maximum": 90],
        "longitude": ["type": "number", "minimum": -180, "maximum": 180],
        "altitude": ["type": "number"], "accuracy": ["type": "number", "minimum": 0],
      ],
      "required": ["latitude", "longitude"], "additionalProperties": false,
    ]
  }
}
