import FormEngine

extension Pattern {
  /// A regular expression of Java's or JavaScript's, which spell a character by its code as `\u00e9`.
  init(imported source: String) throws(Untranslatable) {
    var ours = ""
    var rest = source[...]
    while let character = rest.popFirst() {
      ours.append(character)
      guard character == "\\", let escaped = rest.popFirst() else { continue }
      if escaped == "u" {
        ours += "x{\(rest.prefix(4))}"
        rest = rest.dropFirst(4)
      } else {
        ours.append(escaped)
      }
    }
    do { try self.init(ours) } catch {
      throw Untranslatable("has a regular expression that cannot carry over (\(error.message))")
    }
  }
}
