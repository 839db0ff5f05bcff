/// Reads a date as people write it, but only if it has one reading.
struct DateReader {
  let order: CompiledForm.DateOrder?
  let language: Language

  /// No date if the text is not one, and two if it is ambiguous.
  func readings(of text: String) -> [CalendarDate] {
    if let date = CalendarDate(text) { return [date] }
    guard text.utf8.count <= 80 else { return [] }
    var text = text.caseless
    // Spreadsheets and databases append midnight to a date.
    if let suffix = ["00:00:00.000z", "00:00:00z", "00:00:00", "00:00", "0:00"].first(where: {
      text.hasSuffix(" " + $0) || text.hasSuffix("t" + $0)
    }) {
      text.removeLast(suffix.count + 1)
    }
    var words = Self.words(in: text).filter { !["st", "nd", "rd", "th", "er", "of", "年", "月", "日", "号"].contains($0) }
    if words.count == 1, words[0].utf8.count == 8 {
      words = [words[0].prefix(4), words[0].dropFirst(4).prefix(2), words[0].suffix(2)].map(String.init)
    }
    guard words.count == 3 else { return [] }
    func date(year: Int, month: Int, day: Int) -> CalendarDate? {
      guard words[year].utf8.count == 4, let y = Int(words[year]), let d = Int(words[day]),
        let m = Int(words[month]) ?? self.month(named: words[month])
      else { return nil }
      return CalendarDate(year: y, month: m, day: d)
    }
    if let date = date(year: 0, month: 1, day: 2) { return [date] }
    let found = [date(year: 2, month: 1, day: 0), date(year: 2, month: 0, day: 1)].compactMap { $0 }
    guard found.count == 2 else { return found }
    switch order {
    case .dmy: return [found[0]]
    case .mdy: return [found[1]]
    case nil: return found.uniqued()
    }
  }

  /// Runs of digits and runs of letters, or nothing if anything but a separator lies between them.
  static func words(in text: String) -> [String] {
    var words = [String]()
    var previous = Character(" ")
    for character in text {
      if character.isLetter || character.isASCII && character.isNumber {
        let continues = character.isLetter ? previous.isLetter : previous.isASCII && previous.isNumber
        if continues { words[words.count - 1].append(character) } else { words.append(String(character)) }
      } else if !" ,./-".contains(character) {
        return []
      }
      previous = character
    }
    return words
  }

  func month(named word: String) -> Int? {
    let typed = word.folded
    guard typed.count >= 3 else { return nil }
    for months in [language.months, Language.english.months] {
      let matches = months.indices.filter { months[$0].folded.hasPrefix(typed) }
      if matches.count == 1 { return matches[0] + 1 }
    }
    return nil
  }
}
