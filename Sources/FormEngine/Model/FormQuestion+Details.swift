extension FormQuestion {
  /// What a question holds. ``FormQuestion`` says what each property means.
  struct Details: Hashable, Sendable, Codable {
    let id: String
    let key: [String]
    let path: String
    let type: FieldType
    let label: String
    let help: String?
    let isRequired: Bool
    let isSensitive: Bool
    let isPending: Bool
    let value: FormValue?
    let hasOffer: Bool
    let options: [Option]
    let currency: String?
    let meta: FormValue?
    var entry = ""
    var allOptions: [Option] = []
    var selected: [FormValue] = []
    var minimum: FormValue?
    var maximum: FormValue?
    var minLength: Int?
    var maxLength: Int?
    var hint: String?
    var keyboard = Keyboard.text
    var isSecret = false
    var needsConfirmation = false
    var followsAnswers = false
    var appearance: Appearance?
    var autocomplete: String?
    var image: Image?
    var extensions: [String]?
    var maxBytes: Int?
    var valueText: String?
    var blocks: [Block]?
    var choosesItems: Bool?
    var hasChoicesFromHost: Bool?
  }
}

extension FormQuestion.Details {
  /// Keys that an earlier version did not write may be missing.
  init(from decoder: any Decoder) throws {
    let container = try decoder.container(keyedBy: CodingKeys.self)
    id = try container.decode(String.self, forKey: .id)
    key = try container.decode([String].self, forKey: .key)
    path = try container.decode(String.self, forKey: .path)
    type = try container.decode(FieldType.self, forKey: .type)
    label = try container.decode(String.self, forKey: .label)
    help = try container.decodeIfPresent(String.self, forKey: .help)
    isRequired = try container.decode(Bool.self, forKey: .isRequired)
    isSensitive = try container.decode(Bool.self, forKey: .isSensitive)
    isPending = try container.decode(Bool.self, forKey: .isPending)
    value = try container.decodeIfPresent(FormValue.self, forKey: .value)
    hasOffer = try container.decode(Bool.self, forKey: .hasOffer)
    options = try container.decode([FormQuestion.Option].self, forKey: .options)
    currency = try container.decodeIfPresent(String.self, forKey: .currency)
    meta = try container.decodeIfPresent(FormValue.self, forKey: .meta)
    entry = try container.decodeIfPresent(String.self, forKey: .entry) ?? ""
    allOptions = try container.decodeIfPresent([FormQuestion.Option].self, forKey: .allOptions) ?? options
    selected = try container.decodeIfPresent([FormValue].self, forKey: .selected) ?? []
    minimum = try container.decodeIfPresent(FormValue.self, forKey: .minimum)
    maximum = try container.decodeIfPresent(FormValue.self, forKey: .maximum)
    minLength = try container.decodeIfPresent(Int.self, forKey: .minLength)
    maxLength = try container.decodeIfPresent(Int.self, forKey: .maxLength)
    hint = try container.decodeIfPresent(String.self, forKey: .hint)
    keyboard = try container.decodeIfPresent(FormQuestion.Keyboard.self, forKey: .keyboard) ?? .text
    isSecret = try container.decodeIfPresent(Bool.self, forKey: .isSecret) ?? false
    needsConfirmation = try container.decodeIfPresent(Bool.self, forKey: .needsConfirmation) ?? false
    followsAnswers = try container.decodeIfPresent(Bool.self, forKey: .followsAnswers) ?? false
    appearance = try container.decodeIfPresent(FormQuestion.Appearance.self, forKey: .appearance)
    autocomplete = try container.decodeIfPresent(String.self, forKey: .autocomplete)
    image = try container.decodeIfPresent(FormQuestion.Image.self, forKey: .image)
    extensions = try container.decodeIfPresent([String].self, forKey: .extensions)
    maxBytes = try container.decodeIfPresent(Int.self, forKey: .maxBytes)
    valueText = try container.decodeIfPresent(String.self, forKey: .valueText)
    blocks = try container.decodeIfPresent([FormQuestion.Block].self, forKey: .blocks)
    choosesItems = try container.decodeIfPresent(Bool.self, forKey: .choosesItems)
    hasChoicesFromHost = try container.decodeIfPresent(Bool.self, forKey: .hasChoicesFromHost)
  }
}
