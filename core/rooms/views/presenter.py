"""Puts a screen, its forms and its events into plain text, for the bot and the page alike."""

from functools import lru_cache

from babel.units import format_unit
from msgspec.structs import asdict

from core.engine import CACHED, Event, Reader, Scalar, Seat, Values
from core.games import GAMES
from core.rooms.model.events import (
    ROOM_EVENTS,
    ComputerAdded,
    Configured,
    GuessesScored,
    Paused,
    Renamed,
    Said,
    SeatPromised,
)
from core.rooms.model.forms import Form
from core.rooms.model.options import is_slow, options_of
from core.rooms.model.room import ChatLine
from core.rooms.views.lobby import outlook_lines
from core.rooms.views.screen import Screen, Seated
from core.text import Words, isolated

_UNITS = {"hour": 3600, "minute": 60, "second": 1}


@lru_cache(CACHED)
def reader_for(words: Words, seats: tuple[Seated, ...], seat: Seat | None = None) -> Reader:
    """With no seat, it returns a reader for sentences that are the same whoever reads them."""
    return Reader(words, tuple(isolated(each.name) for each in seats), seat)


class Presenter:
    """Words one screen. What belongs to the game is left to the game's `Wording`."""

    def __init__(self, screen: Screen, words: Words) -> None:
        self.screen = screen
        self.words = words
        self.reader = reader_for(words, screen.seats, screen.you.seat)
        self.names = self.reader.names
        self._game = GAMES[screen.game]

    @property
    def missing(self) -> int:
        """How many seats computers would fill if the game started now."""
        return max(0, self._game.seating.least - len(self.screen.seats))

    @property
    def preset(self) -> str:
        """The preset that the options are nearest to."""
        return "post" if is_slow(self.screen.options) else "tonight"

    def table_name(self) -> str:
        return self.words(f"table-{self.screen.colour}")

    def prompt(self) -> str:
        """Says what to do now, or what the table is waiting for."""
        screen = self.screen
        if screen.nudged and screen.status == "playing":
            warning = self.words("room-prompt-nudged-in-play", host=int(screen.you.host))
            return f"{warning} {self._game.wording.prompt(screen.view, self.reader)}"
        if screen.nudged:
            return self.words("room-prompt-nudged", host=int(screen.you.host))
        if screen.status != "playing" and screen.host and screen.host.away and screen.outcome is None:
            return self.words("room-prompt-host-away", host=int(screen.you.host))
        if screen.status == "lobby":
            return self.words("room-prompt-lobby", missing=self.missing, host=int(screen.you.host))
        if screen.status == "paused":
            return self.words("room-prompt-paused", deserted=int(screen.deserted))
        if screen.status == "over" and screen.outcome is None:
            return self.words("room-prompt-stopped")
        return self._game.wording.prompt(screen.view, self.reader)

    def outlook(self) -> dict[str, str]:
        return outlook_lines(self.screen, self.words)

    def seat_note(self) -> str | None:
        """Says why this viewer has no seat, or what became of their wish for one."""
        you = self.screen.you
        if you.member is None or you.seat is not None:
            return None
        if you.promised is not None:
            return self._takeover("room-note-promised", you.promised)
        if you.member.queued:
            return self.words("room-note-queued")
        if you.member in self.screen.invited:
            return self.words("room-note-invited")
        if you.declined:
            return self.words("room-note-declined", running=int(self.screen.status in ("playing", "paused")))
        return None if you.lost is None else self.words("room-note-lost")

    def takeovers(self) -> list[str]:
        """Says who else is waiting for a seat, in this game or the next."""
        screen = self.screen
        lines = [
            self._takeover("room-note-takeover", seat)
            for seat, seated in enumerate(screen.seats)
            if seated.successor and seat != screen.you.promised
        ]
        for key, members in (("room-note-queue", screen.queue), ("room-note-asked", screen.invited)):
            if names := [isolated(member.name) for member in members if member != screen.you.member]:
                lines.append(self.words(key, names=self.words.listed(names)))
        return lines

    def requests(self) -> str | None:
        """Sums up the requests for a seat that wait for the host's answer. Other viewers get None."""
        asking = [member for member in self.screen.members if member.asking]
        return (
            self.words("room-requests", count=len(asking), name=isolated(asking[0].name)) if asking else None
        )

    def confirmation(self, form: Form, values: Values) -> str | None:
        """Returns the question to ask first, if these values would give away an absent person's seat."""
        if form.verb != "approve" or not form.fields:
            return None
        seat = form.choice.fill(values).one("seat")
        if not self.screen.seats[seat].stand_in:
            return None
        newcomer = self._member(form.about["member"])
        return self.words("room-confirm-give-away", name=self.names[seat], newcomer=newcomer)

    def event(self, event: Event) -> str:
        """Returns a line of the log. Seats have their present names, so it suits only the present game."""
        if not isinstance(event, ROOM_EVENTS):
            return self._game.wording.event(event, self.reader)
        key = f"room-event-{event.type}"
        match event:
            case Said():
                return f"{self.speaker(event)}: {self.speech(event)}"
            case ComputerAdded(character):
                return self.words(key, name=self.words(f"cast-{character}"))
            case Configured(option, value):
                return self.words(key, option=self.option(option), value=self.option_value(option, value))
            case GuessesScored(seat, answer, tally):
                right, guesses = tally.get(answer, 0), sum(tally.values())
                verdict = self.words(f"guess-{answer}")
                return self.words(key, name=self.names[seat], answer=verdict, right=right, guesses=guesses)
            case SeatPromised(name, _, next_game):
                return self.words(key, name=isolated(name), next_game=int(next_game))
            case Renamed(name, former):
                return self.words(key, name=isolated(name), former=isolated(former))
            case Paused(deserted):
                return self.words(key, deserted=int(deserted))
        return self.words(key, name=isolated(asdict(event).get("name", "")))

    def speaker(self, line: ChatLine | Said) -> str:
        return isolated(line.name) if line.name else self.words(f"cast-{line.character}")

    def speech(self, line: ChatLine | Said) -> str:
        return self.words(line.phrase) if line.phrase else isolated(line.text)

    def option(self, name: str) -> str:
        return self.words(f"option-{name}")

    def option_value(self, name: str, value: Scalar) -> str:
        if name == "seconds" and value:
            unit, size = next((unit, size) for unit, size in _UNITS.items() if int(value) % size == 0)
            return format_unit(int(value) // size, f"duration-{unit}", "short", locale=self.words.language)
        return options_of(self._game)[name].label(value, self.words)

    def title(self, form: Form) -> str:
        if form.game or form.ahead:
            return self._game.wording.choice(form.choice, self.screen.view, self.reader)
        if "option" in form.about:
            return self.option(str(form.about["option"]))
        if "preference" in form.about:
            return self.words(f"{self.screen.game}-lobby-{form.about['preference']}")
        if form.verb == "start" and self.missing:
            return self.words("room-verb-play_now")
        if form.verb == "nudge_host" and self.screen.status == "over":
            return self.words("room-verb-ask_for_rematch")
        if form.verb == "start" and self.screen.tables > 1:
            return self.words("room-verb-start_tables", tables=self.screen.tables)
        if form.verb == "approve" and not form.fields and self.screen.status != "lobby":
            return self.words("room-verb-approve_next", name=self._member(form.about["member"]))
        if form.verb == "guess":
            [seat] = form.about.values()
            return self.words("room-verb-guess", name=self.names[int(seat)])
        name = self._member(form.about["member"]) if "member" in form.about else ""
        return self.words(f"room-verb-{form.verb}", name=name)

    def field(self, form: Form, name: str) -> str:
        if form.game or form.ahead:
            return self._game.wording.field(form.choice, name, self.reader)
        return self.title(form)

    def pick(self, form: Form, field: str, option: Scalar) -> str:
        if form.game or form.ahead:
            return self._game.wording.pick(form.choice, field, option, self.screen.view, self.reader)
        if "preference" in form.about:
            return self.words(f"{self.screen.game}-{option}")
        match field:
            case "value":
                return self.option_value(str(form.about["option"]), option)
            case "member":
                return self._member(option)
            case "seat":
                whose = "absent" if self.screen.seats[int(option)].stand_in else "computer"
                return self.words(f"room-seat-of-{whose}", name=self.names[int(option)])
            case "character":
                return self.words(f"cast-{option}")
            case "level" | "guess" | "preset":
                return self.words(f"{field}-{option}")
        return self.words(str(option))

    def move(self, form: Form, values: Values) -> str:
        """Returns a button's label for these values, which must fit the form."""
        move = form.choice.fill(values)
        if form.game or form.ahead:
            return self._game.wording.move(move, self.screen.view, self.reader)
        for field, value in move.values.items():
            if value != () and not isinstance(value, str):
                return self.pick(form, field, value[0] if isinstance(value, tuple) else value)
        return self.title(form)

    def stakes(self, form: Form, values: Values) -> str:
        """Says what these values would gain or cost. The text may be empty."""
        if form.game or form.ahead:
            return self._game.wording.stakes(form.choice.fill(values), self.screen.view, self.reader)
        return ""

    def planned(self) -> str | None:
        """Names the move that this viewer has preselected."""
        move = self.screen.you.planned
        return self._game.wording.move(move, self.screen.view, self.reader) if move else None

    def _member(self, number: Scalar) -> str:
        known = (*self.screen.members, *(seated.successor for seated in self.screen.seats))
        return next(isolated(member.name) for member in known if member and member.number == number)

    def _takeover(self, key: str, seat: Seat) -> str:
        screen = self.screen
        successor = screen.seats[seat].successor
        assert successor is not None
        next_game = int(screen.last_round or screen.status == "over")
        return self.words(key, name=isolated(successor.name), seat=self.names[seat], next_game=next_game)
