"""Parts of sentences. `case` is for Russian: "nom" for a subject or a label, "acc" for an object."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from core.engine import Reader, Seat
from core.games.sheriff.model.events import DebtPaid
from core.games.sheriff.model.goods import GOODS, ORDERS, Cards, Good, in_order
from core.games.sheriff.model.reports import DebtView, OfferView, Verdict
from core.games.sheriff.model.state import Favour, LapseReason, Tiebreak
from core.games.sheriff.model.view import BidView
from core.text import Words


def good_name(good: Good, words: Words) -> str:
    if order := ORDERS.get(good):
        return words("sheriff-good-order", good=order.good, value=order.value)
    return words(f"sheriff-good-{good}")


def counted(good: Good, count: int, words: Words, case: str = "nom") -> str:
    if order := ORDERS.get(good):
        return words("sheriff-cards-order", good=order.good, value=order.value)
    return words(f"sheriff-cards-{good}", count=count, case=case)


@lru_cache(2048)
def things(words: Words, cards: Cards = (), coins: int = 0, case: str = "nom") -> str:
    """Lists coins and cards, as in "5 coins, 2 apples and 1 bolt of silk", or gives "nothing"."""
    parts = [words("sheriff-coins", count=coins, case=case)] if coins else []
    parts += [counted(good, count, words, case) for good, count in Counter(in_order(cards)).items()]
    return words.listed(parts) if parts else words("sheriff-nothing")


def names(seats: Iterable[Seat], reader: Reader) -> str:
    return reader.words.listed(map(reader.names.__getitem__, seats))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def terms(offer: OfferView, reader: Reader, case: str = "nom") -> str:
    """Lists what an offer gives and demands, without its author or its purpose."""
    words = reader.words
    parts = [things(words, coins=offer.coins, case=case)] if offer.coins else []
    if offer.stall:
        parts.append(words("sheriff-terms-stall", cards=things(words, offer.stall, case=case)))
    if offer.promised:
        parts.append(words("sheriff-terms-bag", cards=things(words, offer.promised, case=case)))
    if offer.favour:
        parts.append(words("sheriff-terms-favour", case=case))
    given = " + ".join(parts) or words("sheriff-terms-empty", case=case)
    if offer.inspect is None:
        return given
    return words("sheriff-terms-demand", terms=given, rival=reader.names[offer.inspect])


def price(coins: int, stall: Cards, words: Words, case: str = "nom") -> str:
    return things(words, stall, coins, case) if coins or stall else words("sheriff-terms-empty", case=case)


def bid_line(bid: BidView, reader: Reader) -> str:
    """Words one step of a bag's bidding, to be shown under that bag."""
    offer, words = bid.offer, reader.words
    if bid.kind == "lapse":
        return lapse_line(bid.seat, bid.reason, reader)
    return words(
        f"sheriff-bid-{bid.kind}",
        name=reader.names[bid.seat],
        opens=int(offer is not None and offer.opens),
        terms=terms(offer, reader, "acc") if offer else price(bid.coins, bid.stall, words, "acc"),
    )


def lapse_line(author: Seat, reason: LapseReason | None, reader: Reader) -> str:
    """A lapse that an earlier release stored has no reason."""
    return reader.words("sheriff-bid-lapse", name=reader.names[author], reason=reason or "unknown")


def bidding_line(bids: Iterable[BidView], reader: Reader) -> str:
    return " → ".join(bid_line(bid, reader) for bid in bids)


def favour_line(favour: Favour, reader: Reader) -> str:
    names = reader.names
    return reader.words(
        "sheriff-favour-owed", name=names[favour.seat], to=names[favour.to], round=favour.round
    )


def offer_line(offer: OfferView, reader: Reader) -> str:
    return reader.words(
        "sheriff-offered-inspect" if offer.opens else "sheriff-offered-pass",
        name=reader.names[offer.author],
        owner=reader.names[offer.bag],
        terms=terms(offer, reader, "acc"),
    )


def payment_line(payer: Seat, paid: DebtPaid | DebtView, reader: Reader) -> str:
    """Tells what was paid toward a fine, and what is still owed or was forgiven."""
    words, name = reader.words, reader.names[payer]
    lines = []
    if paid.coins or paid.cards:
        what = things(words, paid.cards, paid.coins, "acc")
        payee = reader.names[paid.payees[0]]
        lines.append(words("sheriff-paid", name=name, what=what, payee=payee, payees=len(paid.payees)))
    if paid.owed:
        lines.append(words("sheriff-still-owed", owed=paid.owed))
    if paid.forgiven:
        lines.append(words("sheriff-forgiven", name=name, forgiven=paid.forgiven))
    return " ".join(lines)


def ending_lines(tiebreak: Tiebreak | None, early: bool, words: Words) -> list[str]:
    """Explains a win on equal points, and a game that ended before its last round."""
    lines = [words("sheriff-tiebreak", by=tiebreak)] if tiebreak else []
    return [*lines, words("sheriff-ended-early")] if early else lines


def fate(verdict: Verdict) -> str:
    """Names how a bag fared. A lie fools only an officer who chose to pass it and took nothing for that."""
    if verdict.opened:
        return "honest" if verdict.honest else "caught"
    if verdict.deal and verdict.deal.is_bribe:
        return "dealt"
    return "passed" if verdict.honest or verdict.timed_out else "fooled"


def arithmetic(verdict: Verdict) -> str:
    """Shows how the fine adds up, as in "2 + 2×4 = 10"."""
    fined = Counter(GOODS[card].penalty for card in verdict.seized or verdict.kept)
    sums = " + ".join(f"{count}×{each}" if count > 1 else str(each) for each, count in fined.items())
    return f"{sums} = {verdict.fine}" if fined.total() > 1 else sums


def verdict_line(verdict: Verdict, reader: Reader) -> str:
    """Tells how a bag was settled and what it held. The payment of its fine is a separate event."""
    words, deal = reader.words, verdict.deal
    who: dict[str, str | int] = {
        "judge": names(verdict.judges, reader),
        "judges": len(verdict.judges),
        "owner": reader.names[verdict.merchant],
    }
    said = counted(verdict.declared.good, verdict.declared.count, words)
    ruling = "opens" if verdict.opened else "slips-by" if verdict.timed_out else "passes"
    lines = [words(f"sheriff-{ruling}", **who)]
    if verdict.demanded_by is not None:
        lines.append(words("sheriff-demanded", name=reader.names[verdict.demanded_by]))
    if deal and (deal.coins or deal.stall or verdict.handed):
        bribe = things(words, deal.stall + verdict.handed, deal.coins, "acc")
        lines.append(words("sheriff-bribed", name=reader.names[deal.author], bribe=bribe))
    inside = things(words, verdict.cards)
    if not verdict.opened:
        truth = "honest" if verdict.honest else "lie" if fate(verdict) == "fooled" else "smuggled"
        lines.append(words(f"sheriff-passed-{truth}", said=said, cards=inside))
    elif verdict.honest:
        lines.append(words("sheriff-opened-honest", said=said, fine=arithmetic(verdict), **who))
    else:
        loss = words("sheriff-seized", kept=len(verdict.kept), seized=things(words, verdict.seized))
        lines.append(
            words("sheriff-opened-lie", said=said, cards=inside, loss=loss, fine=arithmetic(verdict))
        )
    return " ".join(lines)
