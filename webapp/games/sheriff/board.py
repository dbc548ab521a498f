from collections import Counter
from typing import Any

from core.engine import Event, Seat, Values
from core.games.sheriff.model import goods
from core.games.sheriff.model.events import (
    BagOpened,
    BagPassed,
    Offered,
    PromiseBroken,
    Revealed,
    RoundStarted,
    Scored,
)
from core.games.sheriff.model.view import View
from core.games.sheriff.rules import rounds
from core.games.sheriff.rules.scoring import TITLES
from core.games.sheriff.views import stakes
from core.games.sheriff.wording import phrases
from core.rooms.model.forms import Form
from core.rooms.views.narrator import Narrator
from core.rooms.views.screen import Screen
from webapp.games.sheriff.moves import own_sections
from webapp.games.sheriff.table import table_sections
from webapp.pages.board import Board
from webapp.pages.drawing import Section
from webapp.pages.templates import Fragment

MOMENTS = "games/sheriff/moments.html:"


class SheriffBoard(Board):
    poster = "games/sheriff/poster.svg"
    rules = "games/sheriff/rules.html"
    toolkit = {  # noqa: RUF012 - never changed
        "goods": goods,
        "phrases": phrases,
        "purse": rounds.COINS,
        "stakes": stakes,
        "titles": TITLES,
        "tally": Counter,
    }

    def sections(self, screen: Screen, narrator: Narrator) -> list[Section]:
        return [*table_sections(screen), *own_sections(screen, narrator)]

    def preview(self, form: Form, values: Values, narrator: Narrator) -> Fragment:
        cards = values.get("cards")
        if form.choice.verb == "pack" and isinstance(cards, tuple):
            bag = stakes.bag_stakes(tuple(map(str, cards)))
            return ("games/sheriff/moves.html:outlook", bag.passed, bag.opened)
        if form.choice.verb == "exchange":
            return ("room/controls.html:stakes", narrator.move(form, values))
        return (
            "games/sheriff/deals.html:summary",
            narrator.move(form, values),
            narrator.stakes(form, values),
        )

    def details(self, event: Event) -> dict[str, Any]:
        match event:
            case BagOpened(verdict) | BagPassed(verdict):
                if (deal := verdict.deal) is None:
                    return {}
                cards = deal.stall + verdict.handed
                return {"seat": deal.author, "payees": verdict.judges, "coins": deal.coins, "cards": cards}
            case Offered() | PromiseBroken() | Revealed() | Scored():
                return {}
        return super().details(event)

    def moment(self, event: Event, narrator: Narrator) -> Fragment | None:
        seats = narrator.screen.seats
        match event:
            case BagOpened(verdict) | BagPassed(verdict):
                return (MOMENTS + "verdict", seats[verdict.merchant], verdict)
            case RoundStarted(number, _, officers):
                return (MOMENTS + "new_round", number, [seats[seat] for seat in officers])
        return None

    def spotlight(self, screen: Screen) -> Seat | None:
        """The merchant who declares, or whose bag was last bid for. That merchant sees their judge."""
        view: View = screen.view
        bag = view.turn if view.phase == "declaring" else None
        if view.phase == "inspection" and view.unsettled:
            bag = max(view.offers, key=lambda offer: offer.id).bag if view.offers else view.unsettled[0]
        return view.judges(bag)[0] if bag is not None and bag == view.seat else bag
