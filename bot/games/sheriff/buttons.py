"""Sheriff's buttons and their labels. The labels use icons, since a phone would cut a sentence short."""

from collections import Counter

from aiogram.types import DisabledButton
from msgspec.structs import replace

from bot.render.context import RenderContext
from bot.render.controls import Controls
from bot.render.labels import Labels
from bot.render.posts import ROW_WIDTH, Button, Rows, flow
from core.engine import Move, Pick, Scalar, Seat, Values
from core.games.sheriff.model.goods import CONTRABAND, FACE_DOWN, ORDERS, VALUE, Cards, in_order
from core.games.sheriff.model.reports import OfferView
from core.games.sheriff.model.view import View
from core.rooms.model.forms import Form

ICONS = {
    "apples": "🍎",
    "cheese": "🧀",
    "bread": "🍞",
    "chickens": "🐔",
    "pepper": "🌶",
    "mead": "🍯",
    "silk": "🧣",
    "crossbows": "🏹",
    "green_apples": "👑🍏",
    "golden_apples": "👑🍎",
    "gouda": "👑🧀",
    "blue_cheese": "👑🔵",
    "rye": "👑🍞",
    "pumpernickel": "👑🥖",
    "royal_rooster": "👑🐓",
    FACE_DOWN: "🎴",
} | dict.fromkeys(ORDERS, "📜")
MOST_KINDS_NAMED = 8
ONE_TAP_BRIBES = range(1, 11)
BRIBES_IN_KIND = {"stall": "🧺", "bag": "💼", "favour": "🎟"}
VERB_ICONS = {"pass": "✅", "inspect": "🔍", "trade": "📜", "withdraw": "↩️"}


def cards(some: Cards) -> str:
    """Writes cards as counts and icons, such as "2🍎 1🧀"."""
    return " ".join(f"{count}{ICONS[good]}" for good, count in Counter(in_order(some)).items())


class SheriffLabels(Labels):
    def pick(self, context: RenderContext, form: Form, field: str, option: Scalar) -> str:
        name = super().pick(context, form, field, option)
        if form not in context.moves or not isinstance(option, str):
            return name
        label = f"{ICONS[option]} {name} · {VALUE[option]}🪙"
        return f"{label}🚫" if field == "cards" and option in CONTRABAND else label

    def number(self, context: RenderContext, field: str, number: int) -> str:
        if field == "favour":
            return context.words("bot-sheriff-favour-choice", promised=number)
        return super().number(context, field, number)

    def option_icons(self, field: Pick) -> dict[Scalar, str]:
        if field.name != "bag" or len(set(field.options)) <= MOST_KINDS_NAMED:
            return {}
        return {good: ICONS[str(good)] for good in field.options}

    def all_of(self, context: RenderContext, form: Form, field: str, option: Scalar, count: int) -> str:
        # Every kind of goods can be promised, and that many buttons need short labels.
        if field == "bag":
            return cards((str(option),) * count)
        return super().all_of(context, form, field, option, count)

    def move(self, context: RenderContext, form: Form, values: Values) -> str:
        move, words, plain = form.choice.fill(values), context.words, context.presenter.move(form, values)
        match move.verb:
            case "exchange" | "pack" if move.values["cards"]:
                return words(f"bot-sheriff-{move.verb}", cards=cards(move.values["cards"]))
            case "declare":
                return f"{ICONS[move.one('good')]} {words('bot-sheriff-declare', said=plain)}"
            case "pay" | "take":
                return f"{ICONS[move.one('card')]} {plain}"
            case "accept" | "reject":
                return _answer(context, move.verb, context.screen.view.offer(move.about["offer"]))
            case "meet":
                return f"🤝 {plain if len(plain) < ROW_WIDTH else _in_icons(context, move)}"
        return f"{VERB_ICONS.get(move.verb, '')} {plain}".strip()

    def submit(self, context: RenderContext, form: Form, values: Values) -> str:
        whole, move = self.move(context, form, values), form.choice.fill(values)
        if len(whole) <= ROW_WIDTH or move.verb not in ("offer_pass", "offer_inspect", "ask"):
            return whole
        return _in_icons(context, move)

    def pages(self, context: RenderContext) -> dict[str, str]:
        screen = context.screen
        if screen.status == "lobby" or (screen.status == "over" and screen.outcome is None):
            return {}
        view: View = screen.view
        # The button is there before the first bid, since its arrival would shift the rows above it.
        haggling = view.bidding or view.phase == "inspection"
        bidding = {"offers": f"📜 {context.words('bot-sheriff-read-offers')}"} if haggling else {}
        return bidding | {"table": f"📋 {context.words('bot-sheriff-show-table')}"}


def for_panel(controls: Controls) -> Rows:
    context = controls.context
    view: View = context.screen.view
    first = context.moves[0]
    if first.ahead and context.screen.you.planned:
        return []
    if view.phase == "inspection":
        return _judging(controls, view) if view.seat in view.officers else _bargaining(controls)
    if first.choice.verb in ("exchange", "pack"):
        hints = (values for values in first.suggestions if values["cards"])
        ready = (
            controls.play(first, each, f"💡 {controls.labels.move(context, first, each)}") for each in hints
        )
        # The declaration that `together` allows with the packing is asked for once the bag is sealed.
        return [*controls.editor(replace(first, fields=first.fields[:1])), *flow(ready, most=2)]
    if first.verb == "pay":
        return _paying(controls, first)
    return flow(
        (controls.play(form, each) for form in context.moves for each in form.suggestions or [{}]), most=2
    )


def _paying(controls: Controls, form: Form) -> Rows:
    """Makes a button for each card. The best one changes with the debt, so it is coloured and not moved."""
    best = form.suggestions[0]
    cards = in_order(form.choice.fill(each).one("card") for each in form.suggestions)
    ways: list[Values] = [{"card": (card,)} for card in cards]
    return flow((controls.play(form, way, style="success" if way == best else None) for way in ways), most=2)


def _terms(
    context: RenderContext, coins: int, stall: Cards, promised: Cards, rival: Seat | None, favour: bool
) -> str:
    terms = [f"{coins}🪙" if coins else "", cards(stall), f"💼({cards(promised)})" if promised else ""]
    terms += ["🎟"] * favour
    given = " ".join(filter(None, terms)) or "0🪙"
    return given if rival is None else f"{given} + 🔍{context.presenter.names[rival]}"


def _in_icons(context: RenderContext, move: Move) -> str:
    """Labels an offer, a price or the meeting of a price whose terms are too long to write out."""
    given = move.about if move.verb == "meet" else move.values
    rival = next(iter(given.get("inspect", ())), None)
    goods, promised, favour = given.get("stall", ()), given.get("bag", ()), bool(given.get("favour"))
    terms = _terms(context, given["coins"], goods, promised, rival, favour)
    return context.words("bot-sheriff-short-terms", verb=move.verb, terms=terms)


def _answer(context: RenderContext, verb: str, offer: OfferView) -> str:
    """Labels the button that accepts or rejects an offer."""
    names = context.presenter.names
    label = context.words(
        f"bot-sheriff-{verb}-offer",
        opens=int(offer.opens),
        owner=names[offer.bag],
        name=names[offer.author],
        terms=_terms(context, offer.coins, offer.stall, offer.promised, offer.inspect, offer.favour),
    )
    return f"{'🤝' if verb == 'accept' else '🙅'} {label}"


def _bargaining(controls: Controls) -> Rows:
    context = controls.context
    screen = context.screen
    rows = [
        [controls.play(form, style="success")] for form in context.moves if form.verb in ("meet", "trade")
    ]
    rows += [[controls.play(form)] for form in context.moves if form.verb == "withdraw"]
    if offer := screen.form("offer_pass"):
        sums = [{"coins": coins} for coins in ONE_TAP_BRIBES if offer.choice.fits({"coins": coins})]
        rows += flow((controls.play(offer, each, f"{each['coins']}🪙") for each in sums), most=5)
        stand = screen.form("stand")
        other = controls.open(offer, f"{context.words('bot-sheriff-offer-more')}…")
        rows += [[controls.play(stand), other] if stand else [other]]
        rows += flow(
            controls.open(offer, f"{icon} {context.words('bot-sheriff-give', term=field.name)}…", at)
            for at, field in enumerate(offer.fields)
            if (icon := BRIBES_IN_KIND.get(field.name)) and field.most
        )
    rivals = (form for form in context.moves if form.verb == "offer_inspect")
    return rows + flow(controls.open(form, f"🔍 {context.presenter.title(form)}…") for form in rivals)


def _judging(controls: Controls, view: View) -> Rows:
    """Makes an officer's buttons. A verdict is final, so each bag keeps its row, below all that changes."""
    context = controls.context
    names, words = context.presenter.names, context.words
    rows = [[controls.play(form, style="success")] for form in context.moves if form.verb == "accept"]
    rows += flow((controls.play(form) for form in context.moves if form.verb == "reject"), most=2)
    prices = (
        controls.open(form, f"💰 {words('bot-sheriff-ask-to-pay', name=names[int(form.about['bag'])])}…")
        for form in context.moves
        if form.verb == "ask"
    )
    return rows + flow(prices, most=2) + [_bag_row(controls, view, bag) for bag in view.traders]


def _bag_row(controls: Controls, view: View, bag: Seat) -> list[Button]:
    context, name = controls.context, controls.context.presenter.names[bag]
    if view.merchants[bag].settled or view.seat not in view.judges(bag):
        return [Button(text=f"— {name} —", disabled=DisabledButton())]
    row = []
    for verb in ("pass", "inspect"):
        # A deputy is not offered the vote already cast.
        form = context.screen.form(verb, bag=bag)
        cast = Button(text=f"🗳 {context.words('bot-sheriff-your-vote')}", disabled=DisabledButton())
        row.append(controls.play(form) if form else cast)
    return row
