"""Builds small values for the tests of the pure functions."""

from msgspec.structs import replace

from bot.delivery.messages import Board, OneOff, Panel, Wanted
from bot.delivery.outcomes import Delivered, apply
from bot.delivery.plan import plan
from bot.delivery.state import Sent, Subscription
from bot.render.posts import Post

NOW = 1000
FIRST_MESSAGE = 7
NEW = Subscription(chat=1, room="ROOM", touched_at=0, sent=Sent(0))


def _live(text, picture=None):
    def render(draft, reminding):
        return Post(f"{text}{draft.page}{' ⏰' * reminding}", picture=picture)

    return {"render": render, "content_digest": lambda *how: render(*how).digest, "stamp": text}


def board(text="board", key="round 1", picture=None, **fields):
    return Board(**_live(text, picture) | {"silent": True} | fields, repost_key=key)


def panel(text="panel", key="turn 1", **fields):
    return Panel(**_live(text) | fields, repost_key=key)


def notice(version, **fields):
    return OneOff(f"notice.{version}", Post(f"notice {version}"), {"told_up_to": version}, **fields)


def call_for(live, state, *stream, now=NOW):
    return plan(Wanted(live, stream), state, now).call


def showing(live, **changed):
    """Returns the state of a chat that was sent this live message a moment ago."""
    return replace(apply(NEW, Delivered(call_for(live, NEW), FIRST_MESSAGE)), **changed)


def action_of(call):
    if call is None:
        return None
    return "edit" if call.edits else "repost" if call.replaces else "send"
