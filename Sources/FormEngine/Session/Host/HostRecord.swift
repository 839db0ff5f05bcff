/// What the host has told a session and should not be asked again: the choices that it looked up, and the `once`
/// answers that it accepted.
///
/// A draft is never trusted, so it holds none of this. To resume in another process, keep the record where no client can
/// read or write it, and pass it back in the context:
///
/// ```swift
/// let stored = (draft: session.draft(), record: session.hostRecord.document)
/// context.hostRecord = HostRecord(document: stored.record)
/// let resumed = try FormSession(form, context: context, draft: stored.draft)
/// ```
public struct HostRecord: Sendable {
  var lookedUp: LookedUpChoices?
  /// By path, the digest of the last `once` answer to be accepted.
  var spent: [String: String] = [:]

  package init() {}

  init(lookedUp: LookedUpChoices? = nil, spent: [String: String]) {
    self.lookedUp = lookedUp
    self.spent = spent
  }

  /// Takes back a stored ``document``. Whatever is damaged is left out, and the host is then asked about it again.
  public init(document: FormValue) {
    for member in document["accepted"].members ?? [] { spent[member.key] = member.value.string }
    guard let fields = document["choices"].members else { return }
    var lists: [String: [String: ChoiceList]] = [:]
    for field in fields {
      for lookup in field.value.members ?? [] {
        guard let choices = lookup.value.list?.map(ChoiceLookup.Choice.init(document:)) else { continue }
        lists[field.key, default: [:]][lookup.key] = ChoiceList(supplied: choices)
      }
    }
    lookedUp = LookedUpChoices(lists)
  }

  /// The record with the `once` answers that another has accepted, as when two requests have raced.
  public func addingAcceptances(of other: HostRecord) -> HostRecord {
    HostRecord(lookedUp: lookedUp, spent: spent.merging(other.spent) { $1 })
  }

  /// The record as an object to store. It is blank if there is nothing to keep.
  public var document: FormValue {
    let choices = lookedUp?.lists.mapValues { FormValue($0.mapValues(\.document)) } ?? [:]
    guard !choices.isEmpty || !spent.isEmpty else { return .blank }
    return ["choices": FormValue(choices), "accepted": FormValue(spent.mapValues { FormValue($0) })]
  }
}

extension HostRecord: CustomReflectable {
  /// A mirror that shows no choices, since they may give an answer away.
  public var customMirror: Mirror { Mirror(self, children: []) }
}

extension ChoiceList {
  var document: FormValue {
    let choices = choices.map { choice in
      FormValue(members: [
        "value": choice.value.written, "label": choice.label?.plain.map { FormValue($0) },
        "help": choice.help?.plain.map { FormValue($0) },
      ])
    }
    return FormValue(choices)
  }
}

extension ChoiceLookup.Choice {
  /// Reads a choice as a form file has it.
  package init(document: FormValue) {
    self.init(document.member("value") ?? document, label: document["label"].string, help: document["help"].string)
  }
}

extension FormSession {
  /// What the host has said of the answers on the route.
  public var hostRecord: HostRecord {
    guard let lookedUp = scope.lookedUp else { return HostRecord(spent: ledger.spent) }
    var lists: [String: [String: ChoiceList]] = [:]
    for lookup in navigator.lookupsOnRoute.map(\.lookup) + navigator.lookupsOfPage.map(\.lookup) {
      if let list = lookedUp[lookup] { lists[lookup.fieldID, default: [:]][lookup.digest] = list }
    }
    return HostRecord(lookedUp: LookedUpChoices(lists), spent: ledger.spent)
  }
}
