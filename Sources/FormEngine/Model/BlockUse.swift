/// One use of a block: what its fields have in common.
package final class BlockUse: Sendable {
  /// Its id, after those of the uses around it.
  package let path: String
  package let label: Template?
  let help: Template?
  package let when: Formula?

  init(path: String, label: Template?, help: Template?, when: Formula?) {
    self.path = path
    self.label = label
    self.help = help
    self.when = when
  }
}
