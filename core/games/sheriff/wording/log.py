"""Words each event as a line of the log."""

from core.engine import Event, Reader
from core.games.sheriff.model import events as e
from core.games.sheriff.model.goods import ORDERS
from core.games.sheriff.rules import black_market
from core.games.sheriff.wording.phrases import (
    counted,
    ending_lines,
    lapse_line,
    names,
    offer_line,
    payment_line,
    price,
    terms,
    things,
    verdict_line,
)


def event(event: Event, reader: Reader) -> str:
    words, name = reader.words, reader.names

    def say(**arguments: str | int) -> str:
        return words(f"sheriff-event-{event.type}", **arguments)

    match event:
        case e.RoundStarted(now, rounds, officers):
            return say(round=now, rounds=rounds, names=names(officers, reader), count=len(officers))
        case (
            e.SatOut(seat)
            | e.ExchangeChosen(seat)
            | e.BagSealed(seat)
            | e.OfferWithdrawn(seat)
            | e.OfferedNothing(seat)
            | e.TradeSkipped(seat)
        ):
            return say(name=name[seat])
        case e.OfferLapsed(seat, _, why):
            return lapse_line(seat, why, reader) + "."
        case e.Drew(seat, cards) | e.Exchanged(seat, cards):
            return say(name=name[seat], count=len(cards), cards=things(words, cards, case="acc"))
        case e.DeckShuffled() | e.Revealed():
            return say()
        case e.MarketOpened(seat, first):
            return say(name=name[seat], first=name[first])
        case e.Declared(seat, good, count):
            return say(name=name[seat], cards=counted(good, count, words))
        case e.Offered(offer):
            return offer_line(offer, reader)
        case e.OfferRejected(seat, offer):
            return say(
                name=name[seat],
                author=name[offer.author],
                owner=name[offer.bag],
                opens=int(offer.opens),
                terms=terms(offer, reader),
            )
        case e.PriceAsked(seat, bag, coins, stall):
            return say(name=name[seat], owner=name[bag], price=price(coins, stall, words))
        case e.FavourPromised(seat, to, due):
            return say(name=name[seat], to=name[to], round=due)
        case e.FavourDue(seat, to) | e.FavourKept(seat, to) | e.FavourBroken(seat, to):
            return say(name=name[seat], to=name[to])
        case e.FavourVoided(seat, to, reason):
            return say(name=name[seat], to=name[to], reason=reason)
        case e.BagPassed(verdict) | e.BagOpened(verdict):
            return verdict_line(verdict, reader)
        case e.PromiseBroken(proof):
            return say(
                name=name[proof.merchant],
                own=int(proof.merchant == reader.seat),
                promised=things(words, proof.promised),
                bag=things(words, proof.bag),
            )
        case e.DebtPaid(seat):
            return payment_line(seat, event, reader)
        case e.Defaulted(_, verb, cards):
            return words(f"sheriff-default-{verb}", cards=things(words, cards))
        case e.Voted(seat, bag, opens, offer_id):
            return say(name=name[seat], owner=name[bag], opens=int(opens), deal=int(offer_id is not None))
        case e.WentAlone(seat, bag) | e.VoteDropped(seat, bag):
            return say(name=name[seat], owner=name[bag])
        case e.BootySplit(each, lost):
            return say(each=each, lost=lost)
        case e.BootyTaken(seat, card):
            return say(name=name[seat], card=counted(card, 1, words, "acc"))
        case e.BootyDiscarded(card):
            return say(card=counted(card, 1, words))
        case e.OrderFilled(seat, order):
            return say(
                name=name[seat],
                cards=things(words, black_market.price(order), case="acc"),
                value=ORDERS[order].value,
            )
        case e.Scored(scores, winners, tiebreak, early):
            won = say(names=names(winners, reader), count=len(winners), total=scores[winners[0]].total)
            return " ".join((won, *ending_lines(tiebreak, early, words)))
    raise LookupError(event.type)
