"""What is told after a game depends on no hidden card until the recap is published."""

import re
from random import Random

import pytest

from core.games.sheriff.recap.achievements import ACHIEVEMENTS
from core.storage.expiry import DAY
from tests.bot.evening import Evening
from tests.bot.handlers.test_several_tables import NAMES, players_at, tables_of
from tests.bot.render.random_games import versions
from tests.core.games.sheriff.recap.test_achievements import CASES, feats
from tests.core.games.sheriff.secrets import reshuffled
from tests.support.endings import end
from tests.telegram.standin import Telegram

SAME_WORTH = [("mead",) * 3, ("pepper", "mead", "silk")]
"""Only the first brings an achievement."""


def test_redealing_the_hidden_cards_changes_no_public_achievement():
    rng = Random(1)
    *_, (room, _) = versions("sheriff", {"laps": 1, "royal": True}, 5, rng)
    deeds = (deed().time_out_until("over").state for _, deed, _ in CASES.values())
    changed = set()
    for state in (room.state, *deeds):
        found = feats(state)
        for _ in range(3):
            other = feats(reshuffled(state, None, rng))
            changed |= {name for name in found if found[name] != other[name]}
    assert "arsenal" in changed
    assert changed <= {each.name for each in ACHIEVEMENTS if each.hidden}


async def seen_after(evening, smuggled):
    """Ends two tables' games. Returns what the group, a spectator and the smuggler are left with."""
    await evening.game(7, {"laps": 1, "seconds": 0}, names=NAMES)
    group, tables, fan = evening.group, await tables_of(evening), evening.telegram.person("Fan")
    fan.join(group)
    await evening.send(fan, f"/start watch_{evening.code}")
    last_before = group.last.id
    for room in tables:
        evening.code = room.code
        await end(evening, smuggler=1, smuggled=smuggled)
        await evening.quiet()
    for command in ("/games", "/stats"):
        for chat in (group, fan.dm):
            await evening.send(fan, command, chat)

    def shown(messages):
        text = "\n".join(f"{each.html} {each.labels}" for each in messages)
        return re.sub("|".join(room.code for room in tables), "CODE", text)

    since_the_end = [each for each in group.messages if each.id > last_before]
    return list(map(shown, (since_the_end, fan.dm.messages, players_at(evening, tables[0])[1].dm.messages)))


@pytest.mark.long
async def test_the_group_and_a_spectator_cannot_tell_what_was_smuggled(quick_bot, tmp_path, clock):
    seen = []
    clock.skip(DAY - clock() % DAY)  # Both evenings must have the same date.
    for number, smuggled in enumerate(SAME_WORTH):
        async with Telegram(speed=None) as telegram:
            evening = Evening(telegram, f"sqlite:///{tmp_path}/{number}.db", clock)
            evening.draw = lambda svg: b"\x89PNG\r\n\x1a\n"
            try:
                seen.append(await seen_after(evening, smuggled))
            finally:
                await evening.close()
    (group, spectator, smuggler), other = seen
    assert all(part in group for part in ("evening", "Season", "group’s games"))
    assert "Final" in spectator
    assert [group, spectator] == other[:2]
    assert ("🔒" in smuggler, "🔒" in other[2]) == (True, False)
