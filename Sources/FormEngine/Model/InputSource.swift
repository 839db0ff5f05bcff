/// An input's `from`: what a front end fills it with.
package enum InputSource: String, CaseIterable, Sendable {
  case now, uuid, random
}
