"""Sheriff of Nottingham in chat: its pictures, when it speaks, and how its buttons lie."""

from collections import Counter
from collections.abc import Iterator, Sequence

from aiogram.types import DisabledButton
from msgspec.structs import replace

from bot.display.controls import Controls
from bot.display.look import Look
from bot.display.posts import ROW_WIDTH, Button, Rows, flow
from bot.display.scene import Scene
from bot.display.taps import Op
from core.engine import Event, Scalar, Seat, Values
from core.games.sheriff import events as e
from core.games.sheriff.goods import FACE_DOWN, GOODS, ORDERS, VALUE, Cards, in_order
from core.games.sheriff.view import OfferView, Title, Verdict, View
from core.games.sheriff.wording import phrases
from core.rooms.events import GuessesScored
from core.rooms.forms import Form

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
ONE_TAP_BRIBES = range(1, 11)
SETTLING = ("inspection", "debt", "black_market", "booty")


class SheriffLook(Look):
    icon = "🏰"
    icons = ICONS
    goods = GOODS
    orders = ORDERS
    phrases = phrases

    def chapter(self, scene: Scene) -> str:
        """The haggling gets a board of its own, since the group's talk has pushed the last one away."""
        view: View = scene.screen.view
        if view.phase in SETTLING:
            return f"{view.round}.gate"
        return f"{view.round}.market"

    def turn(self, scene: Scene) -> str | None:
        view: View = scene.screen.view
        if view.seat in view.awaited:
            # A deputy who has voted on every bag is needed again for each that is left to them alone.
            alone = sum(merchant.alone == view.seat for merchant in view.merchants)
            return f"{view.round}.{view.phase}.{alone}"
        if view.phase == "inspection" and view.seat in view.unsettled:
            me = view.merchants[view.seat]
            return None if me.answered else f"{view.round}.{'asked' if me.asks else 'bargain'}"
        return None

    def notice(self, scene: Scene, fresh: Sequence[Event]) -> str | None:
        """A proof for a player; for the group, the story of a round that has just ended."""
        if scene.screen.you.member:
            proofs = [event for event in fresh if isinstance(event, e.PromiseBroken)]
            return scene.render("proof.html", proofs=proofs) if proofs else None
        if not any(isinstance(event, e.RoundStarted | e.Scored) for event in fresh):
            return None
        ended = self.rounds(scene)[-1 if any(isinstance(event, e.Scored) for event in fresh) else -2]
        verdicts = [event.verdict for event in ended if isinstance(event, e.BagPassed | e.BagOpened)]
        return scene.render("round.html", events=ended, round=verdicts[0].round) if verdicts else None

    def belated(self, scene: Scene, untold: Sequence[Event]) -> str | None:
        proofs = [event.proof for event in untold if isinstance(event, e.PromiseBroken)]
        return scene.render("belated.html", proofs=proofs) if proofs else None

    # For the templates

    def rounds(self, scene: Scene) -> list[list[Event]]:
        """The events by round. There are always a last and a last but one."""
        rounds: list[list[Event]] = [[], []]
        for event in scene.events:
            if isinstance(event, e.RoundStarted):
                rounds.append([])
            # The crowd's tally for a round's last bag comes after the next round has begun.
            judged = (isinstance(each, e.BagPassed | e.BagOpened) for each in rounds[-1])
            rounds[-2 if isinstance(event, GuessesScored) and not any(judged) else -1].append(event)
        return rounds

    def story(self, scene: Scene, events: Sequence[Event]) -> Iterator[tuple[str, str]]:
        """What came of the bags, as icons and sentences."""
        for event in _instalments_added_up(events):
            match event:
                case e.BagPassed(verdict) | e.BagOpened(verdict):
                    yield self.verdict_icon(verdict), scene.narrator.event(event)
                case e.DebtPaid() if event.cards or event.forgiven:
                    yield "💸", scene.narrator.event(event)
                case e.BootySplit() | e.BootyTaken() | e.BootyDiscarded():
                    yield "💰", scene.narrator.event(event)
                case GuessesScored():
                    yield "👀", scene.narrator.event(event)
                case e.OrderFilled():
                    yield "📜", scene.narrator.event(event)

    def verdict_icon(self, verdict: Verdict) -> str:
        if verdict.opened:
            return "😇" if verdict.honest else "🚨"
        return "✅" if verdict.honest else "🦊"

    def asides(self, scene: Scene) -> list[str]:
        """What this player alone was told lately: cards drawn in the market, and moves made for them."""
        view: View = scene.screen.view
        *_, last, current = self.rounds(scene)
        told = [event for event in current if isinstance(event, e.Defaulted)]
        if view.phase == "market":
            told = [event for event in last if isinstance(event, e.Defaulted)][-1:] + told
        lines = [f"⌛ {scene.narrator.event(event)}" for event in told[-1:]]
        if (
            view.seat is not None
            and view.merchants[view.seat].discarded
            and not view.merchants[view.seat].sealed
        ):
            drawn = [event for event in current if isinstance(event, e.Drew)]
            lines += [f"🆕 {scene.narrator.event(event)}" for event in drawn[-1:]]
        return lines

    def cards(self, cards: Cards) -> str:
        counts = Counter(in_order(cards)).items()
        return " ".join(f"{count}{ICONS[good]}" for good, count in counts)

    def leaders(self, title: Title) -> list[Seat]:
        return [seat for seat, count in enumerate(title.counts) if count == max(title.counts)]

    def bonuses(self, title: Title) -> list[tuple[int, Seat]]:
        return sorted(((bonus, seat) for seat, bonus in enumerate(title.bonuses) if bonus), reverse=True)

    def standings(self, view: View) -> list[tuple[int, Seat]]:
        """Places and seats. Equal totals share a place, unless the rules broke the tie for the win."""
        ranks = [(seat in view.winners, score.total) for seat, score in enumerate(view.scores or ())]
        return sorted((1 + sum(other > rank for other in ranks), seat) for seat, rank in enumerate(ranks))

    def stakes(self, scene: Scene) -> Iterator[tuple[str, str]]:
        """The moves worth weighing, each with what it would gain or cost."""
        for form in scene.moves:
            alike: dict[str, list[str]] = {}
            for label, values in self._worth_weighing(scene, form):
                if form.choice.fits(values) and (stakes := scene.narrator.stakes(form, values)):
                    alike.setdefault(stakes, []).append(label or self.move(scene, form, values))
            yield from ((" / ".join(labels), stakes) for stakes, labels in alike.items())

    def _worth_weighing(self, scene: Scene, form: Form) -> list[tuple[str, Values]]:
        view: View = scene.screen.view
        match form.choice.verb:
            case "pack":
                draft = scene.draft.of(form).values(form)
                bags = [draft] if draft["cards"] else form.suggestions
                return [(f"💼 {self.cards(form.choice.fill(bag).values['cards'])}", bag) for bag in bags]
            case "offer_pass" if view.seat is not None and (plea := view.plea(view.seat)):
                terms: Values = {"coins": plea.coins, "stall": plea.stall, "bag": plea.promised}
                return [(f"🤝 {scene.words('bot-sheriff-your-offer')}", terms)]
            case "offer_pass":
                return [(f"💼 {scene.words('bot-sheriff-no-bribe')}", {})]
            case "inspect":
                return [(f"🔍 {scene.narrator.names[int(form.about['bag'])]}", {})]
            case "declare" | "pay" | "take" if not scene.screen.you.planned:
                field, fill = form.fields[0].name, form.choice.fill
                return [(ICONS[fill(values).one(field)], values) for values in form.suggestions]
            case "accept" | "meet" | "trade":
                return [("", {})]
        return []

    def peek(self, scene: Scene) -> str:
        own, words = scene.screen.view.own, scene.words
        lines = [f"{words('bot-sheriff-hand')}: {phrases.things(words, own.hand)}"]
        for label, cards in (("bag", own.bag), ("contraband", own.contraband)):
            if cards:
                lines.append(f"{words(f'bot-sheriff-{label}')}: {self.cards(cards)}")
        return "\n".join(lines)

    # Buttons

    def pick(self, scene: Scene, form: Form, field: str, option: Scalar) -> str:
        name = super().pick(scene, form, field, option)
        if form not in scene.moves or not isinstance(option, str):
            return name
        return f"{ICONS[option]} {name} · {VALUE[option]}🪙"

    def move(self, scene: Scene, form: Form, values: Values) -> str:
        move, label = form.choice.fill(values), super().move(scene, form, values)
        match move.verb:
            case "exchange" | "pack" if move.values["cards"]:
                return scene.words(f"bot-sheriff-{move.verb}", cards=self.cards(move.values["cards"]))
            case "declare" | "pay" | "take":
                return f"{ICONS[move.one(form.fields[0].name)]} {label}"
            case "accept":
                return f"🤝 {self._deal(scene, scene.screen.view.offer(move.about['offer']))}"
            case "meet":
                return f"🤝 {label}"
            case "trade":
                return f"📜 {label}"
        return label

    def submit(self, scene: Scene, form: Form, values: Values) -> str:
        label, move = super().submit(scene, form, values), form.choice.fill(values)
        if len(label) <= ROW_WIDTH or move.verb not in ("offer_pass", "offer_inspect"):
            return label
        given = move.values
        rival = next(iter(given.get("inspect", ())), None)
        terms = self._terms(scene, given["coins"], given.get("stall", ()), given.get("bag", ()), rival)
        return scene.words("sheriff-move-offer_pass", terms=terms)

    def _terms(self, scene: Scene, coins: int, stall: Cards, promised: Cards, rival: Seat | None) -> str:
        """In pictures, since a phone would cut a sentence off before its last condition."""
        terms = [f"{coins}🪙" if coins else "", self.cards(stall)]
        terms += [f"💼({self.cards(promised)})"] if promised else []
        given = " ".join(filter(None, terms)) or "0🪙"
        return given if rival is None else f"{given} + 🔍{scene.narrator.names[rival]}"

    def _deal(self, scene: Scene, offer: OfferView) -> str:
        names = scene.narrator.names
        return scene.words(
            "bot-sheriff-accept",
            opens=int(offer.opens),
            owner=names[offer.bag],
            name=names[offer.author],
            terms=self._terms(scene, offer.coins, offer.stall, offer.promised, offer.inspect),
        )

    def board_buttons(self, controls: Controls) -> list[Button]:
        return [controls.button(f"🃏 {controls.scene.words('bot-sheriff-my-hand')}", Op.PEEK)]

    def panel_rows(self, controls: Controls) -> Rows:
        screen = controls.scene.screen
        view: View = screen.view
        first = controls.scene.moves[0]
        if first.ahead and screen.you.planned:
            return []
        if view.phase == "inspection":
            return _judging(controls, view) if view.seat in view.officers else _bargaining(controls, view)
        if first.choice.verb in ("exchange", "pack"):
            hints = (values for values in first.suggestions if values["cards"])
            ready = (
                controls.play(first, each, f"💡 {self.move(controls.scene, first, each)}") for each in hints
            )
            return [*controls.whole(first), *flow(ready, most=2)]
        one_tap = (
            controls.play(form, values)
            for form in controls.scene.moves
            for values in form.suggestions or [{}]
        )
        return flow(one_tap, most=2)


def _instalments_added_up(events: Sequence[Event]) -> list[Event]:
    """A fine is paid in coins and then card by card, and reads better as one payment."""
    merged: list[Event] = []
    earlier = None
    for event in events:
        if isinstance(event, e.BagOpened):
            earlier = None
        elif isinstance(event, e.DebtPaid):
            if earlier and earlier.seat == event.seat:
                merged = [each for each in merged if each is not earlier]
                event = replace(event, coins=earlier.coins + event.coins, cards=earlier.cards + event.cards)
            earlier = event
        merged.append(event)
    return merged


def _bargaining(controls: Controls, view: View) -> Rows:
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
