"""The text of Sheriff's board and of its alerts, and when the board is posted again."""

from bot.games.sheriff.buttons import ICONS, cards
from bot.render.context import RenderContext
from core.engine import Seat
from core.games.sheriff.model.goods import FACE_DOWN, Cards, legal
from core.games.sheriff.model.reports import OfferView
from core.games.sheriff.model.view import BidView, Title, View
from core.games.sheriff.wording import phrases

SETTLING = ("inspection", "debt", "black_market", "booty")
BY_JUDGES = ("price", "rejection")
BY_MERCHANT = ("offer", "no_offer", "withdrawal")
BIDS_SHOWN = 5
BIDS_IN_A_SUMMARY = 2


def stage_key(context: RenderContext) -> str:
    """The inspection gets a new board, since the group's talk has pushed the last one out of sight."""
    view: View = context.screen.view
    return f"{view.round}.{'gate' if at_gate(view) else 'market'}"


def at_gate(view: View) -> bool:
    return view.phase in SETTLING


def bonuses(title: Title) -> list[tuple[int, Seat]]:
    return sorted(((bonus, seat) for seat, bonus in enumerate(title.bonuses) if bonus), reverse=True)


def bargain(context: RenderContext, bag: Seat, brief: bool = False) -> list[str]:
    """Returns the lines under a bag: a favour that is due, the bidding, and the deputies' votes."""
    view: View = context.screen.view
    words, names, merchant = context.words, context.presenter.names, view.merchants[bag]
    lines = _bidding(context, bag, brief)
    if favour := view.favour_due(bag):
        lines.insert(0, f"🎟 {words('board-sheriff-favour-due', name=names[favour.seat])}")
    if merchant.alone is not None and not merchant.settled:
        lines.append(words("bot-sheriff-alone", name=names[merchant.alone]))
    for vote in view.votes:
        if vote.bag == bag:
            how = {"opens": int(vote.opens), "deal": int(vote.offer is not None)}
            lines.append(f"🗳 {words('bot-sheriff-vote', name=names[vote.officer], **how)}")
    return lines


def _bidding(context: RenderContext, bag: Seat, brief: bool) -> list[str]:
    """Returns the latest steps of a bag's own haggle as one line, then a line for each rival who bid.

    An offer that is still open is shown however old it is, since a button accepts it. When `brief`, there
    are fewer steps, goods are icons, and rivals' closed offers are left out.
    """
    view: View = context.screen.view
    bids, most = view.bids(bag), BIDS_IN_A_SUMMARY if brief else BIDS_SHOWN
    standing = [BidView("offer", offer.author, bag, offer) for offer in view.offers if offer.bag == bag]
    haggle = [bid for bid in bids if not (bid.offer and bid.offer.opens)]
    latest = haggle[-most:]
    steps = [_step(context, bid, brief) for bid in standing if bid.seat == bag and bid not in latest]
    steps += ["…"] * (len(haggle) > most)
    for before, bid in zip([None, *latest], latest, strict=False):
        # After a judge's step, a step without a name would read as that judge's too.
        follows_judge = before is not None and before.kind in BY_JUDGES and bid.kind in BY_MERCHANT
        step = _step(context, bid, brief)
        steps.append(f"{context.presenter.names[bag]} {step}" if follows_judge else step)
    rivals = {
        bid.offer.author: _rival_bid(context, bid.kind, bid.offer, brief)
        for bid in (standing if brief else (*bids, *standing))
        if bid.offer and bid.offer.opens
    }
    return [*filter(None, [" → ".join(steps)]), *rivals.values()]


def _step(context: RenderContext, bid: BidView, brief: bool) -> str:
    offer, words = bid.offer, context.words
    if offer:
        terms = _terms(context, offer, brief)
    else:
        terms = (
            short_goods(bid.coins, bid.stall) if brief else phrases.price(bid.coins, bid.stall, words, "acc")
        )
    return words("board-sheriff-bid", kind=bid.kind, name=context.presenter.names[bid.seat], terms=terms)


def _terms(context: RenderContext, offer: OfferView, brief: bool) -> str:
    """Promises and demands are always spelled out, since their signs say too little."""
    plain = not (offer.promised or offer.favour) and offer.inspect is None
    return short_terms(offer) if brief and plain else phrases.terms(offer, context.presenter.reader, "acc")


def _rival_bid(context: RenderContext, kind: str, offer: OfferView, brief: bool) -> str:
    name, terms = context.presenter.names[offer.author], _terms(context, offer, brief)
    return context.words("board-sheriff-rival-bid", kind=kind, name=name, terms=terms)


def is_public(offer: OfferView) -> bool:
    """Whether the board shows all of an offer's terms, which it does unless they hold contraband."""
    return len(legal(offer.stall + offer.promised)) == len(offer.stall + offer.promised)


def short_goods(coins: int, goods: Cards) -> str:
    """Writes coins and goods for a button, such as "5+🧀"."""
    icons = cards(goods).replace(" ", "+") if len(goods) > 1 else "".join(map(ICONS.__getitem__, goods))
    return f"{coins}+{icons}" if coins and goods else icons or f"{coins}🪙"


def short_terms(offer: OfferView) -> str:
    """Writes an offer for a button. A sign stands for each further term, which the text spells out."""
    extras = "💼" * bool(offer.promised) + "🎟" * offer.favour + "🔍" * (offer.inspect is not None)
    if extras and not (offer.coins or offer.stall):
        return extras
    given = short_goods(offer.coins, offer.stall)
    return f"{given.removesuffix('🪙')}+{extras}" if extras else given


# Alerts, which are built from the screen of whoever tapped


def peek(context: RenderContext) -> str:
    """Lists a player's own cards. The bag comes first, since an alert may be cut short."""
    own, words = context.screen.view.own, context.words
    lines = [f"{words('bot-sheriff-bag')}: {phrases.things(words, own.bag)}"] if own.bag else []
    hand = cards(own.hand) if own.bag and own.hand else phrases.things(words, own.hand)
    lines.append(f"{words('bot-sheriff-hand')}: {hand}")
    if own.contraband:
        lines.append(f"{words('bot-sheriff-contraband')}: {cards(own.contraband)}")
    return "\n".join(lines)


def offers(context: RenderContext) -> str:
    """Lists the open offers. Those with contraband come first, since the board does not show them whole."""
    view: View = context.screen.view
    lines = [_offer_line(context, offer) for offer in sorted(view.offers, key=is_public)]
    if any(FACE_DOWN in offer.stall + offer.promised for offer in view.offers):
        lines.append(context.words("board-sheriff-face-down"))
    return "\n".join(lines) or context.words("board-sheriff-no-offers")


def _offer_line(context: RenderContext, offer: OfferView) -> str:
    words, names = context.words, context.presenter.names
    terms = [f"{offer.coins}🪙" if offer.coins else "", cards(offer.stall)]
    if offer.promised:
        terms.append(words("board-sheriff-from-bag", cards=cards(offer.promised)))
    if offer.favour:
        terms.append(words("board-sheriff-a-favour"))
    line = f"{names[offer.author]}: {' + '.join(filter(None, terms)) or '0🪙'}"
    opened = offer.bag if offer.opens else offer.inspect
    return line if opened is None else words("board-sheriff-to-open", offer=line, name=names[opened])
