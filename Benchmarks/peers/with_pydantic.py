"""Checks JSON Lines against the 30-question form's bounds with pydantic. It does no routing."""

import sys
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, create_model


def main() -> None:
    fields: dict[str, Any] = {}
    for first in range(0, 30, 3):
        fields[f"q{first}"] = Literal["yes", "no"]
        fields[f"q{first + 1}"] = Annotated[int, Field(ge=0, le=120)]
        fields[f"q{first + 2}"] = (Annotated[str | None, Field(min_length=2, max_length=50)], None)
    row = create_model("Row", __config__=ConfigDict(extra="forbid"), **fields)
    # The compiled core is called directly, which is pydantic at its fastest.
    checked = map(row.__pydantic_validator__.validate_json, sys.stdin.buffer)
    sys.stdout.buffer.writelines(text + b"\n" for text in map(row.__pydantic_serializer__.to_json, checked))


if __name__ == "__main__":
    main()
