"""Sheriff's board in a group: one keyboard for all, on which a tap acts for whoever taps."""

import re

import pytest
from msgspec.structs import replace

from bot.render.taps import read_tap
from core.rooms.model.keys import parse_key
from tests.bot.dm_player import play_turn


def board_of(evening):
    return next(message for message in reversed(evening.group.messages) if message.buttons)


def button(evening, verb, bag=None):
    """The board's first button for this verb, about the bag of this player."""
    for each in board_of(evening).buttons:
        tap = read_tap(each.data)
        if tap and parse_key(tap.key).verb == verb and (not bag or evening.players[tap.field] is bag):
            return each
    raise AssertionError(f"No button for {verb}:\n{board_of(evening)}")


async def press(evening, person, label):
    return await evening.press(person, label, board_of(evening) if isinstance(label, str) else None)


async def refused(evening, person, pressed):
    """Returns the alert of a tap that must change nothing."""
    before = await evening.room()
    answer = await press(evening, person, pressed)
    assert answer.alert
    assert not answer.text.endswith("…")
    assert await evening.room() == before
    return re.sub("[\u2066-\u2069]", "", answer.text)


async def offer(evening, player, verb, values, **about):
    """Makes an offer outside the group."""
    room = await evening.room()
    person = await evening.people.get(room.seats[evening.players.index(player)].person)
    form = evening.rooms.screen(room, person.id, person.words).form(verb, **about)
    await evening.rooms.play(evening.code, person.id, form.key, values)
    await evening.quiet()


def text_of(evening):
    return re.sub("[\u2066-\u2069]", "", board_of(evening).text)


@pytest.fixture
async def gate(evening):
    await evening.game(4)
    await evening.reach("inspection")
    return await evening.cast()


@pytest.fixture
def onlooker(evening, telegram, gate):
    person = telegram.person("Zed")
    person.join(evening.group)
    return person


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_a_round_takes_one_trip_to_the_private_chat(evening, language):
    await evening.game(5, language=language)
    sheriff, _ = await evening.cast()
    await press(evening, sheriff, button(evening, "open_market"))
    _, merchants = await evening.cast()
    while (await evening.state()).phase in ("market", "packing"):
        await play_turn(evening.players[(await evening.room()).clock.awaited[0]], None)
        await evening.quiet()
    in_private = [player.dm.counts.taps for player in evening.players]

    # All but the first declare ahead of their turn.
    for merchant in reversed(merchants):
        await press(evening, merchant, button(evening, "declare"))
    first, second, third, fourth = merchants
    await press(evening, first, button(evening, "offer_pass"))
    await press(evening, sheriff, button(evening, "ask", first))
    await press(evening, first, button(evening, "meet"))
    await press(evening, second, button(evening, "offer_pass"))
    await press(evening, sheriff, button(evening, "reject", second))
    await press(evening, second, button(evening, "stand"))
    for verb, merchant in (("accept", first), ("inspect", second), ("pass", third), ("pass", fourth)):
        await press(evening, sheriff, button(evening, verb, merchant))

    state = await evening.state()
    view = (await evening.room()).game.public_view(state)
    assert state.round == 2
    assert [(each.opened, each.deal and each.deal.coins) for each in view.previous] == [
        (False, 6),
        (True, None),
        (False, None),
        (False, None),
    ]
    assert [player.dm.counts.taps for player in evening.players] == in_private
    assert sheriff.dm.counts.taps == 0


async def test_the_gate_calls_the_sheriff_and_shows_the_bidding(evening, gate):
    sheriff, (merchant, rival, _) = gate
    assert (board_of(evening).alerted, board_of(evening).silent) == ([sheriff.id], False)
    await evening.rig(merchant, stall=["cheese"])
    await press(evening, merchant, "Give 3")
    await press(evening, sheriff, "Ask 6")
    await offer(evening, merchant, "offer_pass", {"coins": 5, "stall": ["cheese"]})
    await offer(evening, rival, "offer_inspect", {"coins": 4}, bag=evening.players.index(merchant))

    bidding = f"offers 3 coins → {sheriff.name} wants 6 coins → {merchant.name} offers 5 coins + 1 cheese"
    assert bidding in text_of(evening)
    assert f"{rival.name} offers 4 coins to have it opened" in text_of(evening)
    assert "🤝 5+🧀" in board_of(evening).labels
    for coins in range(10, 16):
        await offer(evening, sheriff, "ask", {"coins": coins}, bag=evening.players.index(merchant))
    assert f"1 cheese from the stall → … → {sheriff.name} wants 11 coins" in text_of(evening)
    await press(evening, sheriff, "🔍 4🪙")
    assert (await evening.merchant(rival)).coins == 46


async def test_a_tap_that_is_not_yours_says_whose_it_is_or_is_your_guess(evening, gate, onlooker):
    sheriff, (merchant, *_) = gate
    for verb in ("pass", "inspect", "ask", "accept", "reject"):
        assert sheriff.name in await refused(evening, merchant, button(evening, verb))
    for verb in ("ask", "accept", "reject"):
        assert sheriff.name in await refused(evening, onlooker, button(evening, verb))
    for verb in ("offer_pass", "stand", "meet"):
        for person in (sheriff, onlooker):
            assert merchant.name in await refused(evening, person, button(evening, verb))

    _, (first, second, _) = gate
    assert "honest" in (await press(evening, onlooker, button(evening, "pass", first))).text
    assert "lying" in (await press(evening, onlooker, button(evening, "inspect", second))).text
    room = await evening.room()
    assert [list(each.values()) for each in room.guesses.values()] == [["honest"], ["lying"]]
    assert len(room.state.unsettled) == 3


async def test_a_tap_on_outdated_terms_gets_the_current_ones_but_another_bags_do_not_count(evening, gate):
    sheriff, (merchant, other, _) = gate
    await press(evening, merchant, "Give 8")
    outdated = [button(evening, verb, merchant) for verb in ("accept", "reject", "ask")]
    await press(evening, merchant, "Give 3")
    for each in outdated:
        assert "offers 3 coins" in await refused(evening, sheriff, each)

    await press(evening, sheriff, button(evening, "ask", merchant))
    meet = button(evening, "meet")
    await offer(evening, sheriff, "ask", {"coins": 20}, bag=evening.players.index(merchant))
    assert "20 coins" in await refused(evening, merchant, meet)

    meet = button(evening, "meet")
    await press(evening, sheriff, button(evening, "ask", other))
    await press(evening, merchant, meet)
    assert [each.coins for each in (await evening.state()).offers] == [20]


async def test_a_second_tap_on_the_same_button_is_no_second_move(evening, gate):
    sheriff, (merchant, other, _) = gate
    taps = [
        (merchant, "offer_pass", None),
        (sheriff, "ask", merchant),
        (merchant, "meet", None),
        (sheriff, "reject", merchant),
        (merchant, "stand", None),
        (sheriff, "pass", other),
    ]
    for person, verb, bag in taps:
        pressed = button(evening, verb, bag)
        assert not (await press(evening, person, pressed)).alert
        await refused(evening, person, pressed)


async def test_a_settled_bag_keeps_its_row_and_an_old_round_has_no_buttons(evening, gate):
    sheriff, merchants = gate
    before, old = board_of(evening).keyboard, button(evening, "inspect", merchants[0])
    await press(evening, sheriff, button(evening, "pass", merchants[1]))
    after = board_of(evening).keyboard
    assert (len(after), after[0], after[2]) == (len(before), before[0], before[2])
    assert merchants[1].name in after[1][0]["text"]
    for merchant in merchants[::2]:
        await press(evening, sheriff, button(evening, "pass", merchant))
    assert "round that is over" in (await press(evening, sheriff, old)).text


async def test_players_read_the_full_terms_and_the_group_only_a_count(evening, gate, onlooker):
    sheriff, (merchant, rival, _) = gate
    await offer(evening, merchant, "offer_pass", {"coins": 1, "bag": ["silk"]})
    for player in (sheriff, rival):
        assert "1🧣 from the bag" in await refused(evening, player, "Offers")
    assert "1🎴 from the bag" in await refused(evening, onlooker, "Offers")
    assert not re.search("silk|🧣", repr(board_of(evening)))
    bag = (await evening.merchant(merchant)).bag
    await evening.rig(merchant, bag=replace(bag, cards=("mead",) * bag.size))
    assert re.match(r"Your bag: \d .*mead", await refused(evening, merchant, "My bag"))


async def test_a_debt_is_paid_from_the_board_without_naming_contraband(evening):
    await evening.game(3)
    await evening.reach("packing")
    sheriff, (merchant, other) = await evening.cast()
    await evening.rig(merchant, hand=["silk", "silk"])
    await evening.reach("inspection")
    bag = replace((await evening.merchant(merchant)).bag, cards=("silk",) * 3)
    await evening.rig(merchant, stall=["apples"] * 5 + ["bread"] * 4, coins=0, bag=bag)
    await press(evening, sheriff, button(evening, "inspect", merchant))

    apple = button(evening, "pay")
    assert merchant.name in await refused(evening, other, apple)
    await press(evening, merchant, apple)
    await refused(evening, merchant, apple)
    await evening.rig(merchant, stall=["pepper", "pepper", "crossbows"])
    assert [label for label in board_of(evening).labels if re.match(r"Pay \W", label)] == [
        "Pay 🎴 Contraband"
    ]
    await press(evening, merchant, "🎴")
    assert (await evening.merchant(merchant)).stall == ("pepper", "crossbows")


async def test_deputies_vote_on_the_board(evening):
    await evening.game(6)
    await evening.reach("inspection")
    state = await evening.state()
    one, other = (evening.players[seat] for seat in state.officers)
    assert sorted(board_of(evening).alerted) == sorted((one.id, other.id))
    await press(evening, one, passes := button(evening, "pass"))
    assert "already voted" in await refused(evening, one, passes)
    await press(evening, other, passes)
    assert len((await evening.state()).unsettled) == 3


async def test_the_lobby_says_how_long_the_game_takes(evening):
    await evening.lobby(6)
    await evening.configure("laps", 1)
    assert "A short game: 3 rounds, about 10 minutes" in text_of(evening)
