/// The words that stand in a language's dates and times. English ones are understood beside them.
final class DateVocabulary: Sendable {
  enum Term: Equatable {
    /// Digits, as they were written.
    case number(String)
    /// The months that a word can stand for.
    case month([Int])
    /// From 1 for Monday.
    case weekday(Int)
    /// A part of the day, as the hours in which it may be said.
    case period(firstHour: Int, length: Int)
    /// A word that adds nothing, such as "of" or "o'clock".
    case filler
  }

  /// Phrases by their keys, and the most words that one has.
  private struct Phrases {
    private(set) var terms: [String: Term] = [:]
    private(set) var mostWords = 1

    mutating func add(_ phrase: String, as term: Term) {
      guard let words = DateVocabulary.words(in: phrase), !words.isEmpty else { return }
      let key = DateVocabulary.key(of: words[...])
      mostWords = max(mostWords, words.count)
      switch (terms[key], term) {
      case (nil, _): terms[key] = term
      case (.month(let earlier), .month(let months)): terms[key] = .month((earlier + months).uniqued())
      default: break
      }
    }
  }

  private let dates: Phrases
  private let times: Phrases
  private let monthNames: [(key: String, month: Int)]

  private static let shelf = Shelf<DateVocabulary>()

  static func of(_ conventions: Conventions) -> DateVocabulary {
    shelf.item(for: conventions.language) { DateVocabulary(language: conventions.language) }
  }

  /// Where a word has several meanings, the language's own comes before English, and a weekday last.
  private init(language: String) {
    var dates = Phrases()
    var times = Phrases()
    var monthNames: [(key: String, month: Int)] = []
    var weekdays: [(name: String, day: Int)] = []
    for tag in [language, "en"].uniqued() {
      for row in Tables.rows(of: Tables.dateWords(in: tag) ?? "") {
        let heading = row.key.split(separator: " ")
        let numbers = heading.compactMap { Int($0) }
        for name in row.values {
          switch heading[0] {
          case "month":
            monthNames.append((name.folded, numbers[0]))
            if tag == language { dates.add(name, as: .month(numbers)) }
          case "weekday": weekdays.append((name, numbers[0]))
          case "period": times.add(name, as: .period(firstHour: numbers[0], length: numbers[1]))
          case "time": times.add(name, as: .filler)
          default: dates.add(name, as: .filler)
          }
        }
      }
    }
    for (name, day) in weekdays where Self.months(begunBy: name.folded, among: monthNames).isEmpty {
      dates.add(name, as: .weekday(day))
    }
    self.dates = dates
    self.times = times
    self.monthNames = monthNames
  }

  /// It is `nil` if the text holds anything that has no place in a date.
  func terms(inDate text: String) -> [Term]? {
    Self.terms(in: text, among: dates) { word in
      let months = Self.months(begunBy: word, among: monthNames)
      return months.isEmpty ? nil : .month(months)
    }
  }

  func terms(inTime text: String) -> [Term]? { Self.terms(in: text, among: times) { _ in nil } }

  private static func months(begunBy word: String, among names: [(key: String, month: Int)]) -> [Int] {
    word.count < 3 ? [] : names.filter { $0.key.hasPrefix(word) }.map(\.month).uniqued()
  }

  /// Takes the longest phrase at each place, since "tháng mười một" is not "tháng mười".
  private static func terms(in text: String, among phrases: Phrases, orElse other: (String) -> Term?) -> [Term]? {
    guard text.utf8.count <= 200, var rest = words(in: text)?[...] else { return nil }
    var terms: [Term] = []
    while let word = rest.first {
      let lengths = (1...min(phrases.mostWords, rest.count)).reversed()
      let length = lengths.first { phrases.terms[key(of: rest.prefix($0))] != nil } ?? 1
      let known = phrases.terms[key(of: rest.prefix(length))]
      guard let term = known ?? (word.isDigits ? .number(word) : other(word)) else { return nil }
      terms.append(term)
      rest = rest.dropFirst(length)
    }
    return terms
  }

  /// Neither spaces nor dots tell phrases apart, so that "p. m." is "pm".
  private static func key(of words: ArraySlice<String>) -> String {
    words.map { $0.isDigits ? "<\($0.drop { $0 == "0" })>" : $0 }.joined()
  }

  /// Runs of digits and runs of letters, folded. An ideograph is a word by itself.
  private static func words(in text: String) -> [String]? {
    var words = [""]
    var wasDigit = false
    for character in text.narrowed {
      let isDigit = character.isASCII && character.isNumber
      let isIdeograph = character.unicodeScalars.first?.properties.isIdeographic == true
      if isIdeograph {
        words += [String(character), ""]
      } else if isDigit || character.isLetter {
        if isDigit != wasDigit { words.append("") }
        words[words.count - 1].append(character)
      } else if " ,./-'()׳،॰、၊․".contains(character) {
        words.append("")
      } else {
        return nil
      }
      wasDigit = isDigit
    }
    return words.map(\.folded).filter { !$0.isEmpty }
  }
}
