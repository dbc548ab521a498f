"""Changes settings in a `.env` file, and keeps everything else in it as it is."""

import codecs
import getpass
import io
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from dotenv.parser import parse_stream

from webapp.config.env_file import ENCODING


def write_settings(file: Path, values: Mapping[str, str]) -> None:
    """Replaces the file in one step, with one that only its owner can read. No value may need quotes."""
    file = file.resolve()
    before = file.read_bytes() if file.exists() else b""
    encoding = ENCODING if before.startswith(codecs.BOM_UTF8) else "utf-8"
    with TemporaryDirectory(prefix=".env-", dir=file.parent) as folder:
        new = Path(folder, file.name)
        new.touch(mode=0o600)
        if sys.platform == "win32":
            only_the_owner = ("/inheritance:r", "/grant:r", f"{getpass.getuser()}:F")
            subprocess.run(("icacls", new, *only_the_owner), check=True, capture_output=True)
        new.write_bytes(_with_values(before.decode(encoding), values).encode(encoding))
        new.replace(file)


def _with_values(text: str, values: Mapping[str, str]) -> str:
    """Puts each value on the first line that sets its name, and drops the other lines that do."""
    newline = "\r\n" if "\r\n" in text else "\n"
    unwritten, result = dict(values), ""
    for binding in parse_stream(io.StringIO(text, newline="")):
        written, name = binding.original.string, (binding.key or "").upper()
        if name not in values:
            result += written
            continue
        result += written.removesuffix(written.lstrip())
        if name in unwritten:
            export = "export " if written.lstrip().startswith("export ") else ""
            result += f"{export}{name}={unwritten.pop(name)}{newline}"
    if result and not result.endswith("\n"):
        result += newline
    return result + "".join(f"{name}={value}{newline}" for name, value in unwritten.items())
