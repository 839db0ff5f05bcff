import FormEngine

extension XPathTranslator {
  /// The powers of ten that can be worked out beforehand, and so the places that can be rounded to.
  private static let exponents = -20...20

  func call(_ name: String, _ syntax: [XPath]) throws(Untranslatable) -> XPathValue {
    if let value = try callOnNodes(name, syntax) { return value }
    switch (name, syntax.count) {
    case ("not", 1): return XPathValue(try condition(syntax[0]).negated)
    case ("boolean", 1): return XPathValue(try condition(syntax[0]))
    case ("string-length", 0), ("normalize-space", 0): return try call(name, [.path(.context, [XPath.Step(name: ".")])])
    case ("jr:choice-name", 2): return try label(of: syntax[0], in: syntax[1])
    case ("pulldata", 4): return try pulldata(syntax)
    case ("once", 1):
      let readsBefore = reading.answersRead
      let value = try value(of: syntax[0])
      if reading.answersRead > readsBefore { warn("keeps its first value through once(); here it follows the answers") }
      return value
    default: break
    }
    let arguments = try syntax.map(value)
    if let value = callOnAnyValues(name, arguments) { return value }
    if let value = try callOnNumbers(name, arguments) { return value }
    if let text = try callOnTexts(name, arguments) { return XPathValue(text) }
    if let value = try callOnDates(name, arguments) { return value }
    throw Untranslatable("calls \(name.clipped())(), which has no counterpart here with these arguments")
  }

  private func callOnAnyValues(_ name: String, _ arguments: [XPathValue]) -> XPathValue? {
    switch (name, arguments.count) {
    case ("true", 0), ("false", 0): return XPathValue(.flag(name == "true"))
    case ("depend", 1...): return arguments[0]
    case ("version", 0): return XPathValue(.text(form.settings?["version"]?.text ?? ""))
    case ("selected", 2), ("is-selected", 2): return XPathValue(selects(arguments[0], arguments[1]))
    case ("count-selected", 1): return XPathValue(wordCount(of: arguments[0]), .whole)
    case ("selected-at", 2): return word(of: arguments[0], at: arguments[1].truncated.fragment)
    case ("boolean-from-string", 1):
      return XPathValue(arguments[0].text.call("lower", .text).isAmong(["true", "1"]))
    case ("coalesce", 2):
      return Self.merging(arguments) { both in
        // Unlike an answer, what a function gives may be an empty text.
        let mayBeEmpty = both[0].kind == .text && !both[0].code.isIdentifier
        guard mayBeEmpty else { return both[0].orElse(both[1]) }
        return .choosing([(both[0].isPresent, both[0])], otherwise: both[1])
      }
    case ("uuid", 0...1): return XPathValue(uuid(ofLength: arguments.first))
    case ("random", 0): return XPathValue(randomNumber())
    default: return nil
    }
  }

  private func uuid(ofLength length: XPathValue?) -> Fragment {
    let uuid = form.inputs.drawn(.uuid, for: node, place: reading.takeDraw(for: node))
    if let length { return uuid.call("substring", .text, Fragment(constant: 0), length.truncated.fragment) }
    guard !node.repeats.isEmpty else { return uuid }
    warn("makes a UUID in a repeat; each item gets the form's one UUID with its own number after it")
    return .concatenating([uuid, .text("-"), Fragment("text(index)", .text)])
  }

  private func randomNumber() -> Fragment {
    let random = form.inputs.drawn(.random, for: node, place: reading.takeDraw(for: node))
    guard !node.repeats.isEmpty else { return random }
    warn("draws a random number in a repeat; the numbers of all items are made from one draw")
    // Two primes scatter the one draw over the items.
    return Fragment("\(random.code) * (index * 1009) * (index + 1013) % 1", .number, .product)
  }

  private func words(of value: XPathValue) -> Fragment {
    if value.kind == .list { return value.fragment }
    return withNormalSpaces(value.text).call("split", .list, .text(" "))
  }

  private func wordCount(of value: XPathValue) -> Fragment {
    var count = words(of: value).call("size", .number)
    count.mayBeAbsent = false
    guard value.kind != .list else { return count }
    let zero = Fragment(constant: 0)
    let isOneWord = value.kind == .number || value.choices?.haveSpaces == false
    if isOneWord { return .choosing([(value.fragment.isPresent, Fragment(constant: 1))], otherwise: zero) }
    let trimmed = value.fragment.code.isIdentifier ? value.fragment : withNormalSpaces(value.text)
    return .choosing([(trimmed.isPresent, count)], otherwise: zero)
  }

  private func word(of value: XPathValue, at place: Fragment) -> XPathValue {
    let fixedPlace = place.number?.integer
    if value.kind != .list, value.choices?.haveSpaces == false, fixedPlace == 0 { return value }
    var word = XPathValue(words(of: value).element(at: place, value.kind == .list ? .choice : .text))
    if value.kind == .location, let fixedPlace {
      word = XPathValue(value.part(ofLocation: fixedPlace))
    } else if value.kind == .list, let choices = value.choices {
      word.fragment.kind = choices.areNumbers ? .number : .text
      word.choices = choices
    }
    word.isSpelt = word.kind == .number
    return word
  }

  /// `jr:choice-name()`.
  private func label(of name: XPath, in question: XPath) throws(Untranslatable) -> XPathValue {
    let path = if case .text(let text) = question { try XPathParser.parse(text) } else { question }
    let value = try value(of: name)
    guard case .path(let start, let steps) = path, let select = try nodes(from: start, steps)?.target,
      select.type.hasChoices
    else { throw Untranslatable("calls jr:choice-name() for what is no select") }
    if value.choices?.question === select, value.kind != .list {
      return XPathValue(value.fragment.call("label", .text))
    }
    guard let list = form.choices.wholeList(of: select, in: reading) else { return XPathValue(value.text) }
    let key = list.areNumbers ? value.number.fragment : value.text
    var label = Fragment.text(list.listID).call("lookup", .choice, key).call("label", .text)
    label.mayBeAbsent = true
    return XPathValue(label)
  }

  private func callOnNumbers(_ name: String, _ arguments: [XPathValue]) throws(Untranslatable) -> XPathValue? {
    let numbers = arguments.map(\.number)
    switch (name, arguments.count) {
    case ("number", 1):
      var number = numbers[0]
      number.isNaNWhenAbsent = true
      return number
    case ("int", 1): return numbers[0].truncated
    case ("abs", 1): return XPathValue(computed: numbers[0].fragment.call("abs", .number), numbers[0].exactness)
    case ("floor", 1): return XPathValue(computed: numbers[0].withoutDrift.call("floor", .number), .whole)
    case ("ceiling", 1): return XPathValue(computed: numbers[0].withoutDrift.call("ceil", .number), .whole)
    case ("pi", 0): return XPathValue(Fragment(constant: FormValue(.number("3.141592653589793"))))
    case ("pow", 2): return try power(of: numbers[0], to: numbers[1].fragment)
    case ("round", 1...2):
      return try round(numbers[0], to: numbers.dropFirst().first?.fragment ?? Fragment(constant: 0))
    case ("checklist", 3...):
      let total = total(of: arguments.dropFirst(2).map { XPathValue($0.truth) })
      // A bound below zero is none.
      let isUnbounded = compare(numbers[1], "<", XPathValue(Fragment(constant: 0)))
      return XPathValue(
        .all([compare(total, ">=", numbers[0]), .any([isUnbounded, compare(total, "<=", numbers[1])])]))
    case ("weighted-checklist", 4...) where arguments.count.isMultiple(of: 2):
      let weights = stride(from: 2, to: arguments.count, by: 2).map {
        arithmetic(XPathValue(arguments[$0].truth), "*", numbers[$0 + 1])
      }
      let total = total(of: weights)
      return XPathValue(.all([compare(total, ">=", numbers[0]), compare(total, "<=", numbers[1])]))
    default: return nil
    }
  }

  private func power(of base: XPathValue, to exponent: Fragment) throws(Untranslatable) -> XPathValue {
    if base.fragment.number == ExactDecimal(10), let fixed = exponent.number?.integer, Self.exponents.contains(fixed),
      let power = ExactDecimal(1, exponent: fixed)
    {
      return XPathValue(Fragment(power))
    }
    return XPathValue(computed: try base.fragment.raised(to: exponent), base.exactness.afterRounding)
  }

  /// ODK rounds a half upward, so that -2.5 is -2, where our `round` goes away from zero.
  private func round(_ number: XPathValue, to places: Fragment) throws(Untranslatable) -> XPathValue {
    guard let places = places.number?.integer, Self.exponents.contains(places),
      let scale = ExactDecimal(1, exponent: places),
      let half = ExactDecimal(5, exponent: -1)
    else { throw Untranslatable("rounds to a number of places that is not fixed") }
    if number.isBlank || number.exactness == .whole && places >= 0 { return number }
    func nearestWhole(to value: Fragment) -> Fragment { value.applying("+", Fragment(half)).call("floor", .number) }
    if places == 0 { return XPathValue(computed: nearestWhole(to: number.withoutDrift), .whole) }
    let scaled = nearestWhole(to: number.withoutDrift.applying("*", Fragment(scale)))
    return XPathValue(computed: scaled.applying("/", Fragment(scale)), places > 0 ? .exact : .whole)
  }

  private func total(of parts: [XPathValue]) -> XPathValue {
    parts.dropFirst().reduce(parts[0].number) { arithmetic($0, "+", $1) }
  }
}
