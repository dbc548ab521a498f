"""A strict stand-in for Telegram's Bot API, on loopback, and people to use it.

    async with Telegram(speed=None) as telegram:      # or the fixture in `fixtures`
        ...                                           # run the bot with telegram.token and telegram.url
        ann, bob = telegram.person("Ann"), telegram.person("Боб", language="ru")
        group = telegram.group("Friends", ann, bob)   # Ann owns it and adds the bot

        ann.command("new", group)                     # /new@nottingham_bot
        await bob.press("Join", group)                # waits for the button; a start link opens the DM
        panel = await bob.dm.shows("Your hand")
        answer = await bob.press("Seal")              # in the DM; answer.text, answer.alert
        await group.until(lambda: group.counts.edits == 2)
        print(group.transcript())

        assert telegram.violations == []              # faults that are the bot's own, such as bad HTML

`world` has what people can do and what they see, `faults` what can go wrong,
`limits` the flood limits and `updates` polling and webhooks. Everything runs on the test's event loop.
"""

from .telegram import Telegram
from .world.chats import Chat, Topic
from .world.groups import Group
from .world.messages import Button, Message
from .world.people import Person
from .world.queries import Answer

__all__ = ["Answer", "Button", "Chat", "Group", "Message", "Person", "Telegram", "Topic"]
