/// Every field type that a form can name.
package enum FieldKinds {
  package static let all: [any FieldKind.Type] = [
    TextField.self, MultilineField.self, SecretField.self, IntegerField.self, NumberField.self, MoneyField.self,
    BooleanField.self, DateField.self, TimeField.self, ChoiceField.self, MultichoiceField.self, CountryField.self,
    EmailField.self, PhoneField.self, URLField.self, IBANField.self, BICField.self, NoteField.self, FileField.self,
    DateTimeField.self, MonthField.self, LocationField.self, RankingField.self, PathField.self,
  ]

  private static let byName = Dictionary(uniqueKeysWithValues: all.map { ($0.type.rawValue, $0) })

  package static func named(_ name: String) -> (any FieldKind.Type)? { byName[name] }
}
