"""Sheriff's buttons. They speak in pictures, since a phone would cut a sentence short."""

from collections import Counter

from aiogram.types import DisabledButton

from bot.render.context import RenderContext
from bot.render.controls import Controls
from bot.render.posts import ROW_WIDTH, Button, Rows, flow
from core.engine import Pick, Seat, Values
from core.games.sheriff.model.goods import FACE_DOWN, ORDERS, Cards, in_order
from core.games.sheriff.model.view import OfferView, View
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
    return " ".join(f"{count}{ICONS[good]}" for good, count in Counter(in_order(some)).items())


def label(scene: RenderContext, form: Form, values: Values) -> str:
    move, plain = form.choice.fill(values), scene.narrator.move(form, values)
    match move.verb:
        case "exchange" | "pack" if move.values["cards"]:
            return scene.words(f"bot-sheriff-{move.verb}", cards=cards(move.values["cards"]))
        case "declare" | "pay" | "take":
            return f"{ICONS[move.one(form.fields[0].name)]} {plain}"
        case "accept":
            return f"🤝 {_deal(scene, scene.screen.view.offer(move.about['offer']))}"
        case "meet":
            return f"🤝 {plain}"
        case "trade":
            return f"📜 {plain}"
    return plain


def submit_label(scene: RenderContext, form: Form, values: Values) -> str:
    whole, move = label(scene, form, values), form.choice.fill(values)
    if len(whole) <= ROW_WIDTH or move.verb not in ("offer_pass", "offer_inspect"):
        return whole
    given = move.values
    rival = next(iter(given.get("inspect", ())), None)
    terms = _terms(scene, given["coins"], given.get("stall", ()), given.get("bag", ()), rival)
    return scene.words("sheriff-move-offer_pass", terms=terms)


def for_panel(controls: Controls) -> Rows:
    scene = controls.scene
    view: View = scene.screen.view
    first = scene.moves[0]
    if first.ahead and scene.screen.you.planned:
        return []
    if view.phase == "inspection":
        return _judging(controls, view) if view.seat in view.officers else _bargaining(controls)
    if first.choice.verb in ("exchange", "pack"):
        hints = (values for values in first.suggestions if values["cards"])
        ready = (controls.play(first, each, f"💡 {label(scene, first, each)}") for each in hints)
        return [*controls.whole(first), *flow(ready, most=2)]
    if first.verb == "pay":
        return _paying(controls, first)
    return flow(
        (controls.play(form, each) for form in scene.moves for each in form.suggestions or [{}]), most=2
    )


def _paying(controls: Controls, form: Form) -> Rows:
    """The best card changes as the debt shrinks, so it is coloured and not put first."""
    best = form.suggestions[0]
    cards = in_order(form.choice.fill(each).one("card") for each in form.suggestions)
    ways: list[Values] = [{"card": (card,)} for card in cards]
    return flow((controls.play(form, way, style="success" if way == best else None) for way in ways), most=2)


def _terms(scene: RenderContext, coins: int, stall: Cards, promised: Cards, rival: Seat | None) -> str:
    terms = [f"{coins}🪙" if coins else "", cards(stall), f"💼({cards(promised)})" if promised else ""]
    given = " ".join(filter(None, terms)) or "0🪙"
    return given if rival is None else f"{given} + 🔍{scene.narrator.names[rival]}"


def _deal(scene: RenderContext, offer: OfferView) -> str:
    names = scene.narrator.names
    return scene.words(
        "bot-sheriff-accept",
        opens=int(offer.opens),
        owner=names[offer.bag],
        name=names[offer.author],
        terms=_terms(scene, offer.coins, offer.stall, offer.promised, offer.inspect),
    )


def _bargaining(controls: Controls) -> Rows:
    scene = controls.scene
    screen = scene.screen
    rows = [[controls.play(form, style="success")] for form in scene.moves if form.verb in ("meet", "trade")]
    rows += [[controls.play(form)] for form in scene.moves if form.verb == "withdraw"]
    if offer := screen.form("offer_pass"):
        sums = [{"coins": coins} for coins in ONE_TAP_BRIBES if offer.choice.fits({"coins": coins})]
        rows += flow((controls.play(offer, each, f"{each['coins']}🪙") for each in sums), most=5)
        stand = screen.form("stand")
        other = controls.open(offer, f"{scene.words('bot-sheriff-other-offer')}…")
        rows += [[controls.play(stand), other] if stand else [other]]
        rows += flow(
            controls.open(offer, f"{icon} {scene.words('bot-sheriff-in-kind', term=field.name)}…", at)
            for at, field in enumerate(offer.fields)
            if (icon := BRIBES_IN_KIND.get(field.name)) and isinstance(field, Pick) and field.options
        )
    rivals = [form for form in scene.moves if form.verb == "offer_inspect"]
    names = scene.narrator.names
    return rows + flow(controls.open(form, f"🔍 {names[int(form.about['bag'])]}…") for form in rivals)


def _judging(controls: Controls, view: View) -> Rows:
    """A verdict is for good, so each bag keeps its row. Offers come and go above, and move nothing."""
    scene = controls.scene
    rows = [[controls.play(form, style="success")] for form in scene.moves if form.verb == "accept"]
    return rows + [_bag_row(controls, view, bag) for bag in view.traders]


def _bag_row(controls: Controls, view: View, bag: Seat) -> list[Button]:
    scene, name = controls.scene, controls.scene.narrator.names[bag]
    if view.merchants[bag].settled or view.seat not in view.judges(bag):
        return [Button(text=f"— {name} —", disabled=DisabledButton())]
    row = []
    for verb, icon in (("pass", "✅"), ("inspect", "🔍")):
        # A deputy is not offered the vote already cast.
        form = scene.screen.form(verb, bag=bag)
        cast = Button(text=f"🗳 {icon}", disabled=DisabledButton())
        row.append(controls.play(form, label=f"{icon} {name}") if form else cast)
    ask = scene.screen.form("ask", bag=bag)
    return [*row, controls.open(ask, f"🪙 {name}…")] if ask else row
