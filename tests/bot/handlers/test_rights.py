"""Anyone can send any button's data, so each kind of tap has to check who sent it."""

from random import Random

import pytest
from msgspec.structs import asdict

from bot.render.taps import Op, Tap, mark_of, values_mark
from core.engine.errors import Refusal
from core.rooms.model.keys import slot_in
from core.rooms.model.portraits import PORTRAITS
from tests.bot.dm_player import panel_of

EVERYONE = ("host", "player", "spectator", "bystander", "admin")
HOST = ("host",)
MAY_PRESS = {
    Op.PAGE: ("host", "player", "spectator"),
    Op.SHOW: ("host", "player", "spectator"),
    # The rest of a panel's taps are tried on the host's forms.
    Op.TICK: HOST,
    Op.UNTICK: HOST,
    Op.SUBMIT: HOST,
    Op.OPEN: HOST,
    Op.SCROLL: HOST,
    Op.SET: HOST,
    Op.PLAY: HOST,
    # These three are tried with a wrong secret, and with the host's id.
    Op.RECAP: (),
    Op.RECAP_PAGE: (),
    Op.FORGET: HOST,
    Op.PUBLISH: (),  # It is tried with a game that does not exist.
    Op.HISTORY: EVERYONE,
    Op.OWN_GUESSES: EVERYONE,
    Op.PEEK: ("host", "player"),
    Op.GUESS: ("spectator", "bystander", "admin"),
    Op.MOVE: EVERYONE,
    Op.SETTINGS: HOST,
    Op.ACT: HOST,
    Op.QUEUE: ("spectator", "bystander", "admin"),
    Op.NOTIFY: EVERYONE,
    Op.STOP: ("host", "admin"),
    Op.DISMISS: EVERYONE,
    Op.LANGUAGE: EVERYONE,
    Op.RULES: EVERYONE,
    Op.OPEN_TABLE: EVERYONE,
    Op.PLAY_NOW: EVERYONE,
    Op.DAILY: EVERYONE,
    Op.DAILY_RANKING: EVERYONE,
    Op.RENAME: EVERYONE,
    Op.TELEGRAM_NAME: EVERYONE,
    Op.PORTRAITS: EVERYONE,
    Op.PORTRAIT: EVERYONE,
}
IN_THE_GROUP = (
    Op.PEEK,
    Op.GUESS,
    Op.MOVE,
    Op.OWN_GUESSES,
    Op.SETTINGS,
    Op.QUEUE,
    Op.ACT,
    Op.NOTIFY,
    Op.STOP,
    Op.DISMISS,
    Op.DAILY_RANKING,
)


@pytest.fixture
async def gathered(evening, telegram):
    """At the gate. The group belongs to its admin, who is not at the table."""
    await evening.serve()
    people = {role: telegram.person(role.title()) for role in (*EVERYONE, "third")}
    evening.players = [people[role] for role in ("host", "player", "third")]
    others = (person for role, person in people.items() if role != "admin")
    evening.group = telegram.group("Friends", people["admin"], *others)
    await evening.game()
    await evening.reach("inspection")
    await evening.send(people["spectator"], f"/start watch_{evening.code}")
    for role in ("bystander", "admin"):
        await evening.send(people[role], "/start")
    return people


async def tap_of(evening, op):
    room = await evening.room()
    screen = evening.rooms.screen(room, room.host, (await evening.people.get(room.host)).words)
    match op:
        case Op.GUESS:
            details = {"key": f"1.1.guess.{room.state.traders[0]}", "mark": "lying"}
        case Op.OWN_GUESSES:
            details = {"number": room.match}
        case Op.HISTORY:
            details = {}
        case Op.MOVE:
            details = {"key": "1.1.offers"}
        case Op.TICK | Op.UNTICK | Op.SUBMIT:
            mute = screen.form("mute")
            chosen = mute.fields[0].options[0]
            details = {"key": mute.key, "mark": mark_of(chosen), "number": int(op is Op.TICK)}
        case Op.OPEN | Op.SCROLL | Op.SET | Op.PLAY:
            timer = screen.form("configure", option="seconds")
            details = {"key": timer.key, "mark": values_mark({"value": 120}), "number": 300}
        case Op.ACT:
            details = {"key": slot_in(screen.form("pause").key), "mark": values_mark({})}
        case _:
            keys = {Op.PAGE: "menu", Op.FORGET: room.host, Op.STOP: room.match, Op.LANGUAGE: "en"}
            keys[Op.PORTRAIT] = PORTRAITS[0]
            details = {"key": str(keys.get(op, "sheriff"))}
    return Tap(op=op, room=evening.code, **details).pack()


def test_every_kind_of_tap_has_its_rights_listed():
    assert set(MAY_PRESS) == set(Op)


@pytest.mark.parametrize("role", EVERYONE)
async def test_each_kind_of_tap_works_only_for_those_it_is_meant_for(evening, gathered, monkeypatch, role):
    person, refusals, accepted, message = gathered[role], [], set(), Refusal.message
    monkeypatch.setattr(Refusal, "message", lambda self, words: refusals.append(self) or message(self, words))
    greeting = evening.group.messages[0]

    for op in MAY_PRESS:
        refusals.clear()
        before = await evening.room()
        await person.forge(
            await tap_of(evening, op), greeting if op in IN_THE_GROUP else person.dm.history[0]
        )
        await evening.quiet()
        if refusals:
            assert await evening.room() == before
        else:
            accepted.add(op)
    assert accepted == {op for op, roles in MAY_PRESS.items() if role in roles}


async def test_garbled_buttons_raise_nothing_and_change_no_table(evening, gathered):
    rng, before = Random(1), await evening.room()
    real = [
        button.data
        for message in (*map(panel_of, evening.players), evening.group.last)
        for button in message.buttons
        if button.data
    ]
    junk = ("", "-1", "9" * 20, "1e9", "None", "..", "%s{0}", "<b>", "'", "я", "\x00", "🎲", ":")
    for _ in range(150):
        parts = rng.choice(real).split(":")
        parts[1] = rng.choice(list(Op))
        # The room or the form is always spoilt, so that none is a real move. "I'm next" has no form.
        spoilt = 2 if parts[1] is Op.QUEUE else rng.choice((2, 3))
        for at in (spoilt, *rng.sample(range(len(parts)), rng.randrange(2))):
            parts[at] = rng.choice(junk)
        data = ":".join(parts).encode()[:64].decode(errors="ignore")
        person = rng.choice(list(gathered.values()))
        await person.forge(data, rng.choice((evening.group.history[0], person.dm.history[0])))
    await evening.quiet()
    assert asdict(await evening.room()) == asdict(before)
