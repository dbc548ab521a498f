"""Turns typed terms into a merchant's offer or the sheriff's price, or says why they make neither."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from bot.games.sheriff.terms.lexer import Players
from bot.games.sheriff.terms.parser import Lot, Terms, parse
from bot.render.context import RenderContext
from bot.render.terms import Addressed, Confirm, Play, Reading, RefuseInPrivate, TypedTerms
from core.engine import Seat, Value
from core.engine.errors import Conflict, Unfit
from core.games.sheriff.model.goods import CONTRABAND, Cards, contraband, in_order
from core.games.sheriff.model.view import View
from core.games.sheriff.wording import phrases
from core.rooms.model.forms import Form
from core.rooms.views.screen import Seated
from core.text import LANGUAGES, Words, words_in


class SheriffTerms:
    command = "bribe"

    def read(self, context: RenderContext, typed: TypedTerms) -> Reading | None:
        view: View = context.screen.view
        command = typed.addressed is Addressed.COMMAND
        if view.phase not in ("inspection", "debt") or view.seat not in (*view.officers, *view.traders):
            if command:
                raise Conflict("terms_not_now")
            return None
        assert view.seat is not None
        players = Players(list(_names(context.screen.seats)), typed.mentions)
        try:
            terms = parse(typed.text, players, command)
        except Unfit:
            if command or view.seat in (*view.officers, *view.unsettled):
                raise
            return None
        if terms is None:
            return None
        haggle = _Haggle(context, view.seat, typed, terms)
        return haggle.reading() if command or haggle.is_meant() else None

    def number(self, text: str) -> int | None:
        with suppress(Unfit):
            if (terms := parse(text, Players(), command=False)) and terms == Terms(terms.coins):
                return terms.coins
        return None

    def example(self, words: Words) -> str:
        return words("bot-sheriff-terms-example")


class _Haggle:
    """One player's terms, set against what that player sees."""

    def __init__(self, context: RenderContext, seat: Seat, typed: TypedTerms, terms: Terms) -> None:
        self._context, self._seat, self._typed, self._terms = context, seat, typed, terms
        self._view: View = context.screen.view
        self._names = context.presenter.names
        self._coins = terms.coins or 0
        # A merchant may well address the sheriff by name.
        self._named = [each for each in terms.named if each != seat and each not in self._view.officers]
        editor = context.editing
        if not self._named and editor and editor.verb in ("ask", "offer_inspect"):
            self._named = [int(editor.about["bag"])]
            if editor.verb == "offer_inspect":
                terms.opening = "paid_for"

    def is_meant(self) -> bool:
        """Whether terms that came without the command are a move, and not a remark about someone's bag."""
        terms = self._terms
        if self._typed.addressed is Addressed.OTHER and terms.coins is None:
            return False
        if self._seat in self._view.officers:
            return terms.gives and not terms.opening
        return bool(terms.opening) or (self._seat in self._view.unsettled and not self._named)

    def reading(self) -> Reading:
        view, terms = self._view, self._terms
        if self._context.screen.status == "paused":
            raise Conflict("paused")
        if view.phase == "debt":
            raise Conflict("terms_fine_first")
        if absent := next((lot.good for lot in terms.lots if lot.good not in view.rules.kinds), None):
            raise Unfit("terms_not_in_game", good=phrases.good_name(absent, self._context.words))
        if self._seat in view.officers:
            return self._price()
        if self._named and not terms.opening:
            raise Unfit("terms_own_bag", name=self._names[self._named[0]])
        if self._coins > (purse := view.merchants[self._seat].coins):
            raise Unfit("terms_purse", coins=purse)
        if terms.opening == "paid_for" or (terms.opening and self._seat not in view.unsettled):
            return self._offer_to_open()
        return self._offer_for_pass()

    def _price(self) -> Play:
        view, terms = self._view, self._terms
        hidden = any(lot.good in CONTRABAND or lot.source == "bag" for lot in terms.lots)
        if hidden or terms.favour or terms.opening or not terms.gives:
            raise Unfit("terms_price")
        bag = self._bag([bag for bag in view.unsettled if self._seat in view.judges(bag)])
        merchant, name = view.merchants[bag], self._names[bag]
        if self._coins > merchant.coins:
            raise Unfit("terms_their_purse", name=name, coins=merchant.coins)
        stall, lacking = _take_from(merchant.stall.cards, terms.lots)
        if lacking:
            raise Unfit("terms_their_stall", name=name, goods=self._listed(merchant.stall.cards))
        return Play(self._form("ask", bag=bag), {"coins": self._coins, "stall": stall})

    def _offer_to_open(self) -> Reading:
        if self._terms.favour or any(lot.source == "bag" for lot in self._terms.lots):
            raise Unfit("terms_open_goods")
        lots = [lot._replace(source="stall") for lot in self._terms.lots]
        return self._with_goods(self._form("offer_inspect", bag=self._rival()), {}, lots)

    def _offer_for_pass(self) -> Reading:
        view, terms = self._view, self._terms
        if self._seat not in view.unsettled:
            raise Conflict("terms_settled")
        if not terms.gives and not terms.opening:
            if view.merchants[self._seat].stood:
                raise Conflict("terms_stood")
            return Play(self._form("stand"), {})
        if self._repeats_declaration():
            raise Unfit("terms_declared")
        values: dict[str, Value] = {"inspect": (self._rival(),)} if terms.opening else {}
        if terms.favour:
            if view.favour_round(self._seat) is None:
                raise Unfit("terms_no_favour")
            values["favour"] = 1
        return self._with_goods(self._form("offer_pass"), values, terms.lots)

    def _repeats_declaration(self) -> bool:
        """A merchant who writes "4 apples!" may be swearing to the bag, and not giving all of it away."""
        declared = self._view.merchants[self._seat].declared
        assert declared is not None
        same = self._terms == Terms(lots=[Lot(declared.good, declared.count)])
        return same and declared.count > 1 and self._typed.addressed is not Addressed.COMMAND

    def _with_goods(self, form: Form, values: dict[str, Value], lots: Sequence[Lot]) -> Reading:
        """Checks the legal goods first, so that a refusal that is raised depends only on public facts."""
        me, own = self._view.merchants[self._seat], self._view.own
        assert own is not None
        values = values | {"coins": self._coins}
        secret = [lot for lot in lots if lot.good in CONTRABAND]
        goods = self._sources([lot for lot in lots if lot not in secret], me.stall.cards)
        if not secret:
            return Play(form, values | goods)
        try:
            goods = self._sources(lots, me.stall.cards + own.contraband)
        except Unfit as reason:
            return RefuseInPrivate(reason)
        # The board shows where a card comes from, so a face-down one leaves the stall only by choice.
        if self._typed.public or (me.contraband and any(lot.source is None for lot in secret)):
            return Confirm(form, values | goods, "bag" if contraband(goods.get("bag", ())) else "stall")
        return Play(form, values | goods)

    def _sources(self, lots: Sequence[Lot], stall: Cards) -> dict[str, Cards]:
        """Takes each good from the stall if it is there, and else promises it from the bag."""
        declared = self._view.merchants[self._seat].declared
        assert declared is not None
        taken, lacking = _take_from(stall, lots)
        if any(lot.source == "stall" for lot in lacking):
            raise Unfit("terms_stall", goods=self._listed(stall))
        if sum(lot.amount for lot in lacking) > declared.count:
            raise Unfit("terms_bag", count=declared.count)
        promised = in_order(lot.good for lot in lacking for _ in range(lot.amount))
        return {name: cards for name, cards in (("stall", taken), ("bag", promised)) if cards}

    def _rival(self) -> Seat:
        return self._bag([bag for bag in self._view.unsettled if bag != self._seat])

    def _bag(self, bags: Sequence[Seat]) -> Seat:
        """Picks the bag whose merchant was named or replied to, or else the only one there is."""
        replied = [seat for seat in self._view.traders if seat == self._typed.replies_to != self._seat]
        if not bags:
            raise Conflict("terms_no_bag")
        meant = self._named or self._terms.named or replied or bags
        if len(meant) > 1:
            names = ", ".join(self._names[bag] for bag in bags)
            raise Unfit("terms_whose", names=names)
        if meant[0] not in bags:
            raise Conflict("terms_not_at_gate", name=self._names[meant[0]])
        return meant[0]

    def _form(self, verb: str, **about: int) -> Form:
        if (form := self._context.screen.form(verb, **about)) is None:
            raise Conflict("stale")
        return form

    def _listed(self, cards: Cards) -> str:
        return phrases.things(self._context.words, in_order(cards))


def _names(seats: Sequence[Seated]) -> Iterator[tuple[str, Seat]]:
    """A computer player has a name in each language."""
    for seat, seated in enumerate(seats):
        yield seated.name, seat
        if seated.computer and not seated.stand_in:
            yield from ((words_in(language)(f"cast-{seated.character}"), seat) for language in LANGUAGES)


def _take_from(stall: Cards, lots: Sequence[Lot]) -> tuple[Cards, list[Lot]]:
    """Returns the cards that the stall can give for these lots, and what is left of the lots."""
    taken: Cards = ()
    lacking = []
    for lot in sorted(lots, key=lambda lot: lot.source != "stall"):
        there = 0 if lot.source == "bag" else min(lot.amount, stall.count(lot.good) - taken.count(lot.good))
        taken += (lot.good,) * there
        if there < lot.amount:
            lacking.append(lot._replace(amount=lot.amount - there))
    return in_order(taken), lacking
