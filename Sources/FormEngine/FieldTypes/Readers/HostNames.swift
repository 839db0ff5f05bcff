/// The parts of e-mail and web addresses that name a machine.
extension String {
  /// The name as it was meant, where an input method has given full-width forms or its own full stop.
  var withPlainLabels: String {
    if isPrintableASCII { return self }
    let labels = unicodeScalars.split(omittingEmptySubsequences: false) { ".。．｡".unicodeScalars.contains($0) }
    return labels.map { String($0).asLabel }.joined(separator: ".")
  }

  /// In a label of another script, its own digits and the joiners inside it are part of the name.
  private var asLabel: String {
    let plain = narrowed
    return plain.isPrintableASCII ? plain : withoutUnseenEnds
  }

  /// - Parameter allowsUnderscore: Whether it may have one, as the name of a service may and that of a mail domain not.
  func isHostName(allowsUnderscore: Bool) -> Bool {
    unicodeScalars.split(separator: ".", omittingEmptySubsequences: false).allSatisfy { label in
      !label.isEmpty && label.first != "-" && label.last != "-" && label.count <= 63
        && label.allSatisfy { $0.isPartOfWord || $0 == "-" || $0 == "_" && allowsUnderscore }
    }
  }

  /// Whether it is a name under a top-level domain, as `example.org` is and `localhost` and `1.5` are not.
  var isDomain: Bool {
    let labels = pieces(between: ".")
    return labels.count > 1 && isHostName(allowsUnderscore: false) && !labels[labels.count - 1].isDigits
  }
}

extension Unicode.Scalar {
  /// A letter, mark or digit of any script, or one of the few signs that IDNA (RFC 5892) allows inside a word.
  var isPartOfWord: Bool {
    if isASCII { return UInt8(value).isLetter || UInt8(value).isDigit }
    switch properties.generalCategory {
    case .nonspacingMark, .spacingMark, .decimalNumber: return true
    default: return properties.isAlphabetic || isJoiner || "·͵׳״・་۽۾".unicodeScalars.contains(self)
    }
  }
}
