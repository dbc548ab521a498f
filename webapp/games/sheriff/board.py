"""Sheriff's board in the browser."""

from collections import Counter
from typing import Any

from core.engine import Event, Seat, Values
from core.games.sheriff.model import goods
from core.games.sheriff.model.events import (
    BagOpened,
    BagPassed,
    Offered,
    OfferRejected,
    PromiseBroken,
    Revealed,
    RoundStarted,
    Scored,
)
from core.games.sheriff.model.reports import DebtView, Verdict
from core.games.sheriff.model.view import View
from core.games.sheriff.rules import deputies, rounds
from core.games.sheriff.rules.scoring import TITLES
from core.games.sheriff.views import stakes
from core.games.sheriff.wording import phrases
from core.rooms.model.forms import Form
from core.rooms.views.presenter import Presenter, reader_for
from webapp.games.board import Board
from webapp.games.sheriff.moves import move_sections
from webapp.games.sheriff.table import seat_table_sections, table_sections
from webapp.regions import Fragment, Section

OVERLAYS = "games/sheriff/overlays.html:"


def _payments(verdict: Verdict, view: View) -> tuple[DebtView, ...]:
    """Returns what the view says is paid of a verdict's fine. Its event is told before any payment."""
    shown = (*view.previous, *view.verdicts)
    return next(
        (each.debts for each in shown if (each.round, each.merchant) == (verdict.round, verdict.merchant)), ()
    )


class SheriffBoard(Board):
    poster = "games/sheriff/poster.svg"
    rules = "games/sheriff/rules.html"
    sheet_regions = ("transcript-", "record-", "coins-", "bribe", "promises", "demand")
    template_globals = {  # noqa: RUF012 - never changed
        "deputies": deputies,
        "goods": goods,
        "phrases": phrases,
        "purse": rounds.COINS,
        "reader": reader_for,
        "round_count": rounds.round_count,
        "stakes": stakes,
        "titles": TITLES,
        "tally": Counter,
    }

    def public_sections(self, presenter: Presenter) -> list[Section]:
        return table_sections(presenter.screen)

    def seat_sections(self, presenter: Presenter, public_view: View) -> list[Section]:
        return [*seat_table_sections(presenter.screen, public_view), *move_sections(presenter)]

    def preview(self, form: Form, values: Values, presenter: Presenter) -> Fragment:
        cards = values.get("cards")
        if form.choice.verb == "pack" and isinstance(cards, tuple):
            bag = stakes.bag_stakes(tuple(map(str, cards)))
            return ("games/sheriff/moves.html:outlook", bag.passed, bag.opened)
        if form.choice.verb == "exchange":
            return ("room/controls.html:stakes", presenter.move(form, values))
        return (
            "games/sheriff/deals.html:summary",
            presenter.move(form, values),
            presenter.stakes(form, values),
        )

    def event_data(self, event: Event) -> dict[str, Any]:
        match event:
            case BagOpened(verdict) | BagPassed(verdict):
                if (deal := verdict.deal) is None:
                    return {}
                cards = deal.stall + verdict.handed
                return {"seat": deal.author, "payees": verdict.judges, "coins": deal.coins, "cards": cards}
            case Offered(offer) | OfferRejected(_, offer):
                return {"author": offer.author, "bag": offer.bag}
            case PromiseBroken() | Revealed() | Scored():
                return {}
        return super().event_data(event)

    def overlay(self, event: Event, presenter: Presenter) -> Fragment | None:
        seats = presenter.screen.seats
        match event:
            case BagOpened(verdict) | BagPassed(verdict):
                return (OVERLAYS + "verdict", seats, verdict, _payments(verdict, presenter.screen.view))
            case RoundStarted(number, _, officers):
                return (OVERLAYS + "new_round", number, [seats[seat] for seat in officers])
        return None

    def featured_seat(self, view: View) -> Seat | None:
        """Returns the merchant who is declaring or was last bid for. That merchant sees their judge."""
        bag = view.turn if view.phase == "declaring" else None
        if view.phase == "inspection" and view.unsettled:
            bag = max(view.offers, key=lambda offer: offer.id).bag if view.offers else view.unsettled[0]
        return view.judges(bag)[0] if bag is not None and bag == view.seat else bag
