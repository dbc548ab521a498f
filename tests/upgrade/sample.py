"""A sample is what a killed server left: its database's files, and notes on what its users held and saw."""

import json
import tarfile
from pathlib import Path

from tests.telegram.standin import Message
from tests.telegram.standin.markup import Text

SAMPLES = Path(__file__).parents[1] / "core/storage/samples"
DATABASE, NOTES = "test.db", "notes.json"
GROUPS = {"group_lobby": "en", "finished": "en", "group_game": "ru", "group_meeting": "en"}
"""The room that each Telegram group has, and the group's language."""
GROUP, USER, TOKEN = -1001234567890, 7123456789, "made-up"
"""The chats and the token that `make_sample.fill` stores directly."""
NAMES = {"en": ("Ann", "Bob", "Cy"), "ru": ("Аня", "Боря", "Сева")}


def pack(format_number, folder, notes):
    (folder / NOTES).write_text(json.dumps(notes, ensure_ascii=False), "utf-8")
    with tarfile.open(SAMPLES / f"format-{format_number}.tar.xz", "w:xz") as archive:
        for name in (DATABASE, f"{DATABASE}-wal", f"{DATABASE}-shm", NOTES):
            archive.add(folder / name, name)


def unpack(format_number, folder):
    """Puts the database into the folder, and returns the notes."""
    with tarfile.open(SAMPLES / f"format-{format_number}.tar.xz") as archive:
        for member in archive:
            (folder / member.name).write_bytes(archive.extractfile(member).read())
    return json.loads((folder / NOTES).read_text("utf-8"))


def make_groups(telegram):
    """Returns each group with its members, who have the same ids in every run."""
    telegram.person("Жора", user_id=USER, started=True)
    groups = {}
    for situation, language in GROUPS.items():
        members = [telegram.person(name, language=language) for name in NAMES[language]]
        groups[situation] = telegram.group(situation, *members, with_bot=False), members
    return groups


def chats_of(telegram):
    """Returns every chat's messages as they stand, each with all the buttons that it has ever had."""

    def noted(message):
        versions = [each for _, each in message.chat.log if each.id == message.id]
        buttons = {button.data: button.fields for each in versions for button in each.buttons if button.data}
        return {
            "sender": message.sender,
            "text": message.text,
            "keyboard": message.keyboard,
            "photo": message.photo and "a photo",
            "deleted": message.deleted,
            "every_button": list(buttons.values()),
        }

    return {chat.id: list(map(noted, chat.by_id.values())) for chat in telegram.chats.values()}


def restore_telegram(telegram, notes):
    """Brings the stand-in to where it was when the server was killed. Returns the groups."""
    groups = make_groups(telegram)
    for group, members in groups.values():
        group.statuses[telegram.bot_id] = "member"
        for member in members:
            member.dm.started = True
    for chat_id, messages in notes["chats"].items():
        chat = telegram.chats[int(chat_id)]
        for each in messages:
            details = {name: each[name] for name in ("keyboard", "photo", "deleted")}
            chat.add(Message(chat, each["sender"], Text(each["text"]), **details))
    while telegram.updates.push("message", {}).id < notes["last_update"]:
        pass
    telegram.updates.drop()
    return groups
