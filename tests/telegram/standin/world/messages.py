"""A message and its buttons, as a person sees them and as the Bot API tells of them."""

import re
import time
from dataclasses import dataclass, field

from ..markup import Text

MENTIONS_ALERTED = 5  # by public reports; the documentation is silent


def matches(pattern, text):
    """A string matches as a part of the text; a compiled pattern is searched for."""
    return bool(pattern.search(text)) if isinstance(pattern, re.Pattern) else pattern in text


@dataclass(frozen=True)
class Button:
    """Stays pressable after an edit removes it, as on a phone that has not caught up."""

    message: "Message" = field(repr=False)
    fields: dict

    @property
    def label(self):
        return self.fields["text"]

    @property
    def data(self):
        return self.fields.get("callback_data")

    @property
    def url(self):
        return self.fields.get("web_app", self.fields).get("url")

    @property
    def style(self):
        return self.fields.get("style")

    @property
    def disabled(self):
        return "disabled" in self.fields


@dataclass(eq=False, repr=False)
class Message:
    chat: object
    sender: dict
    content: Text
    topic: int | None = None
    keyboard: list = field(default_factory=list)
    html: str = ""  # the text as the bot sent it
    reply_to: "Message | None" = None
    photo: bytes | str | None = None
    silent: bool = False
    extra: dict = field(default_factory=dict)  # further fields of the Bot API's Message
    id: int = 0
    date: int = field(default_factory=lambda: int(time.time()))
    changed_at: float = 0  # on Telegram's clock
    edits: int = 0
    reaction: str | None = None  # the bot's
    deleted: bool = False

    @property
    def text(self):
        return self.content.plain

    @property
    def from_bot(self):
        return self.sender["id"] == self.chat.telegram.bot_id

    @property
    def buttons(self):
        return [Button(self, fields) for row in self.keyboard for fields in row]

    @property
    def labels(self):
        return [button.label for button in self.buttons]

    @property
    def autolinks(self):
        """The mentions, commands, hashtags and links that Telegram finds in the text by itself."""
        return [self.text[span.start : span.end] for span in self.content.detected()]

    @property
    def alerted(self):
        """The users whom its mentions by id notify."""
        return [int(user) for user in re.findall(r"tg://user\?id=(\d+)", self.html)[:MENTIONS_ALERTED]]

    def button(self, label):
        """The enabled button with this label, or else the first whose label contains it, or None."""
        found = [button for button in self.buttons if not button.disabled and matches(label, button.label)]
        return min(found, key=lambda button: button.label != label, default=None)

    def __repr__(self):
        rows = (" ".join(f"[{button['text']}]" for button in row) for row in self.keyboard)
        return "\n".join(filter(None, ["(photo)" if self.photo else "", self.text, *rows]))

    def wire(self, *, nested=False):
        wire = {"message_id": self.id, "date": self.date, "chat": self.chat.wire(), "from": self.sender}
        if self.photo:
            wire["photo"] = [
                {"file_id": f"photo-{self.id}", "file_unique_id": str(self.id), "width": 1, "height": 1}
            ]
        if self.text:
            text, entities = ("caption", "caption_entities") if self.photo else ("text", "entities")
            wire[text] = self.text
            if found := self.content.entities():
                wire[entities] = found
        if self.keyboard:
            wire["reply_markup"] = {"inline_keyboard": self.keyboard}
        if self.edits:
            wire["edit_date"] = int(self.chat.telegram.updates.date())
        parent = self.reply_to
        if self.topic:
            # Every message in a topic looks like a reply to the message that opened it.
            wire |= {"message_thread_id": self.topic, "is_topic_message": True}
            parent = parent or self.chat.by_id[self.topic]
        elif parent and self.chat.kind == "supergroup":
            # A reply has a thread id too, though it is in no topic.
            wire["message_thread_id"] = parent.id
        if parent and not nested:
            wire["reply_to_message"] = parent.wire(nested=True)
        return wire | self.extra
