"""Spells tables as Swift. Each is a string literal, which costs nothing until it is read."""

import pathlib
import textwrap

FOLDER = pathlib.Path(__file__).parents[2] / "Sources" / "FormEngine" / "Support" / "Generated"
HEADER = "// swift-format-ignore-file\n// Written by Scripts/tables (make tables). Do not edit.\n"


def literal(lines: list[str]) -> str:
    escaped = ("".join(c if c.isprintable() else f"\\u{{{ord(c):X}}}" for c in line) for line in lines)
    return '"""\n' + "".join(f"      {line}\n" for line in escaped) + '      """'


def constant(name: str, about: str, lines: list[str]) -> str:
    return f"  /// {about}\n  static var {name}: String {{\n    {literal(lines)}\n  }}\n"


def wrapped(words: list[str]) -> list[str]:
    return textwrap.wrap(" ".join(words), 110, break_on_hyphens=False)


def by_language(name: str, about: str, tables: dict[str, list[str]]) -> str:
    cases = "".join(f'    case "{tag}": {literal(lines)}\n' for tag, lines in tables.items())
    return (
        f"  /// {about}\n  static func {name}(in language: String) -> String? {{\n"
        f"    switch language {{\n{cases}    default: nil\n    }}\n  }}\n"
    )


def write_file(subject: str, *members: str) -> None:
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / f"Tables+{subject}.swift").write_text(f"{HEADER}\nextension Tables {{\n" + "\n".join(members) + "}\n")
