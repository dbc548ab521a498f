"""What a person can do in Telegram. Where no place is given, it is their DM with the bot."""

import asyncio
import time

from .. import launch, links
from ..markup import Text
from ..waiting import PATIENCE
from .chats import DirectChat
from .groups import ANONYMOUS
from .messages import Button, Message
from .queries import Answer, Tap

PAUSE = 0.45  # seconds between a person's deliberate taps, just too long for a double tap


class Person:
    def __init__(self, telegram, user_id, name, language, **profile):
        self.telegram, self.id, self.name, self.language = telegram, user_id, name, language
        self.profile = profile
        self.dm = DirectChat(telegram, self)
        self.taps = 0
        self._rested_at = 0

    def __repr__(self):
        return f"Person({self.name!r})"

    def wire(self):
        user = {"id": self.id, "is_bot": False, "first_name": self.name, "language_code": self.language}
        return {key: value for key, value in (user | self.profile).items() if value is not None}

    def send(self, text, place=None):
        return self._post(place or self.dm, Text.trimmed(text))

    def send_photo(self, place=None):
        """A message with no text."""
        return self._post(place or self.dm, Text(""), photo="a photo")

    def reply(self, message, text):
        place = message.chat.topics.get(message.topic, message.chat)
        # Telegram sends a reply to a deleted message as a plain one.
        return self._post(place, Text.trimmed(text), reply_to=None if message.deleted else message)

    def command(self, line, place=None):
        """As picked from the menu: in a group, "new" is sent as /new@bot."""
        name, _, rest = line.removeprefix("/").partition(" ")
        address = f"@{self.telegram.username}" if place and not place.chat.private else ""
        return self.send(f"/{name}{address} {rest}", place)

    def edit(self, message, text=None):
        """Without a text, it is the update that Telegram may send when someone reacts to the message."""
        if text is not None:
            message.content = Text.trimmed(text)
        message.edits += 1
        if message.chat.bot_hears(message):
            edited = message.wire() | {"edit_date": int(self.telegram.updates.date())}
            self.telegram.updates.push("edited_message", edited)

    def start(self, payload=""):
        return self.command(f"start {payload}")

    def delete(self, message):
        message.chat.remove(message)

    async def press(self, button, place=None, *, within=PATIENCE):
        """Press a Button, or wait for one with this label (or part, or pattern), and return the Answer.

        The place may be a chat, a topic or one message. A start link is followed into the DM.
        """
        __tracebackhide__ = True
        if isinstance(place, Message):
            label = button
            button = await place.chat.until(lambda: place.button(label), f"a button {label!r}", within=within)
        elif not isinstance(button, Button):
            button = await (place or self.dm).offers(button, within=within)
        assert not button.disabled, f"{button.label!r} is disabled"
        if button.data is None:
            self._count_tap(button.message.chat)
            answer = Answer(text=button.fields.get("copy_text", {}).get("text", ""), url=button.url)
        else:
            now = asyncio.get_running_loop().time
            if self.telegram.updates.tap_clock is None:
                await asyncio.sleep(self._rested_at - now())
            answer = await self.tap(button).answered(within)
            self._rested_at = now() + PAUSE
        if answer.url and "web_app" not in button.fields:
            self.open(answer.url)
        return answer

    async def forge(self, data, message):
        """Press a button that the message never had."""
        return await self.press(Button(message, {"text": "forged", "callback_data": data}))

    def tap(self, button, *, after=PAUSE):
        """Press a callback button without waiting for the bot, `after` so many seconds on the tap clock."""
        if clock := self.telegram.updates.tap_clock:
            clock.skip(after)
        self._count_tap(button.message.chat)
        return Tap(self, button)

    def open(self, url):
        """Follow a link. Only a start link has an effect inside Telegram."""
        parameters = links.deep_link(url, self.telegram.username) or {}
        if "start" in parameters:
            self.start(parameters["start"])

    def block(self):
        self._set_blocked(True)

    def unblock(self):
        self._set_blocked(False)

    def delete_account(self):
        self.dm.deactivated = True

    def join(self, group):
        group.statuses[self.id] = "member"
        group.announce(self.wire(), new_chat_members=[self.wire()])

    def leave(self, group):
        group.statuses[self.id] = "left"
        group.announce(self.wire(), left_chat_member=self.wire())

    def add_bot(self, group):
        group.set_bot_status("member", self.wire())
        group.announce(self.wire(), new_chat_members=[self.telegram.me])

    def kick_bot(self, group, *, announce=True):
        """Unannounced, the bot learns of it only from an error."""
        if announce:
            group.set_bot_status("kicked", self.wire())
        else:
            group.statuses[self.telegram.bot_id] = "kicked"

    def launch_data(self, start_param=None, *, age=0, **fields):
        """Mini App launch data, signed `age` seconds ago."""
        user = {key: value for key, value in self.wire().items() if key != "is_bot"}
        if self.dm.started and not self.dm.blocked:
            user["allows_write_to_pm"] = True
        standard = {"user": user, "auth_date": int(time.time() - age), "start_param": start_param}
        return launch.sign(standard | {"signature": "c3RhbmQtaW4"} | fields, self.telegram.token)

    def launch_fragment(self, start_param=None, *, age=0, version="9.0", platform="android", theme=None):
        """Append this to a page's address to open it as a Mini App."""
        return launch.fragment(self.launch_data(start_param, age=age), version, platform, theme or {})

    def _post(self, place, content, **details):
        chat = place.chat
        message = Message(chat, self.wire(), content, place.topic_id, **details)
        if chat.private:
            assert chat is self.dm, f"{self.name} cannot write in {chat.title}"
            self.unblock()
            chat.started = True
        else:
            assert chat.has(self.id), f"{self.name} is not in {chat.title}"
            assert not chat.successor, f"{chat.title} has migrated: use the group that migrate() returned"
            if self.id in chat.anonymous:
                message.sender, message.extra = ANONYMOUS, {"sender_chat": chat.wire()}
        chat.add(message)
        if chat.bot_hears(message):
            self.telegram.updates.push("message", message.wire())
        return message

    def _count_tap(self, chat):
        self.taps += 1
        chat.counts.taps += 1

    def _set_blocked(self, blocked):
        if self.dm.blocked == blocked:
            return
        self.dm.blocked = blocked
        member = {"status": "member", "user": self.telegram.me}
        kicked = member | {"status": "kicked", "until_date": 0}
        old, new = (member, kicked) if blocked else (kicked, member)
        change = {"chat": self.dm.wire(), "from": self.wire(), "date": int(time.time())}
        self.telegram.updates.push(
            "my_chat_member", change | {"old_chat_member": old, "new_chat_member": new}
        )
