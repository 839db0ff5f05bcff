extension InputSource {
  var types: [FieldType] {
    switch self {
    case .now: [.datetime, .date, .time, .month, .text]
    case .uuid: [.text, .secret]
    case .random: [.number]
    }
  }

  package func answer(for input: Field, at now: DateTime, using generator: inout some RandomNumberGenerator)
    -> FormValue
  {
    switch self {
    case .now where input.type == .time: return FormValue(DateTime.clock(now.time))
    case .now: return input.shape.type == .date ? FormValue(now.date) : FormValue(now.description)
    case .uuid: return FormValue(Self.uuid(using: &generator))
    case .random:
      let digits = (0..<min(15, input.rules.decimals ?? 15)).map { _ in String(Int.random(in: 0...9, using: &generator))
      }
      return FormValue(.number("0." + digits.joined() + "0"))
    }
  }

  /// Version 4, as in RFC 9562.
  private static func uuid(using generator: inout some RandomNumberGenerator) -> String {
    let characters = "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".map { character in
      switch character {
      case "x": String(Int.random(in: 0..<16, using: &generator), radix: 16)
      case "y": String(Int.random(in: 8..<12, using: &generator), radix: 16)
      default: String(character)
      }
    }
    return characters.joined()
  }
}
