"""Dungeons, G'nomes & Coffee: three g'nomes brew absurd coffee to pay off a debt, and all win or none.

The forager finds sources, ingredients and materials, the tinkerer builds machines from the materials, and
the brewer runs sources through machines to make the cup that a visitor has ordered. Each takes one action a
round. Anyone may instead fight an evil, vent to change the size of their pool, or manage another g'nome,
and anyone may sell a matching cup out of turn.

An action rolls the g'nome's whole pool of dice, and fives and sixes succeed. Two successes are best. Fewer
give less, and three or more overdo it: things break and ancient evils wake, to raid the café after every
round. Before a roll counts, the roller may shift one die by acting true to their nickname, once an order, and
one ally may give a die or take one, once a round. Then the successes are discarded and the pool gains one to
three dice. Each deed comes with a question, and the answers make up the meeting's tale.

A sale pays up to three coins and puts the cup on the menu. The collectors come after the third order or, in
a rush, after the tenth round, and the team wins if it holds the whole debt. The menu, nicknames, unused
trinkets and the bonds made by helping last until the table's next meeting.
"""

from core.engine import Chance, Game, Option, Options, Seating, Step, ViewLayout
from core.engine.game import Outlook
from core.games.gnomes import wording
from core.games.gnomes.computer import advice
from core.games.gnomes.model.events import EVENT_TYPES
from core.games.gnomes.model.state import State
from core.games.gnomes.model.tables import DEBTS, MOST_SEATS, RUSH_ROUNDS
from core.games.gnomes.model.tale import TaleTold
from core.games.gnomes.model.view import View
from core.games.gnomes.recap.writing import RECAP_WRITER
from core.games.gnomes.rules import carryover, flow, moves, setup, timers
from core.games.gnomes.views import choices
from core.games.gnomes.views.building import public_view
from core.games.gnomes.views.lobby import LOBBY

USUAL_ROUNDS = 5
"""How long three orders take."""


def _time_out(state: State, chance: Chance) -> Step[State]:
    """Joins the rules to the computer player, which chooses the move for a seat whose time has run out."""
    return timers.time_out(state, chance, lambda waiting: advice.default_move(public_view(waiting)))


def _outlook(seats: int, options: Options) -> Outlook:
    return Outlook(RUSH_ROUNDS if options["scenario"] == "rush" else USUAL_ROUNDS, minutes=3, waits=3)


GNOMES: Game[State, View] = Game(
    name="gnomes",
    seating=Seating(least=3, most=MOST_SEATS),
    options=(
        Option("scenario", "three_orders", tuple(DEBTS)),
        Option("difficulty", "normal", tuple(DEBTS["rush"]), first_game="easy"),
    ),
    cast=("fizzle", "grumble", "pip", "nib", "bramble", "soot"),
    taunts=tuple(
        f"gnomes-taunt-{name}"
        for name in ("help", "planned", "touch", "smell", "drink", "genius", "collectors", "hat")
    ),
    verbs=tuple(moves.HANDLERS),
    state_type=State,
    event_types=(*EVENT_TYPES, TaleTold),
    wording=wording,
    # Computers wait for people by the game's own timers, never by patience.
    patience=0,
    start=setup.start,
    view_layout=ViewLayout(own=("seat", "role"), separate=("story",), omitted=("recent",)),
    typed={"line": "…", "typed": ""},
    public_view=public_view,
    own_view=lambda public, _state, seat: public.seen_from(seat),
    choices=choices.choices,
    play=moves.play,
    timer=timers.timer,
    time_out=_time_out,
    advise=advice.advise,
    outcome=flow.outcome,
    round=flow.current_round,
    carry=carryover.carry,
    recap_writer=RECAP_WRITER,
    lobby=LOBBY,
    cooperative=True,
    outlook=_outlook,
    baselines={"first": [advice.first_button]},
)
