import FormEngine
import Synchronization

/// A host that knows a few things, and notes what it is asked.
package final class Desk: Sendable {
  package struct Outage: Error {
    package init() {}
  }

  private struct State {
    var asked: [String] = []
    var isDown = false
    var usedCodes: Set<String> = []
    var streets = ["A1": ["1 Mill Lane", "2 {{ postcode }} Row"], "B2": ["1 High Street"]]
  }

  private let state = Mutex(State())

  package init() {}

  package var asked: [String] { state.withLock { $0.asked } }
  package var host: FormHost { FormHost(verify: verify, choices: choices) }

  package func setDown(_ isDown: Bool) { state.withLock { $0.isDown = isDown } }
  package func set(_ streets: [String], at postcode: String) { state.withLock { $0.streets[postcode] = streets } }

  @Sendable package func verify(_ asked: Verification) throws -> Verdict {
    let text = asked.value.spelling ?? ""
    try note(asked.fieldID + " " + text)
    switch asked.fieldID {
    case "code":
      return text == "1234" && state.withLock { $0.usedCodes.insert(text).inserted }
        ? .accepted : .rejected("Wrong code")
    case "number":
      let kind = asked.answers["kind"].string ?? ""
      return text.lowercased().first == kind.first ? .accepted : .rejected("That is no \(kind)")
    default:
      return text == "root" ? .rejected("That name is taken") : .accepted
    }
  }

  /// The values count from 1 at every postcode, so a stale answer would look valid.
  @Sendable package func choices(_ lookup: ChoiceLookup) throws -> [ChoiceLookup.Choice] {
    let postcode = lookup.answers["postcode"].string ?? ""
    try note(lookup.fieldID + " at " + postcode)
    let streets = state.withLock { $0.streets[postcode] } ?? []
    return streets.enumerated().map { ChoiceLookup.Choice(FormValue($0 + 1), label: $1) }
  }

  private func note(_ request: String) throws {
    try state.withLock { state in
      state.asked.append(request)
      if state.isDown { throw Outage() }
    }
  }
}

package let postcodeField = "{`id`: `postcode`, `type`: `text`, `label`: `Postcode`}"
package let addressField =
  "{`id`: `address`, `type`: `choice`, `label`: `Address`, `choicesFromHost`: {`reads`: [`postcode`]}}"

/// A postcode, an address at it, and a name.
package func addressForm(onOnePage: Bool = false) throws -> FormDefinition {
  let between = onOnePage ? ", " : "]}, {`id`: `which`, `fields`: ["
  return try form(
    steps: """
      {`id`: `where`, `fields`: [\(postcodeField)\(between)\(addressField)]},
      {`id`: `who`, `fields`: [{`id`: `name`, `type`: `text`, `label`: `Name`}]}
      """)
}

package func codeForm() throws -> FormDefinition {
  try form(
    fields: """
      {`id`: `phone`, `type`: `text`}, {`id`: `code`, `type`: `text`, `verify`: {`reads`: [`phone`], `once`: true}},
      {`id`: `user`, `type`: `text`, `verify`: true}
      """)
}
