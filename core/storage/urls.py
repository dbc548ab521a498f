"""Reads a database URL, which names either a SQLite file or a PostgreSQL database."""

from pathlib import Path

from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError


def check_url(url: str) -> str:
    """Returns the URL, or raises `ValueError` with advice on how to write it."""
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        parsed = None
    if parsed and "@" in (parsed.host or ""):
        raise ValueError("write an @ in the password as %40")
    in_a_file = parsed and parsed.drivername == "sqlite" and parsed.database not in (None, "", ":memory:")
    if not (in_a_file or (parsed and parsed.drivername in ("postgresql", "postgres"))):
        raise ValueError("write sqlite:///PATH or postgresql://USER:PASSWORD@HOST/DATABASE")
    return url


def sqlite_file(url: str) -> Path | None:
    """Returns the file that the URL names, or None for PostgreSQL."""
    parsed = make_url(url)
    return Path(str(parsed.database)).expanduser() if parsed.drivername == "sqlite" else None


def location_of(url: str) -> str:
    """Says where the data is kept, without the password."""
    return str(sqlite_file(url) or make_url(url).set(query={}))
