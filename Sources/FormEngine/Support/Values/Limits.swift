/// The sizes past which input is refused. `docs/format.md` lists them.
package enum Limits {
  package static let formBytes = 32 << 20
  package static let answersBytes = 8 << 20
  package static let draftBytes = 64 << 20
  package static let nesting = 64
  package static let items = 10_000
  /// The items of repeats inside repeats, in one set of answers.
  package static let innerItems = 100_000
  package static let groupDepth = 8
  /// A form's fields, once its blocks are expanded.
  package static let fields = 1_000_000
  /// A file's size, unless its field says otherwise.
  package static let usualFileBytes = 10 << 20
  package static let typedDigits = 28
  package static let textLength = 10_000
  package static let multilineLength = 100_000
  /// How many unknown keys in one set of answers get a suggestion, since finding one takes time.
  static let suggestions = 20
  static let storedDigits = 38
  static let storedDecimals = 100
  static let workingDigits = 200
  static let computedTextBytes = 1 << 20
  static let patternSteps = 10_000
  static let patternRepeat = 1_000
}
