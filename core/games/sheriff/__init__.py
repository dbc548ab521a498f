"""Sheriff of Nottingham, second edition, for three to six players.

Each round one player is the sheriff and the rest are merchants. The merchants exchange cards in the
market, seal up to five in a bag, and declare them to be one legal kind. The count is always true, and
the kind may be a lie. Then all bargain at once, in the open, while the sheriff settles the bags one by
one. A bag that passes reaches the stall whole, its contraband face down. If an opened bag is honest
the sheriff pays its penalties; if not, all but the declared kind is seized and the merchant pays theirs.

A merchant may offer coins, stall goods and cards from the bag for a pass, may demand that a rival be
inspected, or may pay for just that. Cards from the bag can be a false promise, and so can one of the
`favours`, a free pass in a later round. A fine takes coins, then legal goods, then contraband, and the
rest is forgiven.

When everyone has held the badge often enough, the richest wins: coins, the value of the stall, and
titles for the most and second most of each legal good.

With six players two `deputies` share the badge and split a `booty`. The `black_market` is an option.
So is `together`, for slow games: the merchants choose their exchanges, and then their bags and declarations,
all at once and in secret, and these are played in seat order when the last is in.
"""

from core.engine import Game, Option, Round, Seating, ViewLayout
from core.games.sheriff import wording
from core.games.sheriff.computer import advice, talk
from core.games.sheriff.computer.baselines import BASELINES
from core.games.sheriff.computer.baselines.habits import HABITS
from core.games.sheriff.model.events import EVENTS
from core.games.sheriff.model.state import State
from core.games.sheriff.model.view import View
from core.games.sheriff.recap import writing
from core.games.sheriff.rules import moves, rounds, scoring, timers
from core.games.sheriff.views import building, choices, questions

SHERIFF: Game[State, View] = Game(
    name="sheriff",
    seating=Seating(3, 6),
    options=(
        Option("laps", "auto", ("auto", 1, 2, 3), first_game=1),
        Option("hand", 6, (6, 7)),
        Option("royal", False),
        Option("black_market", False),
        Option("burn", False),
        Option("together", False),
    ),
    cast=("marian", "tuck", "john", "will", "alan", "guy", "maud", "much"),
    taunts=tuple(
        f"sheriff-taunt-{name}"
        for name in ("honest", "dare", "clucking", "smell", "granny", "cheap", "robbery", "remember")
    ),
    verbs=moves.VERBS,
    state_type=State,
    event_types=EVENTS,
    wording=wording,
    patience=30,
    outlook=rounds.outlook,
    start=rounds.start,
    public_view=building.public_view,
    own_view=building.own_view,
    choices=choices.choices,
    play=moves.play,
    timer=timers.timer,
    time_out=timers.time_out,
    advise=advice.advise,
    outcome=scoring.outcome,
    round=lambda state: Round(state.round, last=state.round == state.rounds),
    take_over=rounds.take_over,
    release=rounds.release,
    questions=questions.questions,
    answers=questions.answers,
    view_layout=ViewLayout(
        own=("seat", "own"),
        separate=("rules", "officers", "traders", "pile", "titles", "records", "verdicts", "reveal"),
        omitted=("previous", "history"),
    ),
    recap_writer=writing.RECAP_WRITER,
    baselines=BASELINES,
    habits=HABITS,
    manner=talk.manner,
)
