"""Groups: members, topics, privacy mode and migration."""

import re
import time

from aiogram.types import ChatMemberAdministrator

from ..errors import Refusal
from ..markup import Text
from .chats import Chat, Topic
from .messages import Message

ANONYMOUS = {"id": 1087968824, "is_bot": True, "first_name": "Group", "username": "GroupAnonymousBot"}
ADMINS = ("creator", "administrator")
PRESENT = (*ADMINS, "member")
RIGHTS = {
    name: True
    for name, field in ChatMemberAdministrator.model_fields.items()
    if name.startswith("can_") and field.is_required()
}


class Group(Chat):
    def __init__(self, telegram, title, *, supergroup, forum=False):
        number = next(telegram.ids)
        supergroup = supergroup or forum
        chat_id = -(10**12 + number) if supergroup else -number
        super().__init__(telegram, chat_id, "supergroup" if supergroup else "group", title)
        self.forum = forum
        self.statuses = {}  # by user id
        self.anonymous = set()
        self.successor = None

    def wire(self):
        return {"id": self.id, "type": self.kind, "title": self.title} | (
            {"is_forum": True} if self.forum else {}
        )

    def promote(self, person, *, anonymous=False):
        """An anonymous admin writes as the group, but presses buttons as themselves."""
        if self.statuses.get(person.id) != "creator":
            self.statuses[person.id] = "administrator"
        if anonymous:
            self.anonymous.add(person.id)

    def promote_bot(self):
        self.set_bot_status("administrator", self.owner.wire())

    def topic(self, name):
        assert self.forum, "Only a forum has topics"
        opening = self.announce(self.owner.wire(), forum_topic_created={"name": name, "icon_color": 0x6FB9F0})
        self.topics[opening.id] = Topic(self, opening.id, name)
        return self.topics[opening.id]

    def switch_topics_off(self):
        """The topics' messages join the group's, and the bot gets no update."""
        self.forum, self.topics = False, {}
        for message in self.by_id.values():
            message.topic = None

    def migrate(self, *, announce=True):
        """Become a supergroup, which is returned. Unannounced, the bot learns of it only from an error."""
        assert self.kind == "group", "Only a basic group migrates"
        new = self.successor = Group(self.telegram, self.title, supergroup=True)
        new.statuses, new.anonymous = dict(self.statuses), set(self.anonymous)
        if announce:
            self.announce(self.owner.wire(), migrate_to_chat_id=new.id)
            new.announce(ANONYMOUS, migrate_from_chat_id=self.id, sender_chat=new.wire())
        return new

    @property
    def owner(self):
        return next(
            self.telegram.people[user] for user, status in self.statuses.items() if status == "creator"
        )

    @property
    def bot_is_admin(self):
        return self.statuses.get(self.telegram.bot_id) in ADMINS

    def has(self, user_id):
        return self.statuses.get(user_id) in PRESENT

    def member(self, user_id):
        status = self.statuses.get(user_id, "left")
        user = self.telegram.me if user_id == self.telegram.bot_id else self.telegram.people[user_id].wire()
        hidden = {"is_anonymous": user_id in self.anonymous}
        details = {"creator": hidden, "administrator": RIGHTS | hidden, "kicked": {"until_date": 0}}
        return {"status": status, "user": user} | details.get(status, {})

    def set_bot_status(self, status, by):
        old = self.member(self.telegram.bot_id)
        self.statuses[self.telegram.bot_id] = status
        change = {"old_chat_member": old, "new_chat_member": self.member(self.telegram.bot_id)}
        self.telegram.updates.push(
            "my_chat_member", {"chat": self.wire(), "from": by, "date": int(time.time())} | change
        )

    def announce(self, sender, **service):
        message = self.add(Message(self, sender, Text(""), extra=service))
        if self.has(self.telegram.bot_id):
            self.telegram.updates.push("message", message.wire())
        return message

    def admit_bot(self):
        if self.successor:
            raise Refusal(
                "group chat was upgraded to a supergroup chat", migrate_to_chat_id=self.successor.id
            )
        status = self.statuses.get(self.telegram.bot_id)
        if status is None:
            raise Refusal("chat not found")
        if status == "kicked":
            raise Refusal(f"bot was kicked from the {self.kind} chat", 403)
        if status == "left":
            raise Refusal(f"bot is not a member of the {self.kind} chat", 403)

    def other_bot_speaks(self):
        """Until our bot posts again, a command without its name does not reach it."""
        self.add(Message(self, {"id": 1, "is_bot": True, "first_name": "Another bot"}, Text("Beep")))

    def bot_hears(self, message):
        if not self.has(self.telegram.bot_id):
            return False
        if (
            self.bot_is_admin
            or not self.telegram.privacy_mode
            or (message.reply_to and message.reply_to.from_bot)
        ):
            return True
        command = re.match(r"/\w+(?:@(\w+))?", message.text, re.ASCII)
        if not command:
            return False
        if command[1]:
            return command[1].lower() == self.telegram.username.lower()
        posts = [m for m in self.by_id.values() if m.sender["is_bot"] and m.sender != ANONYMOUS]
        return bool(posts) and posts[-1].from_bot
