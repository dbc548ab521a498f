"""Reads from and writes to the operator's terminal, on Linux, macOS and Windows."""

import io
import re
import sys

import segno
import typer

PASTE_SECONDS = 0.3
"""A line break that more text follows within this time is part of a paste, and not the Enter key."""

_ANSWERS = {"y": True, "yes": True, "д": True, "да": True, "n": False, "no": False, "н": False, "нет": False}
_ERASED = re.compile(r"(?:^|[^\b\x7f])[\b\x7f]")


def write_utf8() -> None:
    """Redirected output on Windows is in a code page, which lacks most of the letters of a path."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def print_qr_code(url: str) -> None:
    """Sets both colours, since many cameras cannot read the code that a light theme would invert."""
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, border=2, compact=True)
    for line in drawing.getvalue().splitlines():
        typer.secho(line, fg="bright_white", bg="black")


def ask_secret(question: str) -> str:
    """Reads an answer without showing it. At a terminal that is a whole paste, and otherwise one line."""
    if sys.stdin.isatty():
        text = _read_paste(question)
    else:
        typer.echo(question, nl=False)
        text = read_line()
    typer.echo()
    while _ERASED.search(text):
        text = _ERASED.sub("", text)
    return text


def ask_yes_or_no(question: str) -> bool:
    """The default is no. Where input is piped, it skips the rest of a pasted message, blank lines too."""
    prompt, in_a_paste = f"{question} [y/N] ", False
    typer.echo(prompt, nl=False)
    while line := read_line(required=False):
        answer = line.strip().lower()
        if answer in _ANSWERS or not (answer or in_a_paste):
            return _ANSWERS.get(answer, False)
        if sys.stdin.isatty():
            typer.echo(f"Answer y or n. {prompt}", nl=False)
        else:
            in_a_paste = bool(answer)
    typer.echo()
    return False


def read_line(required: bool = True) -> str:
    line = sys.stdin.buffer.readline()
    if required and not line:
        raise EOFError
    return line.decode(errors="replace")


if sys.platform == "win32":
    import msvcrt
    import time

    def _read_paste(question: str) -> str:
        typer.echo(question, nl=False)
        text = ""
        while True:
            text += (key := msvcrt.getwch())
            if key == "\x03":
                raise KeyboardInterrupt
            if key in "\r\n" and not msvcrt.kbhit():
                time.sleep(PASTE_SECONDS)
                if not msvcrt.kbhit():
                    return text

else:
    import os
    import select
    import termios
    import tty

    def _read_paste(question: str) -> str:
        terminal, data = sys.stdin.fileno(), b""
        usual = termios.tcgetattr(terminal)
        tty.setcbreak(terminal, termios.TCSANOW)
        try:
            typer.echo(question, nl=False)
            while not data.endswith((b"\r", b"\n")) or select.select([terminal], [], [], PASTE_SECONDS)[0]:
                if (more := os.read(terminal, 4096)) in (b"", b"\x04"):
                    raise EOFError
                data += more
        finally:
            termios.tcsetattr(terminal, termios.TCSAFLUSH, usual)
        return data.decode(errors="replace")
