"""Slips in `.env` that would silently leave a setting unset. The file may serve other programs too."""

import re
from collections.abc import Iterator, Set
from difflib import get_close_matches
from pathlib import Path

from dotenv.parser import parse_stream

ENV_FILE = Path(".env")
ENCODING = "utf-8-sig"

_BOT_TOKEN = re.compile(r"\d{6,}:[\w-]{30,}", re.ASCII)


def slips(known: Set[str], given: Set[str]) -> Iterator[str]:
    """`given` are those of the `known` names that have a value. No value is ever quoted."""
    if not ENV_FILE.is_file():
        return
    with ENV_FILE.open(encoding=ENCODING) as file:
        lines = list(parse_stream(file))
    for line in lines:
        text, first = line.original
        blank_lines = text.removesuffix(text.lstrip()).count("\n")
        where = f".env, line {first + blank_lines}"
        if line.error or (line.key and line.value is None):
            yield f"{where}: write NAME=VALUE, such as BOT_TOKEN=123456:ABC"
        elif line.key and line.value and line.key.upper() not in known:
            token = _BOT_TOKEN.fullmatch(line.value.strip())
            meant = ["BOT_TOKEN"] if token else get_close_matches(line.key.upper(), known, n=1, cutoff=0.85)
            if meant and meant[0] not in given:
                yield f"{where}: there is no setting {line.key}. Did you mean {meant[0]}?"
