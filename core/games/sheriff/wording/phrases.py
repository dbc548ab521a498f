"""Parts of sentences. `case` is for Russian: "nom" for a subject or a label, "acc" for an object."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from core.engine import Reader, Seat
from core.games.sheriff.model.goods import GOODS, ORDERS, Cards, Good, in_order
from core.games.sheriff.model.reports import OfferView, Verdict
from core.games.sheriff.model.state import Favour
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
    return words(
        f"sheriff-bid-{bid.kind}",
        name=reader.names[bid.seat],
        opens=int(offer is not None and offer.opens),
        terms=terms(offer, reader, "acc") if offer else price(bid.coins, bid.stall, words, "acc"),
    )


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
        lines.append(
            words(f"sheriff-passed-{'honest' if verdict.honest else 'lie'}", said=said, cards=inside)
        )
    elif verdict.honest:
        lines.append(words("sheriff-opened-honest", said=said, fine=arithmetic(verdict), **who))
    else:
        loss = words("sheriff-seized", kept=len(verdict.kept), seized=things(words, verdict.seized))
        lines.append(
            words("sheriff-opened-lie", said=said, cards=inside, loss=loss, fine=arithmetic(verdict))
        )
    return " ".join(lines)
