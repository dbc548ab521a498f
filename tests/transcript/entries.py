"""Lists all that happened in a chat, in order, and writes that as plain text."""

from dataclasses import dataclass
from difflib import ndiff
from textwrap import indent


@dataclass(frozen=True)
class Entry:
    number: int
    kind: str
    """It is "new", "edited", "deleted", "typed" or "tap"."""
    at: float
    marks: list[str]
    """What the phone does, or who acted."""
    message: object = None
    """The message as it then stood."""
    changes: tuple[str, ...] = ()
    """An edit's lines and rows of buttons, each after "+ " or "- "."""

    @property
    def time(self):
        return "{}:{:02}".format(*divmod(int(self.at), 60))


def entries(game, chat):
    found, versions = [], {}
    presses = [press for press in game.presses if press.chat is chat]
    for position, (what, message) in enumerate([*chat.log, (None, None)]):
        for press in sorted(
            (each for each in presses if each.position == position), key=lambda each: each.at
        ):
            found.append(Entry(len(found) + 1, "tap", press.at, _tap_marks(press)))
        if message is None or not (message.text or message.photo):
            continue
        kind = what or ("new" if message.from_bot else "typed")
        lines = repr(message).splitlines()
        changes = tuple(line for line in ndiff(versions.get(message.id, lines), lines) if line[0] in "+-")
        versions[message.id] = lines
        found.append(
            Entry(len(found) + 1, kind, message.changed_at, _marks(game, kind, message), message, changes)
        )
    return found


def _marks(game, kind, message):
    if kind == "typed":
        reply, reaction = message.reply_to, message.chat.by_id[message.id].reaction
        marks = [reply and f"replies to #{reply.id}", reaction and f"the bot reacts with {reaction}"]
        return [message.sender["first_name"], *filter(None, marks)]
    if kind != "new":
        return []
    mentioned = (f"@{game.telegram.people[user].name}" for user in dict.fromkeys(message.alerted))
    return ["🔕 silent" if message.silent else "🔔 sound", *mentioned]


def _tap_marks(press):
    answer = press.answer
    told = [f"{'alert' if answer.alert else 'toast'}: {answer.text}"] if answer.text else []
    return [f"{press.name} [{press.label}]", *told, *(["opens a link"] if answer.url else [])]


def as_text(found):
    return "\n".join(map(_entry_text, found)) + "\n"


def _entry_text(entry):
    what = f"{entry.kind} #{entry.message.id}" if entry.message else entry.kind
    head = f"{entry.number}. {entry.time} " + " · ".join(
        [what.upper() if entry.kind == "new" else what, *entry.marks]
    )
    if entry.kind in ("new", "typed"):
        return f"\n{head}\n{indent(repr(entry.message), '    ')}\n"
    return "\n".join([head, *(f"      {line}" for line in entry.changes)])
