"""Finds mistakes in `.env` and the environment that would silently leave a setting unset or wrong.

The file may serve other programs too. No message quotes a value.
"""

import io
import os
import re
import sys
from collections.abc import Iterator, Set
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from dotenv.parser import parse_stream

ENV_FILE = Path(".env")
ENCODING = "utf-8-sig"
COMPOSE_FILE_VARIABLE = "NOTTINGHAM_COMPOSE_ENV_FILE"
"""Compose passes on only the names that it knows, so its `.env` is mounted here to be checked."""

_READ_BY_OTHERS = re.compile(
    r"DOMAIN|POSTGRES_PASSWORD|(PUBLIC|PRIVATE)_IP|UPSTREAM(_PORT)?|COMPOSE_\w+|PG[A-Z]+|TZ"
)
_RECOGNISABLE_VALUES = {
    "BOT_TOKEN": re.compile(r"\d{6,}:[\w-]{30,}", re.ASCII),
    "ALLOWED_GROUPS": re.compile(r"-\d{6,}([,\s]+-\d+)*[,\s]*"),
    "DATABASE_URL": re.compile(r"(sqlite|postgres|postgresql)://.+"),
    "STUN_URL": re.compile(r"stuns?:.+"),
    "TURN_URL": re.compile(r"turns?:.+"),
}
_GROUP_LIST = re.compile(r"(?=.*(ALLOW|WHITE|PERMIT))(?=.*(CHAT|GROUP)).*")
_CLOSE, _SIMILAR = 0.85, 0.6


class Mistake(NamedTuple):
    text: str
    fatal: bool
    """False if the server will do what was meant anyway, or if the name may be another program's."""


class EnvLine(NamedTuple):
    number: int
    name: str
    """Empty for a line that is not NAME=VALUE."""
    value: str


def read_lines(file: Path) -> list[EnvLine]:
    lines = []
    for binding in parse_stream(io.StringIO(file.read_text(ENCODING) if file.is_file() else "")):
        text, first = binding.original
        number = first + text.removesuffix(text.lstrip()).count("\n")
        if binding.error or (binding.key and binding.value is None):
            lines.append(EnvLine(number, "", ""))
        elif binding.key:
            lines.append(EnvLine(number, binding.key, (binding.value or "").strip()))
    return lines


def mistakes(known: Set[str]) -> Iterator[Mistake]:
    environment = {name.upper(): value.strip() for name, value in os.environ.items() if value.strip()}
    lines = read_lines(ENV_FILE)
    given = known & (environment.keys() | {line.name.upper() for line in lines if line.value})
    yield from _in_file(".env", lines, known, given)
    for number, name, value in lines:
        if (
            name.upper() in known
            and value
            and "${" not in value
            and environment.get(name.upper(), value) != value
        ):
            text = f"{name} is also set in the environment, whose value is used. Remove one of the two."
            yield Mistake(f".env, line {number}: {text}", fatal=False)
    if compose_file := os.environ.get(COMPOSE_FILE_VARIABLE):
        yield from _in_compose_file(Path(compose_file), known, given)
    # systemd passes its file this way. Most of the environment is other programs', so the match is strict.
    for name in sorted(environment.keys() - known):
        if not name.startswith("NOTTINGHAM_") and any(f"_{ours}_" in f"_{name}_" for ours in known):
            continue  # Such as MY_DATABASE_URL.
        if (meant := _meant_by_name(name, environment[name], known)) and meant not in given:
            yield Mistake(f"The environment: there is no setting {name}. Did you mean {meant}?", fatal=True)


def _in_file(file: str, lines: list[EnvLine], known: Set[str], given: Set[str]) -> Iterator[Mistake]:
    used_in_values = set(re.findall(r"\$\{?(\w+)", " ".join(line.value for line in lines)))
    earlier: dict[str, EnvLine] = {}
    for line in lines:
        where, name = f"{file}, line {line.number}", line.name.upper()
        if not name:
            yield Mistake(f"{where}: write NAME=VALUE, such as PORT=8080", fatal=True)
        elif name in known or _READ_BY_OTHERS.fullmatch(name):
            first = earlier.setdefault(name, line)
            if first is not line:
                text = f"{where}: {name} is also set on line {first.number}. Keep one of the two lines."
                if name == "ALLOWED_GROUPS":
                    text += " Write several groups on it, with commas between."
                yield Mistake(text, fatal=bool(first.value) and first.value != line.value)
                earlier[name] = line
        elif line.name not in used_in_values:
            yield _unknown(where, line, known, given)


def _unknown(where: str, line: EnvLine, known: Set[str], given: Set[str]) -> Mistake:
    name = line.name.upper()
    # A pasted secret that ends in = reads as a name.
    plain = (
        len(name) <= 30 and not re.search(r"\d\w*\d", name) and (line.name.isupper() or line.name.islower())
    )
    cause = f"{where}: there is no setting {line.name if plain else 'of that name'}."
    by_value = (meant for meant, shape in _RECOGNISABLE_VALUES.items() if shape.fullmatch(line.value))
    if meant := _meant_by_name(name, line.value, known) or next(by_value, None):
        return Mistake(f"{cause} Did you mean {meant}?", fatal=bool(line.value) and meant not in given)
    if similar := get_close_matches(name, known, n=1, cutoff=_SIMILAR):
        return Mistake(f"{cause} It is ignored. Did you mean {similar[0]}?", fatal=False)
    return Mistake(
        f"{cause} It is ignored. Remove it, or find the right name in docs/hosting.md.", fatal=False
    )


def _meant_by_name(name: str, value: str, known: Set[str]) -> str | None:
    if _GROUP_LIST.fullmatch(name) and (name.startswith("ALLOW") or re.match(r"\W*\d+(,|\s|\]|$)", value)):
        return "ALLOWED_GROUPS"
    close = get_close_matches(name.removeprefix("NOTTINGHAM_"), known, n=1, cutoff=_CLOSE)
    # One letter makes another word of a name as short as PORT or SHARE.
    return close[0] if close and len(close[0]) > len("SHARE") else None


def _in_compose_file(file: Path, known: Set[str], given: Set[str]) -> Iterator[Mistake]:
    try:
        lines = read_lines(file)
    except PermissionError:
        if sys.platform == "win32":
            raise
        advice = f"Run `chgrp {os.getgid()} .env && chmod g+r .env` there."
        yield Mistake(f"deploy/.env: the container cannot read it to check its names. {advice}", fatal=False)
        return
    yield from _in_file("deploy/.env", lines, known, given)
    for number, name, value in lines:
        where = f"deploy/.env, line {number}"
        if value and name.upper() in known and not name.isupper():
            yield Mistake(
                f"{where}: Compose ignores {name}. Write {name.upper()}.", fatal=name.upper() not in given
            )
        elif value and name in known and "$" not in value and os.environ.get(name, "").strip() != value:
            advice = "Run `docker compose up -d`, or set it in compose.yaml if that does not pass it on."
            yield Mistake(f"{where}: this {name} has not reached the server. {advice}", fatal=False)
