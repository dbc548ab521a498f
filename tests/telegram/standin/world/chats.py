"""Chats as a person reads them."""

from copy import copy
from dataclasses import dataclass
from textwrap import indent

from ..errors import Refusal
from ..markup import Text
from ..waiting import PATIENCE, Signal, name_of
from .messages import Message, matches


@dataclass
class Counts:
    taps: int = 0
    messages: int = 0  # new ones from the bot
    edits: int = 0
    floods: int = 0  # answers with status 429

    def reset(self):
        self.taps = self.messages = self.edits = self.floods = 0


class Place:
    """A chat or one topic of it. Subclasses give `chat`, `title` and, for a topic, `topic_id`."""

    topic_id = None

    @property
    def messages(self):
        """The bot's messages as they now stand, oldest first."""
        here = (message for message in self.chat.by_id.values() if message.topic == self.topic_id)
        return [message for message in here if message.from_bot and not message.deleted]

    @property
    def last(self):
        return next(reversed(self.messages), None)

    @property
    def text(self):
        return "\n\n".join(message.text for message in self.messages)

    @property
    def history(self):
        """Every version of every message the bot has shown here, deleted ones too."""
        return [
            m for what, m in self.chat.log if what != "deleted" and m.from_bot and m.topic == self.topic_id
        ]

    @property
    def autolinks(self):
        return {link for message in self.history for link in message.autolinks}

    def find(self, text):
        """The bot's newest message that contains the text or pattern, or None."""
        return next((message for message in reversed(self.messages) if matches(text, message.text)), None)

    def button(self, label):
        """The button with this label on the newest message that has one, or None."""
        return next(filter(None, (message.button(label) for message in reversed(self.messages))), None)

    def screen(self):
        return "\n\n".join(_entry("", message) for message in self.messages)

    def transcript(self, *, edits=True):
        """All that happened here, in order."""
        log = [
            (what, m) for what, m in self.chat.log if m.topic == self.topic_id and (edits or what != "edited")
        ]
        return "\n\n".join(_entry(what, message) for what, message in log)

    async def until(self, condition, what=None, *, within=PATIENCE):
        """Wait for `condition()` to be true and return its value; a failure prints the chat."""
        __tracebackhide__ = True

        def explain():
            seen = self.screen() or "(nothing from the bot)"
            return (
                f"{what or name_of(condition)} in {self.title}:\n\n{seen}\n\n{self.chat.telegram.troubles()}"
            )

        return await self.chat.changed.until(condition, explain, within)

    async def shows(self, text, *, within=PATIENCE):
        __tracebackhide__ = True
        return await self.until(lambda: self.find(text), f"the text {text!r}", within=within)

    async def offers(self, label, *, within=PATIENCE):
        __tracebackhide__ = True
        return await self.until(lambda: self.button(label), f"a button {label!r}", within=within)


def _entry(what, message):
    return (
        f"#{message.id} {message.sender['first_name']} {what}".strip() + ":\n" + indent(repr(message), "    ")
    )


class Chat(Place):
    def __init__(self, telegram, chat_id, kind, title):
        self.telegram, self.id, self.kind, self.title = telegram, chat_id, kind, title
        self.chat = self
        self.by_id = {}
        self.topics = {}
        self.log = []
        self.forbidden = set()  # what the bot may not send here: "text messages", "photos"
        self.counts = Counts()
        self.changed = Signal()
        telegram.chats[chat_id] = self

    @property
    def private(self):
        return self.kind == "private"

    def add(self, message):
        message.id, message.date = len(self.by_id) + 1, int(self.telegram.updates.date())
        self.by_id[message.id] = message
        self.record("", message)
        return message

    def remove(self, message):
        message.deleted = True
        self.record("deleted", message)

    def record(self, what, message):
        message.changed_at = self.telegram.now()
        self.log.append((what, copy(message)))
        self.changed.fire()

    def existing(self, message_id, missing):
        message = self.by_id.get(message_id)
        if not message or message.deleted:
            raise Refusal(missing)
        return message


class DirectChat(Chat):
    def __init__(self, telegram, person):
        super().__init__(telegram, person.id, "private", f"the DM of {person.name}")
        self.person = person
        self.started = self.blocked = self.deactivated = False

    def wire(self):
        user = self.person.wire()
        return {"type": self.kind} | {
            k: user[k] for k in ("id", "first_name", "last_name", "username") if k in user
        }

    def topic(self, name):
        """A thread, as in a private chat with topics."""
        created = {"forum_topic_created": {"name": name, "icon_color": 0x6FB9F0}}
        opening = self.add(Message(self, self.person.wire(), Text(""), extra=created))
        self.topics[opening.id] = Topic(self, opening.id, name)
        return self.topics[opening.id]

    def admit_bot(self):
        if self.deactivated:
            raise Refusal("user is deactivated", 403)
        if self.blocked:
            raise Refusal("bot was blocked by the user", 403)
        if not self.started:
            raise Refusal("bot can't initiate conversation with a user", 403)

    def bot_hears(self, message):
        return True


class Topic(Place):
    """A forum's topic, or a DM's thread. The group itself reads as its General topic."""

    def __init__(self, group, topic_id, name):
        self.chat, self.topic_id, self.title = group, topic_id, f"{group.title} / {name}"
        self.closed = False

    def delete(self):
        del self.chat.topics[self.topic_id]
        for message in self.messages:
            self.chat.remove(message)
