"""Sheriff's buttons and their labels. The labels use icons, since a phone would cut a sentence short."""

from collections import Counter

from aiogram.types import DisabledButton

from bot.render.context import RenderContext
from bot.render.controls import Controls
from bot.render.labels import Labels
from bot.render.posts import ROW_WIDTH, Button, Rows, flow
from core.engine import Pick, Scalar, Seat, Values
from core.games.sheriff.model.goods import FACE_DOWN, ORDERS, VALUE, Cards, in_order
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
BRIBES_IN_KIND = {"stall": "🧺", "bag": "💼"}


def cards(some: Cards) -> str:
    """Writes cards as counts and icons, such as "2🍎 1🧀"."""
    return " ".join(f"{count}{ICONS[good]}" for good, count in Counter(in_order(some)).items())


class SheriffLabels(Labels):
    def pick(self, context: RenderContext, form: Form, field: str, option: Scalar) -> str:
        name = super().pick(context, form, field, option)
        if form not in context.moves or not isinstance(option, str):
            return name
        return f"{ICONS[option]} {name} · {VALUE[option]}🪙"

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
        move, plain = form.choice.fill(values), context.presenter.move(form, values)
        match move.verb:
            case "exchange" | "pack" if move.values["cards"]:
                return context.words(f"bot-sheriff-{move.verb}", cards=cards(move.values["cards"]))
            case "declare" | "pay" | "take":
                return f"{ICONS[move.one(form.fields[0].name)]} {plain}"
            case "accept":
                return f"🤝 {_deal(context, context.screen.view.offer(move.about['offer']))}"
            case "meet":
                return f"🤝 {plain}"
            case "trade":
                return f"📜 {plain}"
        return plain

    def submit(self, context: RenderContext, form: Form, values: Values) -> str:
        whole, move = self.move(context, form, values), form.choice.fill(values)
        if len(whole) <= ROW_WIDTH or move.verb not in ("offer_pass", "offer_inspect"):
            return whole
        given = move.values
        rival = next(iter(given.get("inspect", ())), None)
        terms = _terms(
            context,
            given["coins"],
            given.get("stall", ()),
            given.get("bag", ()),
            rival,
            bool(given.get("favour")),
        )
        return context.words("sheriff-move-offer_pass", terms=terms)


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
        return [*controls.editor(first), *flow(ready, most=2)]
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


def _deal(context: RenderContext, offer: OfferView) -> str:
    names = context.presenter.names
    return context.words(
        "bot-sheriff-accept",
        opens=int(offer.opens),
        owner=names[offer.bag],
        name=names[offer.author],
        terms=_terms(context, offer.coins, offer.stall, offer.promised, offer.inspect, offer.favour),
    )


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
        other = controls.open(offer, f"{context.words('bot-sheriff-other-offer')}…")
        rows += [[controls.play(stand), other] if stand else [other]]
        rows += flow(
            controls.open(offer, f"{icon} {context.words('bot-sheriff-in-kind', term=field.name)}…", at)
            for at, field in enumerate(offer.fields)
            if (icon := BRIBES_IN_KIND.get(field.name)) and isinstance(field, Pick) and field.options
        )
    rivals = [form for form in context.moves if form.verb == "offer_inspect"]
    names = context.presenter.names
    return rows + flow(controls.open(form, f"🔍 {names[int(form.about['bag'])]}…") for form in rivals)


def _judging(controls: Controls, view: View) -> Rows:
    """Makes an officer's buttons. A verdict is final, so each bag keeps its row, below the offers."""
    context = controls.context
    rows = [[controls.play(form, style="success")] for form in context.moves if form.verb == "accept"]
    return rows + [_bag_row(controls, view, bag) for bag in view.traders]


def _bag_row(controls: Controls, view: View, bag: Seat) -> list[Button]:
    context, name = controls.context, controls.context.presenter.names[bag]
    if view.merchants[bag].settled or view.seat not in view.judges(bag):
        return [Button(text=f"— {name} —", disabled=DisabledButton())]
    row = []
    for verb, icon in (("pass", "✅"), ("inspect", "🔍")):
        # A deputy is not offered the vote already cast.
        form = context.screen.form(verb, bag=bag)
        cast = Button(text=f"🗳 {icon}", disabled=DisabledButton())
        row.append(controls.play(form, label=f"{icon} {name}") if form else cast)
    ask = context.screen.form("ask", bag=bag)
    return [*row, controls.open(ask, f"🪙 {name}…")] if ask else row
