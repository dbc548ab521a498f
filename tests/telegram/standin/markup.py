"""Telegram's HTML, and what Telegram makes tappable in plain text."""

import re
from dataclasses import dataclass, field

from . import links
from .errors import Violation

TAGS = {
    **dict.fromkeys(("b", "strong"), "bold"),
    **dict.fromkeys(("i", "em"), "italic"),
    **dict.fromkeys(("u", "ins"), "underline"),
    **dict.fromkeys(("s", "strike", "del"), "strikethrough"),
    **dict.fromkeys(("span", "tg-spoiler"), "spoiler"),
    "a": "text_link",
    "code": "code",
    "pre": "pre",
    "blockquote": "blockquote",
    "tg-emoji": "custom_emoji",
    "tg-time": "date_time",
}
VERBATIM = {"code", "pre"}
# Telegram looks for no mention, command or link inside these.
OPAQUE = VERBATIM | {"text_link", "custom_emoji", "date_time"}
MAX_ENTITIES = 100
NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}

ESCAPE = re.compile(r"&(?:(lt|gt|amp|quot)(?![a-zA-Z])|#(\d{1,7})|#x([0-9a-fA-F]{1,6}));?")
ATTRIBUTE = re.compile(r"""\s+([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([A-Za-z0-9.-]+)))?""")
TAG_NAME = re.compile(r"<(/?)([^\s>]*)")
TAG_REST = re.compile(rf"(?:{ATTRIBUTE.pattern})*\s*>")
TAPPABLE = re.compile(
    r"(?P<email>[\w.+-]{1,64}@(?:[a-z0-9-]+\.)+[a-z]{2,}\b)"
    r"|(?P<url>\b(?:https?|tg)://[^\s<>]*[^\s<>.,:;!?)]"
    r"|\b(?:[\w-]+\.)+(?:com|org|net|info|io|me|app|dev|gg|co|tv|ly|xyz|ru|ua|de|uk|рф)\b(?:/\S*)?)"
    r"|(?P<mention>(?<!\w)@[a-z0-9_]{4,32}(?!\w))"
    r"|(?P<bot_command>(?<![\w/<>])/[a-z0-9_]{1,64}(?:@[a-z0-9_]{3,32})?(?![\w/<>]))"
    r"|(?P<hashtag>(?<!\w)#\w*[^\W\d]\w*)",
    re.IGNORECASE,
)


def units(text):
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


@dataclass(frozen=True)
class Span:
    kind: str
    start: int
    end: int
    details: dict = field(default_factory=dict)


@dataclass(frozen=True)
class Text:
    plain: str
    spans: tuple[Span, ...] = ()

    @classmethod
    def trimmed(cls, plain, spans=()):
        lead, plain = len(plain) - len(plain.lstrip()), plain.strip()
        moved = (
            Span(s.kind, max(s.start - lead, 0), min(s.end - lead, len(plain)), s.details) for s in spans
        )
        return cls(plain, tuple(span for span in moved if span.start < span.end))

    def detected(self):
        opaque = [span for span in self.spans if span.kind in OPAQUE]
        return [
            Span(found.lastgroup, *found.span())
            for found in TAPPABLE.finditer(self.plain)
            if not any(span.start < found.end() and found.start() < span.end for span in opaque)
        ]

    def entities(self):
        return [
            {
                "type": s.kind,
                "offset": units(self.plain[: s.start]),
                "length": units(self.plain[s.start : s.end]),
            }
            | s.details
            for s in sorted([*self.spans, *self.detected()], key=lambda s: (s.start, -s.end))
        ]


def read(source, parse_mode, telegram):
    if parse_mode is None:
        return Text.trimmed(source)
    if parse_mode.lower() != "html":
        raise Violation("unsupported parse_mode")
    text = _Parser(source, telegram).parse()
    if len(text.spans) > MAX_ENTITIES:
        telegram.blame(
            f"Telegram drops formatting after {MAX_ENTITIES} entities; this text has {len(text.spans)}"
        )
    return text


def _unescape(source):
    def character(found):
        name, decimal, hexadecimal = found.groups()
        if name:
            return NAMED[name]
        code = int(decimal) if decimal else int(hexadecimal, 16)
        return chr(code) if 0 < code < 0x10FFFF else found[0]

    return ESCAPE.sub(character, source)


class _Parser:
    """Refuses what Telegram refuses, and blames the bot for what Telegram would show wrongly."""

    def __init__(self, source, telegram):
        self.source, self.telegram = source, telegram
        self.at = 0
        self.plain = ""
        self.open = []
        self.spans = []

    def parse(self):
        while tag := TAG_NAME.search(self.source, self.at):
            self.take_text(tag.start())
            rest = TAG_REST.match(self.source, tag.end())
            (self.end_tag if tag[1] else self.start_tag)(tag[2].lower(), rest)
            self.at = rest.end()
        self.take_text(len(self.source))
        if self.open:
            name = self.open[-1][0]
            raise Violation(f"can't parse entities: Can't find end tag corresponding to start tag \"{name}\"")
        return Text.trimmed(self.plain, self.spans)

    def fail(self, problem, detail=""):
        offset = len(self.source[: self.at].encode())
        raise Violation(f"can't parse entities: {problem} at byte offset {offset}{detail}")

    def take_text(self, end):
        chunk, self.at = self.source[self.at : end], end
        if "&" in ESCAPE.sub("", chunk):
            self.telegram.blame(f"an unescaped & or an entity Telegram does not know in {chunk!r}")
        self.plain += _unescape(chunk)

    def start_tag(self, name, rest):
        if name not in TAGS:
            self.fail(f'Unsupported start tag "{name}"')
        if not rest:
            self.fail("Unclosed start tag")
        attributes = {key: _unescape("".join(value)) for key, *value in ATTRIBUTE.findall(rest[0])}
        if name == "span" and attributes.get("class") != "tg-spoiler":
            self.fail('Tag "span" must have class "tg-spoiler"')
        for outer, *_ in self.open:
            lost = outer in VERBATIM or (outer == name and name in ("a", "blockquote"))
            if lost and (outer, name) != ("pre", "code"):
                self.telegram.blame(f"<{name}> cannot be nested in <{outer}>")
        self.open.append((name, len(self.plain), attributes))

    def end_tag(self, name, rest):
        if not self.open:
            self.fail("Unexpected end tag")
        if not rest:
            self.fail("Unclosed end tag")
        expected, start, attributes = self.open.pop()
        if name not in (expected, ""):
            self.fail("Unmatched end tag", f', expected "</{expected}>", found "</{name}>"')
        kind = "expandable_blockquote" if "expandable" in attributes else TAGS[expected]
        self.spans.append(Span(kind, start, len(self.plain), self.details(expected, attributes)))

    def details(self, name, attributes):
        if name == "a":
            url = attributes.get("href", "")
            if links.is_valid(url):
                links.check_deep_link(url, self.telegram)
            else:
                self.telegram.blame(f"Telegram drops a link to {url!r}")
            return {"url": url}
        if name == "tg-time":
            unix, style = attributes.get("unix", ""), attributes.get("format", "")
            if not re.fullmatch(r"r|w?[dD]?[tT]?", style):
                raise Violation("can't parse entities: Invalid date format used")
            if not re.fullmatch(r"[1-9]\d{0,9}", unix):
                raise Violation("can't parse entities: Invalid unix time specified")
            return {"unix_time": int(unix), "date_time_format": style}
        return {}
