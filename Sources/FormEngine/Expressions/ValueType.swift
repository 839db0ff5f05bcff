/// The type of an expression.
package indirect enum ValueType: Equatable, Sendable, CustomStringConvertible {
  case boolean, number, text, date, time, datetime, file, location
  /// A choice from a list that mixes kinds of value, or that the host supplies.
  case mixed
  case list(ValueType)
  /// An item as the repeat with this id leaves it. After an `each` step, that is the step's id.
  case item(String)
  /// A use of a block, by its path of ids. It has no value but those of its fields.
  case block(String)
  /// Fits anywhere: an element of `[]`, or an expression whose fault is already reported.
  case unconstrained

  init(of value: Value) {
    switch value {
    case .boolean: self = .boolean
    case .number: self = .number
    case .text: self = .text
    default: self = .mixed
    }
  }

  /// The type of a set of choices or constants.
  init(common values: some Sequence<Value>) {
    let types = values.map(ValueType.init(of:))
    if let first = types.first, types.allSatisfy({ $0 == first }) {
      self = first
    } else {
      self = .mixed
    }
  }

  package var element: ValueType? {
    switch self {
    case .list(let element): element
    case .unconstrained: self
    default: nil
    }
  }

  /// The id in the type of an item, or of a list of items.
  package var itemID: String? { if case .item(let id) = element ?? self { id } else { nil } }

  var isChoosable: Bool { [.boolean, .number, .text, .mixed, .unconstrained].contains(self) }
  var isOrdered: Bool { [.number, .date, .time, .datetime, .text, .unconstrained].contains(self) }

  /// What can be read of a file or a location.
  package var parts: KeyValuePairs<String, ValueType> {
    switch self {
    case .file: ["name": .text, "size": .number, "type": .text, "sha256": .text]
    case .location: ["latitude": .number, "longitude": .number, "altitude": .number, "accuracy": .number]
    default: [:]
    }
  }

  /// The type that holds values of both, if they can be compared.
  func unified(with other: ValueType) -> ValueType? {
    switch (self, other) {
    case (.unconstrained, let type), (let type, .unconstrained): type
    case (.list(let a), .list(let b)): a.unified(with: b).map(ValueType.list)
    case (.mixed, let type), (let type, .mixed): type.isChoosable ? .mixed : nil
    default: self == other ? self : nil
    }
  }

  package var description: String {
    switch self {
    case .boolean: "true or false"
    case .number: "a number"
    case .text: "a text"
    case .date: "a date"
    case .time: "a time"
    case .datetime: "a date and time"
    case .file: "a file"
    case .location: "a location"
    case .mixed: "a choice of mixed kinds"
    case .list(.unconstrained): "a list"
    case .list(let element): "a list (each \(element))"
    case .item(let id): "an item of '\(id)'"
    case .block(let path): "the block '\(path)'"
    case .unconstrained: "a value"
    }
  }
}
