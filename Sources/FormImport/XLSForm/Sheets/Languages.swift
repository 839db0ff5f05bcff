import FormEngine

/// The languages that a workbook's columns are in.
struct Languages {
  /// What authors call a language when they give no tag, without accents.
  private static let usualNames = """
    af afrikaans|am amharic|ar arabic arabe العربية عربي|bn bengali bangla|cs czech|da danish|de german deutsch allemand|\
    el greek|en english anglais ingles|es spanish espanol espagnol castellano|fa persian farsi dari|fi finnish|\
    fil filipino tagalog|fr french francais frances|gu gujarati|ha hausa haoussa|he hebrew|hi hindi|ht kreyol creole|\
    hu hungarian|id indonesian bahasa|ig igbo|it italian italiano|ja japanese|km khmer|kn kannada|ko korean|ku kurdish|\
    lg luganda|ln lingala|lo lao|mg malagasy|ml malayalam|mr marathi|ms malay|my burmese myanmar|nb norwegian|ne nepali|\
    nl dutch nederlands|ny chichewa|om oromo|pa punjabi|pl polish|ps pashto|pt portuguese portugues portugais|\
    rn kirundi|ro romanian|ru russian русский|rw kinyarwanda|si sinhala|sn shona|so somali|sv swedish|\
    sw swahili kiswahili|ta tamil|te telugu|th thai|ti tigrinya|tr turkish turkce|uk ukrainian українська|ur urdu|\
    vi vietnamese|wo wolof|xh xhosa|yo yoruba|zh chinese mandarin 中文|zu zulu
    """.split(separator: "|").map { String($0).words }
  private static let textColumns = [
    "label", "hint", "guidance_hint", "constraint_message", "required_message", "image",
  ]

  /// The language that texts fall back to.
  let main: String
  private let tags: [(name: String, tag: String)]
  private let count: Int

  init(headings: [Heading], default chosen: String?, map: CellMap) {
    let columns = headings.filter { Self.textColumns.contains($0.name) }
    let names = columns.compactMap(\.language).filter { $0.caseless != "default" }.uniqued()
    var known: [String: String] = [:]
    for name in names {
      if let tag = Self.tag(of: name) {
        known[name] = tag
      } else if let tag = Self.privateTag(number: known.count) {
        known[name] = tag
        map.warn(
          Subject(name, at: .unknown), "the name of the language '\(name.clipped())', which is now '\(tag)'", as: .looks
        )
      }
    }
    tags = known.map { ($0, $1) }
    main = Self.mainLanguage(of: columns, chosen: chosen, tags: known)
    count = Set(known.values).union([main]).count
  }

  /// ISO 639 keeps qaa to qtz for languages of one's own.
  private static func privateTag(number: Int) -> String? {
    let alphabet = Array("abcdefghijklmnopqrstuvwxyz")
    let (first, second) = number.quotientAndRemainder(dividingBy: alphabet.count)
    guard alphabet.indices.contains(first), alphabet[first] <= "t" else { return nil }
    return "q\(alphabet[first])\(alphabet[second])"
  }

  private static func mainLanguage(of columns: [Heading], chosen: String?, tags: [String: String]) -> String {
    let chosenTag = chosen.flatMap { tags[$0] ?? tag(of: $0) }
    let labelTags = columns.filter { $0.name == "label" }.map { $0.language.flatMap { tags[$0] } }
    let areAllTagged = !labelTags.isEmpty && !labelTags.contains(nil)
    if areAllTagged, !labelTags.contains(chosenTag) { return labelTags[0] ?? "en" }
    if let chosenTag { return chosenTag }
    // Labels with no language are not English if English has columns of its own.
    return tags.values.contains("en") ? "und" : "en"
  }

  /// The tag in `French (fr)`, or the one that a bare name stands for.
  private static func tag(of name: String) -> String? {
    if name.hasSuffix(")"), let open = name.lastIndex(of: "(") {
      let tag = String(name[open...].dropFirst().dropLast()).trimmed
      if Wording.isTag(tag) { return tag }
    }
    let first = name.split { !$0.isLetter }.first.map { String($0).folded }
    if let usual = usualNames.first(where: { $0.contains { $0.folded == first } }) { return usual[0] }
    guard name.count == 2, Wording.isTag(name) else { return nil }
    return name.lowercased()
  }

  /// The cells of a column in all its languages, as one text. A column with no language fills in for the main one.
  func text(of column: String, in row: Table.Row, convert: (Cell) -> String) -> FormValue? {
    let cells = row.translations(of: column)
    guard !cells.isEmpty else { return nil }
    var text: [FormValue.Member] = []
    func put(_ words: String, in tag: String) {
      text.removeAll { $0.key == tag }
      text.append(FormValue.Member(tag, FormValue(words)))
    }
    var hasMain: Bool { text.contains { $0.key == main } }
    for (language, cell) in cells {
      let tag = language.flatMap { name in tags.first { $0.name == name }?.tag }
      // A dash marks a missing translation.
      guard cell.text != "-" || cells.count == 1, tag != nil || !hasMain else { continue }
      let converted = convert(cell)
      if !converted.isEmpty { put(converted, in: tag ?? main) }
    }
    guard let first = text.first?.value else { return nil }
    // A hint in one language only is not meant for the readers of the others.
    if !hasMain, column.hasSuffix("hint") { put("", in: main) }
    let isForAll =
      cells.allSatisfy { $0.language == nil } || text.count == count && text.allSatisfy { $0.value == first }
    return (isForAll ? first : FormValue(.object(text))).at(cells[0].cell.origin)
  }
}
