import pytest

from core.games.gnomes.model.story import Deed
from core.games.gnomes.model.tables import ROLES
from tests.bot.dm_player import has_turn, is_over, panel_of, play_turn
from tests.support.sweeps import long


@pytest.mark.parametrize(("language", "count"), [("en", 3), *long(("ru", 6))])
async def test_friends_play_a_meeting_on_a_short_board_and_each_deed_stays_with_its_question(
    evening, meeting, language, count
):
    await meeting.open(count, language=language)
    while not meeting.notices:
        await meeting.step()
    await meeting.reply(meeting.players[0], "I bribe the <b> & boar", meeting.notices[-1])
    while (await meeting.view()).phase != "over":
        await meeting.step()
        assert len(meeting.board.text.splitlines()) <= 16

    deeds = [each for each in (await meeting.view()).story if isinstance(each, Deed)]
    assert sum(message.text.count("❓") for message in meeting.notices) == len(deeds)
    for part in ("I bribe the <b> & boar", *(player.name for player in meeting.players)):
        assert part in meeting.board.text
    await evening.press(meeting.players[0], "📜")
    await evening.press(meeting.players[0], "›")
    assert "I bribe the <b> & boar" in meeting.players[0].dm.last.text
    await evening.send(meeting.players[0], "/stats", meeting.group)
    assert all(player.name in meeting.group.last.text for player in meeting.players)


@pytest.mark.long
async def test_a_mended_turn_takes_the_table_under_three_taps_and_a_quiet_round_is_one_message(
    meeting,
):
    await meeting.open(options={"scenario": "rush", "narration": "quiet"})
    messages, counts = meeting.group.counts.messages, []
    while (view := await meeting.view()).phase != "closing":
        if view.phase in ("turn", "sale", "break"):
            counts.append([view.phase, 0])
        before = meeting.group.counts.taps
        await meeting.step()
        counts[-1][1] += meeting.group.counts.taps - before

    turns = sorted(count for phase, count in counts if phase == "turn")
    assert len(turns) >= view.rounds * len(ROLES)
    assert sum(turns) / len(turns) < 3
    assert meeting.group.counts.messages - messages == view.rounds


async def test_one_person_plays_a_meeting_with_two_computers_in_the_dm(evening, meeting, telegram):
    await evening.serve()
    ann = telegram.person("Ann")
    await evening.send(ann, "/start")
    await evening.press(ann, "G’nomes")
    (table,) = await evening.rooms.of((await evening.people.from_telegram(ann.id, "Ann", "en")).id)
    evening.code = table.code
    await meeting.settle_in()
    await play_turn(ann)
    await evening.send(ann, "I follow my nose")
    while not is_over(ann):
        await (play_turn(ann) if has_turn(ann) else evening.pass_time(5))

    assert "Ann: “I follow my nose”" in panel_of(ann).text
    assert "The café is" in panel_of(ann).text


@pytest.mark.parametrize(
    "between",
    ["nothing", *long("another game", "a month")],
)
async def test_a_group_keeps_its_menu_bonds_nicknames_and_trinkets_for_its_next_meeting(
    evening, meeting, between
):
    await meeting.open()
    ann, *_ = meeting.players
    await evening.press(ann, "Change nickname")
    await evening.send(ann, "Mole")
    await meeting.reach("break")
    await evening.press(ann, "Name the coffee", meeting.group)
    await evening.send(ann, "Tears")
    await evening.press(ann, "Cap", meeting.group)
    await meeting.reach("over")
    before = await meeting.view()
    if between == "another game":
        await evening.lobby()
        await evening.send(ann, "/stop", meeting.group)
        await evening.press(ann, meeting.group.last.buttons[0])
    elif between == "a month":
        await evening.expire(days=31)

    after = await (await meeting.open(seed="again")).view()
    assert (after.round, after.menu) == (1, before.menu)
    assert [gnome.buddy for gnome in after.gnomes] == [gnome.buddy for gnome in before.gnomes]
    for kept in ("“Tears”", "forager — Mole", "🧢", "with two dice"):
        assert kept in meeting.board.text
