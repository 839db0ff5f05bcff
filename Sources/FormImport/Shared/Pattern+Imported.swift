import FormEngine

extension Pattern {
  /// A regular expression of Java's or JavaScript's, which spell a character by its code as `\u00e9`.
  init(imported source: String) throws(Untranslatable) {
    let pieces = source.split(separator: "\\u", omittingEmptySubsequences: false)
    let ours = pieces.dropFirst().reduce(String(pieces[0])) { $0 + "\\x{\($1.prefix(4))}" + $1.dropFirst(4) }
    do { try self.init(ours) } catch {
      throw Untranslatable("has a regular expression that cannot carry over (\(error.message))")
    }
  }
}
