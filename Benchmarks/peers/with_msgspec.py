"""Checks JSON Lines against the 30-question form's bounds with msgspec. It does no routing."""

import sys
from typing import Annotated, Any, Literal

from msgspec import Meta, defstruct, json


def main() -> None:
    fields: list[Any] = []
    for first in range(0, 30, 3):
        fields.append((f"q{first}", Literal["yes", "no"]))
        fields.append((f"q{first + 1}", Annotated[int, Meta(ge=0, le=120)]))
        fields.append((f"q{first + 2}", Annotated[str, Meta(min_length=2, max_length=50)] | None, None))
    row = defstruct("Row", fields, kw_only=True, forbid_unknown_fields=True)
    checked = map(json.Decoder(row).decode, sys.stdin.buffer)
    sys.stdout.buffer.writelines(text + b"\n" for text in map(json.Encoder().encode, checked))


if __name__ == "__main__":
    main()
