"""This release starts on what each release left when it was killed in the middle of its games."""

import asyncio
import re
import sys

import pytest

from bot.render.taps import read_tap
from core.rooms.runtime.serialization import FORMAT
from tests.bot.evening import SITE
from tests.bot.games.gnomes.meeting import Meeting
from tests.support.api import Player
from tests.telegram.standin import Button
from tests.upgrade import sample
from tests.upgrade.playing import is_over, play_until

pytestmark = pytest.mark.parametrize("format_number", range(1, FORMAT + 1))

HOURS_DOWN = 5
KEPT = ("status", "options", "you", "seats", "awaited", "outcome", "chat", "view", "verdicts", "pile")


class Upgraded:
    def __init__(self, evening, notes):
        self.evening, self.notes = evening, notes
        self.groups = sample.restore_telegram(evening.telegram, notes)

    def players(self, situation):
        """Returns the table's players, with the tokens that they already had."""
        table = self.notes["tables"][situation]
        players = [Player(self.evening.client, each["token"]) for each in table]
        for player in players:
            player.code = table[0]["screen"]["code"]
        return players

    def turn_to(self, situation):
        evening = self.evening
        (evening.group, evening.players), evening.code = (
            self.groups[situation],
            self.players(situation)[0].code,
        )
        return evening.group, evening.players

    def old_buttons(self, chat):
        """Returns every button that the chat had before the upgrade, the latest first."""
        messages = zip(chat.by_id.values(), self.notes["chats"][str(chat.id)], strict=False)
        return [Button(message, fields) for message, old in messages for fields in old["every_button"]][::-1]

    def is_as_the_old_release_left_it(self, chat):
        """Whether the chat's latest message with buttons has not been posted or edited since the upgrade."""
        latest = next(message for message in reversed(chat.messages) if message.buttons)
        return latest.id <= len(self.notes["chats"][str(chat.id)]) and not latest.edits

    def old_button(self, chat, data):
        return next(button for button in self.old_buttons(chat) if data in button.data)


@pytest.fixture
async def upgraded(format_number, evening, tmp_path, clock):
    notes = sample.unpack(format_number, tmp_path)
    clock.lose(notes["killed_at"] + HOURS_DOWN * 3600 - clock())
    upgraded = Upgraded(evening, notes)
    evening.draw = lambda svg: b"\x89PNG\r\n\x1a\n"
    await evening.serve(public_url=SITE)
    await evening.quiet()
    return upgraded


def lost(old, new, path=""):
    """Returns the places where the new JSON lacks something that the old had."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [place for key in old for place in lost(old[key], new.get(key), f"{path}.{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [place for pair in zip(old, new, strict=True) for place in lost(*pair, path)]
    return [] if old == new or (old == "contraband" and path.endswith("offers.promised")) else [path]


async def test_tokens_screens_events_links_and_statistics_are_as_they_were(upgraded):
    notes, http = upgraded.notes, upgraded.evening.client
    for situation, table in notes["tables"].items():
        for player, before in zip(upgraded.players(situation), table, strict=True):
            kept = {key: before["screen"].get(key) for key in KEPT}
            kept["view"].pop("untold", None)
            assert lost(kept, await player.screen()) == [], situation
            events = await player.ok("GET", f"/api/rooms/{player.code}/events")
            assert lost(before["events"], events["events"]) == [], situation

    finishers = upgraded.players("finished")
    assert lost(notes["stats"], [await each.ok("GET", "/api/stats") for each in finishers]) == []
    recap = notes["tables"]["finished"][0]["screen"]["outcome"]["recap"]
    assert lost(notes["recap"], await (await http.get(f"/api{recap}")).json()) == []
    assert {link.split("/")[1] for link in notes["links"]} == {"r", "recap", "stats"}
    for link in (*notes["links"], f"{recap}/scores.png"):
        response = await http.get(link)
        assert response.status == 200, link
        if re.match(r"/(recap|stats)/\w+\?", link):
            assert "Bob" in await response.text()


async def test_an_outdated_button_changes_nothing_and_the_chat_shows_the_table_as_it_is(upgraded, evening):
    for situation, outdated in (("group_game", r":1\.1\."), ("group_meeting", r":1\.[1-5]\.")):
        group, members = upgraded.turn_to(situation)
        before = await evening.state()
        for member, chat in ((members[0], group), *((each, each.dm) for each in members)):
            buttons = [each for each in upgraded.old_buttons(chat) if re.search(outdated, each.data)]
            assert buttons or chat is not group
            for button in {read_tap(each.data).op: each for each in buttons}.values():
                assert (await evening.press(member, button)).text
            assert not (buttons and upgraded.is_as_the_old_release_left_it(chat))
        assert await evening.state() == before


@pytest.mark.long
async def test_the_guests_games_are_played_to_their_ends(upgraded):
    host, guest = upgraded.players("lobby")
    await host.do("start")
    assert is_over(await play_until([host, guest], is_over))

    for situation in ("haggle", "six"):
        players = upgraded.players(situation)
        screen = await players[0].screen()
        promiser = screen["traders"][0]
        for officer in screen["officers"]:
            await players[officer].do("accept")
        screen = await play_until(players, is_over)
        bags = (await players[0].ok("GET", f"/api{screen['outcome']['recap']}"))["story"]["bags"]
        assert {bag["round"] for bag in bags} == set(range(1, screen["view"]["rounds"] + 1))
        deals = [(bag["round"], bag["merchant"], bag["deal"]["coins"]) for bag in bags if bag.get("deal")]
        assert deals == [(2, promiser, 2)]


@pytest.mark.long
async def test_the_groups_go_on_from_their_old_buttons_to_the_end(upgraded, evening):
    group, _ = upgraded.turn_to("group_game")
    sheriff, (briber, _) = await evening.cast()
    coins = (await evening.merchant(briber)).coins
    await evening.press(sheriff, upgraded.old_button(sheriff.dm, ":1.2.accept.1."))
    assert (await evening.merchant(briber)).coins == coins - 2
    await evening.reach("over")
    assert "Итоги" in group.last.text

    meeting = Meeting(evening)
    meeting.group, meeting.players = upgraded.turn_to("group_meeting")
    await meeting.reach("over")
    tale = (await upgraded.players("group_meeting")[0].screen())["outcome"]["recap"]
    assert (await evening.client.get(tale)).status == 200

    for situation, verb, match in (("group_lobby", "start", 1), ("finished", "rematch", 2)):
        group, (host, *_) = upgraded.turn_to(situation)
        await evening.press(host, upgraded.old_button(group, f".r.{verb}:"))
        if verb == "rematch":
            await evening.send(host, "/go", group)
        await evening.hurry_to_the_end()
        assert (await evening.room()).match == match
        assert "Final score" in group.last.text
    [standing] = (await upgraded.players("finished")[0].ok("GET", "/api/stats"))["standings"]
    assert standing["games"] == 2


@pytest.mark.long
async def test_the_api_example_from_that_release_finishes_a_game(upgraded, evening):
    server = str(evening.client.make_url("")).rstrip("/")
    program = await asyncio.create_subprocess_exec(
        sys.executable, "-c", upgraded.notes["api_example"], server, stdout=asyncio.subprocess.PIPE
    )
    output, _ = await program.communicate()
    assert re.fullmatch(r"Scores: \[\d+, \d+, \d+\]\n", output.decode())
