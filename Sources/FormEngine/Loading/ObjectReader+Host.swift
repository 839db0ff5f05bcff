/// The keys that have the host asked about a question.
extension ObjectReader {
  /// - Parameter replacement: What the host has put in place of the field's own `verify`.
  func verification(replacedBy replacement: FormValue?) -> VerificationRule? {
    guard let source = replacement ?? self["verify"], source != false else { return nil }
    guard let object = ObjectReader(source == true ? [:] : source, "true or a verification", names: names) else {
      return nil
    }
    object.allow(["reads", "once"])
    return VerificationRule(reads: object.hostReads(), isOnce: object.flag("once") ?? false)
  }

  func hostChoices(from source: FormValue, fieldID: String) -> HostChoices? {
    guard let object = ObjectReader(source, "a look-up", names: names) else { return nil }
    object.allow(["reads"])
    return HostChoices(fieldID: fieldID, reads: object.hostReads())
  }

  private func hostReads() -> HostReads {
    var result = HostReads()
    for name in identifiers("reads").uniqued() {
      let path = name.isIdentifier ? names.path(of: name) : name
      guard let read = names.readForHost(path, at: location(of: "reads")) else { continue }
      result.bindings.merge(read.bindings) { $1 }
      result.reads.append(HostReads.Read(name: name, path: path, secrecy: read.secrecy))
    }
    return result
  }
}
