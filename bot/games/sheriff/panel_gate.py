"""The lines of a panel during an inspection: the bags, the offers and what the viewer stands to gain."""

from collections.abc import Iterator

from bot.games.sheriff import stakes
from bot.games.sheriff.board import is_public
from bot.games.sheriff.buttons import ICONS, cards
from bot.render.context import RenderContext
from bot.render.fitting import Line, Priority
from core.engine import Seat
from core.games.sheriff.model.view import View
from core.games.sheriff.wording import phrases

BIDS_SHOWN = 3


def latest_offer(context: RenderContext) -> Iterator[Line]:
    """Yields the newest offer that the viewer can accept, which is what their notification should say."""
    view: View = context.screen.view
    offers = [offer for offer in view.offers if context.screen.form("accept", offer=offer.id)]
    if newest := max(offers, key=lambda offer: offer.id, default=None):
        yield Line(f"🤝 {phrases.offer_line(newest, context.presenter.reader)}", Priority.HIGH)


def declaration(context: RenderContext, bag: Seat) -> str:
    declared = context.screen.view.merchants[bag].declared
    said = phrases.counted(declared.good, declared.count, context.words)
    line = context.words("bot-sheriff-swears", name=context.presenter.names[bag], cards=said)
    return f"{ICONS[declared.good]} {line}"


def for_judge(context: RenderContext) -> Iterator[Line]:
    view: View = context.screen.view
    words = context.words
    for bag in view.unsettled:
        mine = view.seat in view.judges(bag)
        risk = f" {stakes.of_opening(context, bag)}" if mine else ""
        yield Line(f"{declaration(context, bag)}{risk}", Priority.REQUIRED)
        yield Line(_evidence(context, bag))
        if view.favour_due(bag):
            yield Line(f"└ 🎟 {words('bot-sheriff-you-promised')}", Priority.HIGH)
        yield from _state_of_bargain(context, bag)
    if any(offer.promised for offer in view.offers):
        yield Line(words("bot-sheriff-only-promised"), italic=True)
    yield Line(words("bot-sheriff-liars-pay"), Priority.LOW, italic=True)


def for_merchant(context: RenderContext, seat: Seat) -> Iterator[Line]:
    """Yields the lines about the viewer's own bag, while it is not settled."""
    view: View = context.screen.view
    me, reader = view.merchants[seat], context.presenter.reader
    assert view.own
    assert me.declared
    yield Line(stakes.of_bag(context, view.own.bag, me.declared.good), Priority.HIGH)
    if bids := [bid for bid in view.bids(seat) if not (bid.offer and bid.offer.opens)]:
        yield Line(f"🤝 {phrases.bidding_line(bids[-BIDS_SHOWN:], reader)}")
    if context.screen.form("meet"):
        yield Line(stakes.of_bribe(context, "price", me.asked or 0, me.asked_stall), Priority.HIGH)
    if plea := view.plea(seat):
        yield Line(stakes.of_bribe(context, "offer", plea.coins, plea.stall, plea.promised), Priority.HIGH)
    for offer in view.offers:
        if offer.author != seat and seat in (offer.bag, offer.inspect):
            yield Line(f"⚠️ {phrases.offer_line(offer, reader)}", Priority.HIGH)


def other_bags(context: RenderContext) -> Iterator[Line]:
    """Yields what a merchant or a spectator needs to know of the bags that are not theirs."""
    view: View = context.screen.view
    others = [bag for bag in view.unsettled if bag != view.seat]
    if not context.follows_group:
        yield Line("\n".join(declaration(context, bag) for bag in others))
    for offer in view.offers:
        if offer.bag in others and (offer.inspect is None or offer.inspect != view.seat):
            line = f"• {phrases.offer_line(offer, context.presenter.reader)}"
            if offer.author == view.seat:
                yield Line(line)
            elif not (context.follows_group and is_public(offer)):
                yield Line(line, Priority.LOW)


def _evidence(context: RenderContext, bag: Seat) -> str:
    """Words the merchant's discards and their record, which are all that a judge has to go on."""
    view: View = context.screen.view
    words, record, discarded = context.words, view.records[bag], view.merchants[bag].discarded or ()
    parts = [words("bot-sheriff-discarded", count=len(discarded), cards=cards(discarded))]
    if record.bags:
        parts.append(words("bot-sheriff-lies", lies=record.lies, bags=record.bags))
    return f"└ {' · '.join(parts)}"


def _state_of_bargain(context: RenderContext, bag: Seat) -> Iterator[Line]:
    view: View = context.screen.view
    words, names, merchant = context.words, context.presenter.names, view.merchants[bag]
    for offer in sorted(view.offers, key=lambda offer: offer.opens):
        if offer.bag == bag:
            terms = phrases.terms(offer, context.presenter.reader, "acc")
            line = words("bot-sheriff-bids", opens=int(offer.opens), name=names[offer.author], terms=terms)
            yield Line(f"└ {line}", Priority.HIGH)
    if merchant.asked is not None and not merchant.answered and not merchant.rejected:
        price = phrases.price(merchant.asked, merchant.asked_stall, words)
        yield Line(f"└ {words('bot-sheriff-price-named', price=price)}", Priority.HIGH)
    elif merchant.stood and not view.plea(bag):
        yield Line(f"└ {words('bot-sheriff-will-not-pay')}", Priority.HIGH)
    if merchant.alone is not None and merchant.alone != view.seat:
        yield Line(f"└ {words('bot-sheriff-alone', name=names[merchant.alone])}", Priority.HIGH)
    for vote in view.votes:
        if vote.bag == bag and vote.officer != view.seat:
            how = "deal" if vote.offer is not None else "open" if vote.opens else "pass"
            yield Line(f"└ 🗳 {words('bot-sheriff-votes', name=names[vote.officer], how=how)}", Priority.HIGH)
