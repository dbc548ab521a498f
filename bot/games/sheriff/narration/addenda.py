"""Words what happens between verdicts: fines paid in cards, the black market and the deputies' booty."""

from collections import defaultdict
from collections.abc import Sequence

from core.engine import Event, Reader, Seat
from core.games.sheriff.model.events import BootyDiscarded, BootySplit, BootyTaken, DebtPaid, OrderFilled
from core.games.sheriff.model.goods import Cards, face_down, legal
from core.games.sheriff.wording import log
from core.games.sheriff.wording.phrases import things

EVENTS = (DebtPaid, OrderFilled, BootySplit, BootyTaken, BootyDiscarded)


def lines(events: Sequence[Event], reader: Reader) -> list[str]:
    """Cards that one player pays or takes one by one share a line. Contraband is face down for everyone."""
    words, names = reader.words, reader.names
    paid, taken = defaultdict[Seat, Cards](tuple), defaultdict[Seat, Cards](tuple)
    coins, forgiven = defaultdict[Seat, int](int), set[Seat]()
    orders, shares, discards = list[str](), list[str](), list[str]()
    for event in events:
        match event:
            case DebtPaid(seat):
                paid[seat] += face_down(event.cards)
                coins[seat] += event.coins
                # A debt written off after contraband was paid would hint at that contraband's kind.
                if event.forgiven and event.cards == legal(event.cards):
                    forgiven.add(seat)
            case OrderFilled():
                orders.append(f"📜 {log.event(event, reader)}")
            case BootySplit():
                shares.append(log.event(event, reader))
            case BootyTaken(seat, card):
                taken[seat] += face_down((card,))
            case BootyDiscarded(card):
                discards.append(log.event(BootyDiscarded(*face_down((card,))), reader))
    payments = [
        words(
            "sheriff-story-paid-later",
            name=names[seat],
            paid=things(words, cards, coins[seat], "acc"),
            paid_anything=int(bool(cards or coins[seat])),
            forgiven=int(seat in forgiven),
        )
        for seat, cards in paid.items()
    ]
    shares += (
        words("sheriff-event-booty_taken", name=names[seat], card=things(words, cards, case="acc"))
        for seat, cards in taken.items()
    )
    booty = " ".join(shares + discards)
    return [*(f"🧾 {payment}" for payment in payments), *orders, *([f"💰 {booty}"] if booty else [])]
