"""The table of the room's own verbs: who is offered each, what it does, and where its button goes.

A new verb needs an entry in `VERBS` and the message `room-verb-NAME` in each language.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial
from types import MappingProxyType
from typing import Any, Literal

from core.engine import Choice, Move
from core.rooms.model.change import Change
from core.rooms.model.room import PersonId, Status
from core.rooms.rules import (
    chat,
    hosting,
    match,
    membership,
    nudges,
    offers,
    results,
    seat_requests,
    seating,
    starting,
)
from core.rooms.rules.offers import Actor

Place = Literal[
    "primary",  # Beside the table, highlighted: what the table is waiting for.
    "secondary",  # Beside the table.
    "menu",  # In the room's menu.
    "unlisted",  # It has no button, and only the JSON API offers it.
    # The rest belong to one part of the screen.
    "lobby",
    "preselection",
    "member",
    "options",
    "preferences",
    "presets",
    "requests",
    "stream",
    "recap",
    "chat",
    "taunts",
]


@dataclass(frozen=True, kw_only=True)
class Verb:
    when: Callable[[Actor], bool]
    """Whether this member is offered the verb."""
    choices: Callable[[str, Actor], Iterable[Choice]] = lambda verb, actor: (Choice(verb),)
    """What they are offered then. The default is one choice with no fields."""
    apply: Callable[[Change, PersonId, Move], None]
    place: Place = "menu"
    places: Mapping[Status, Place] = field(default_factory=dict)
    """Where the button goes instead while the room has one of these statuses."""
    starts: bool = False
    """Whether it starts a game, and so may change a group's other tables too."""
    icon: str = ""
    """The emoji on its button in Telegram."""
    confirm: bool = False
    """Whether the player is asked before it is played."""
    extra: bool = False
    """Whether the JSON API lists it under `extras` in place of `choices`."""


IN_A_DAILY_DEAL = frozenset(
    ("say", "taunt", "leave", "take_back", "unselect", "stop", "mute", "unmute", "remove")
)
"""No other verb is offered there, so its seats and options stay fixed and it has one game and no stream."""


def _resume(change: Change, person: PersonId, move: Move) -> None:
    match.resume(change)
    _take_back(change, person, move)
    nudges.cover_for_host(change)


def _configure(change: Change, person: PersonId, move: Move) -> None:
    value = move.values["value"]
    match.configure(change, move.about["option"], value[0] if isinstance(value, tuple) else value)


def _prefer(change: Change, person: PersonId, move: Move) -> None:
    [(name, value)] = chat.record_typed_text(change, person, move).values.items()
    if (seat := change.room.seat_of(person)) is not None:
        chosen = {name: value if isinstance(value, str) else str(value[0])}
        change.set_seat(seat, preferences=change.room.seats[seat].preferences | chosen)


def _approve(change: Change, person: PersonId, move: Move) -> None:
    seat_requests.approve(change, _target(change, move), move.one("seat") if move.values else None)


def _take_back(change: Change, person: PersonId, move: Move) -> None:
    if (seat := change.room.seat_of(person)) is not None:
        match.take_back(change, seat)


def _unselect(change: Change, person: PersonId, move: Move) -> None:
    if (seat := change.room.seat_of(person)) is not None:
        match.preselect(change, seat, None)


def _target(change: Change, move: Move) -> PersonId:
    """Returns the member whom a move is about, or whom it picks."""
    number: Any = move.about["member"] if "member" in move.about else move.one("member")
    return change.room.person_with_number(number)


# The order of the entries is the order of the buttons.
VERBS: Mapping[str, Verb] = MappingProxyType(
    {
        "answer_nudge": Verb(
            when=lambda actor: actor.hosts and actor.room.host_missing and not actor.stood_in,
            apply=lambda change, person, move: None,  # Any move of the host's answers a nudge.
            place="primary",
            icon="👋",
        ),
        "start": Verb(
            when=lambda actor: actor.room.status == "lobby" and actor.leads,
            apply=lambda change, person, move: starting.start(change, person),
            starts=True,
            place="primary",
            icon="▶️",
        ),
        "add_computer": Verb(
            when=offers.may_add_computer,
            choices=offers.computer_levels,
            apply=lambda change, person, move: seating.add_computer(change, move.one("level") or "normal"),
            place="lobby",
            icon="🤖",
        ),
        "remove_computer": Verb(
            when=lambda actor: actor.room.status == "lobby" and actor.leads,
            choices=offers.computers,
            apply=lambda change, person, move: seating.remove_computer(change, move.one("character")),
            place="lobby",
            icon="🤖",
        ),
        "resume": Verb(
            when=lambda actor: actor.room.status == "paused" and actor.leads,
            apply=_resume,
            place="primary",
            icon="▶️",
        ),
        "rematch": Verb(
            when=lambda actor: actor.room.status == "over" and actor.leads,
            apply=lambda change, person, move: starting.start(change, person),
            starts=True,
            place="primary",
            icon="🔁",
        ),
        "reopen": Verb(
            when=lambda actor: actor.room.status == "over" and actor.leads,
            apply=lambda change, person, move: seating.reopen(change),
            place="secondary",
            icon="⚙️",
        ),
        "pause": Verb(
            when=lambda actor: actor.hosts and actor.room.status == "playing",
            apply=lambda change, person, move: match.pause(change),
            icon="⏸",
        ),
        "publish": Verb(
            when=lambda actor: actor.hosts and actor.has_recap and not actor.room.published,
            apply=lambda change, person, move: results.publish(change),
            place="recap",
        ),
        "stop": Verb(
            when=lambda actor: actor.hosts and actor.room.status != "over",
            apply=lambda change, person, move: match.stop(change),
            icon="⏹",
            confirm=True,
        ),
        "configure": Verb(
            when=lambda actor: actor.hosts,
            choices=offers.options,
            apply=_configure,
            place="options",
            extra=True,
        ),
        "preset": Verb(
            when=lambda actor: actor.hosts and actor.room.status == "lobby",
            choices=offers.presets,
            apply=lambda change, person, move: match.apply_preset(change, move.one("preset")),
            place="presets",
            extra=True,
        ),
        "prefer": Verb(
            when=lambda actor: actor.room.status == "lobby" and actor.seat is not None,
            choices=offers.preferences,
            apply=_prefer,
            place="preferences",
            extra=True,
        ),
        "new_stream": Verb(
            when=lambda actor: actor.hosts,
            apply=lambda change, person, move: change.set(
                stream=change.room.secret(f"stream {change.room.version}")
            ),
            place="stream",
            extra=True,
        ),
        "end_stream": Verb(
            when=lambda actor: actor.hosts and actor.room.stream is not None,
            apply=lambda change, person, move: change.set(stream=None),
            place="stream",
            extra=True,
        ),
        "approve": Verb(
            when=lambda actor: actor.hosts,
            choices=offers.grantable_requests,
            apply=_approve,
            place="requests",
            icon="🪑",
        ),
        "decline": Verb(
            when=lambda actor: actor.hosts,
            choices=offers.requests,
            apply=lambda change, person, move: seat_requests.decline(change, _target(change, move)),
            place="requests",
        ),
        "reconsider": Verb(
            when=lambda actor: actor.hosts,
            choices=offers.refused_members,
            apply=lambda change, person, move: seat_requests.reconsider(change, _target(change, move)),
            place="member",
            icon="🪑",
            extra=True,
        ),
        "cancel_seat": Verb(
            when=lambda actor: actor.hosts,
            choices=offers.successors,
            apply=lambda change, person, move: seating.cancel_seat(change, _target(change, move)),
            icon="↩️",
        ),
        "mute": Verb(
            when=lambda actor: actor.hosts,
            choices=partial(offers.other_members, muted=False),
            apply=lambda change, person, move: change.set_member(_target(change, move), muted=True),
            place="member",
            icon="🔇",
            extra=True,
        ),
        "unmute": Verb(
            when=lambda actor: actor.hosts,
            choices=partial(offers.other_members, muted=True),
            apply=lambda change, person, move: change.set_member(_target(change, move), muted=False),
            place="member",
            icon="🔊",
            extra=True,
        ),
        "remove": Verb(
            when=lambda actor: actor.hosts,
            choices=offers.other_members,
            apply=lambda change, person, move: membership.remove(change, _target(change, move)),
            place="member",
            icon="🚷",
            confirm=True,
            extra=True,
        ),
        "make_host": Verb(
            when=lambda actor: actor.hosts,
            choices=offers.other_members,
            apply=lambda change, person, move: hosting.make_host(change, _target(change, move)),
            place="member",
            icon="🔑",
            confirm=True,
            extra=True,
        ),
        "nudge_host": Verb(
            when=offers.may_nudge,
            apply=lambda change, person, move: nudges.nudge(change, person),
            place="secondary",
            # It is on offer all game long and seldom needed, but after the game it asks for a rematch.
            places={"playing": "menu", "over": "primary"},
            icon="🔔",
        ),
        "sit": Verb(
            when=offers.may_sit,
            apply=lambda change, person, move: seating.sit(change, person),
            place="secondary",
            # After a game, `queue` has the button for the same wish.
            places={"lobby": "primary", "over": "unlisted"},
            icon="🪑",
        ),
        "queue": Verb(
            when=offers.may_queue,
            apply=lambda change, person, move: seat_requests.queue(change, person),
            place="secondary",
            icon="🙋",
        ),
        "cancel_request": Verb(
            when=offers.may_withdraw,
            apply=lambda change, person, move: seat_requests.withdraw(change, person),
            place="secondary",
            icon="↩️",
        ),
        "stand_up": Verb(
            when=offers.may_stand_up,
            apply=lambda change, person, move: seating.stand_up(change, person),
            icon="👀",
        ),
        "take_back": Verb(
            when=lambda actor: actor.stood_in,
            apply=_take_back,
            place="primary",
            icon="👋",
        ),
        "unselect": Verb(
            when=lambda actor: actor.seat in actor.room.preselections,
            apply=_unselect,
            place="preselection",
            icon="↩️",
        ),
        "say": Verb(
            when=lambda actor: not actor.muted,
            choices=offers.chat_line,
            apply=lambda change, person, move: chat.say(change, person, text=move.values["text"]),
            place="chat",
        ),
        "taunt": Verb(
            when=lambda actor: not actor.muted,
            choices=offers.taunts,
            apply=lambda change, person, move: chat.say(change, person, phrase=move.one("phrase")),
            place="taunts",
            icon="💬",
            extra=True,
        ),
        "leave": Verb(
            when=lambda actor: True,
            apply=lambda change, person, move: membership.leave(change, person),
            icon="🚪",
            confirm=True,
        ),
    }
)


def menu_choices(actor: Actor) -> list[Choice]:
    """Lists the room's choices for one member, with those that are about the same member side by side."""
    groups: dict[str | int, list[Choice]] = {}
    for name, verb in VERBS.items():
        if (actor.room.daily is None or name in IN_A_DAILY_DEAL) and verb.when(actor):
            for choice in verb.choices(name, actor):
                groups.setdefault(choice.about.get("member", name), []).append(choice)
    return [choice for group in groups.values() for choice in group]


def place_of(verb: str, status: Status) -> Place | None:
    """Says where a verb's button goes. A game's verb and `guess` are not the room's, and get None."""
    if (entry := VERBS.get(verb)) is None:
        return None
    return entry.places.get(status, entry.place)
