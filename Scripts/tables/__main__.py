"""Writes Sources/FormEngine/Support/Generated from public reference data."""

from Scripts.tables import conventions, countries, date_words, letters, money, phones

for module in (conventions, countries, date_words, letters, money, phones):
    module.write()
