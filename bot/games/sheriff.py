"""Sheriff of Nottingham in chat: when it speaks, and what its templates need worked out."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from bot.games import sheriff_buttons as buttons
from bot.games.sheriff_buttons import ICONS
from bot.render.context import RenderContext
from bot.render.controls import Controls
from bot.render.posts import Button, Rows
from bot.render.renderer import Renderer
from bot.render.taps import Op
from core.engine import Event, Outcome, Pick, Scalar, Seat, Values
from core.games.sheriff.model import events as e
from core.games.sheriff.model.goods import GOODS, ORDERS, VALUE
from core.games.sheriff.model.view import Title, Verdict, View
from core.games.sheriff.wording import phrases
from core.rooms.model.events import GuessesScored
from core.rooms.model.forms import Form

SETTLING = ("inspection", "debt", "black_market", "booty")


class SheriffRenderer(Renderer):
    icon = "🏰"
    icons = ICONS
    cards = staticmethod(buttons.cards)
    goods = GOODS
    orders = ORDERS
    phrases = phrases

    def chapter(self, scene: RenderContext) -> str:
        """The haggling gets a board of its own, since the group's talk has pushed the last one away."""
        view: View = scene.screen.view
        if view.phase in SETTLING:
            return f"{view.round}.gate"
        return f"{view.round}.market"

    def turn(self, scene: RenderContext) -> str | None:
        view: View = scene.screen.view
        if view.seat in view.awaited:
            # A deputy who has voted on every bag is needed again for each that is left to them alone.
            alone = sum(merchant.alone == view.seat for merchant in view.merchants)
            return f"{view.round}.{view.phase}.{alone}"
        if view.phase == "inspection" and view.seat in view.unsettled:
            me = view.merchants[view.seat]
            return None if me.answered else f"{view.round}.{'asked' if me.asks else 'bargain'}"
        return None

    def notice(self, scene: RenderContext, fresh: Sequence[Event]) -> str | None:
        """A proof for a player; for the group, the story of a round that has just ended."""
        if scene.screen.you.member:
            proofs = [event for event in fresh if isinstance(event, e.PromiseBroken)]
            return scene.render("proof.html", proofs=proofs) if proofs else None
        if not any(isinstance(event, e.RoundStarted | e.Scored) for event in fresh):
            return None
        ended = self.rounds(scene)[-1 if any(isinstance(event, e.Scored) for event in fresh) else -2]
        verdicts = [event.verdict for event in ended if isinstance(event, e.BagPassed | e.BagOpened)]
        return scene.render("round.html", events=ended, round=verdicts[0].round) if verdicts else None

    def belated(self, scene: RenderContext, untold: Sequence[Event]) -> str | None:
        proofs = [event.proof for event in untold if isinstance(event, e.PromiseBroken)]
        return scene.render("belated.html", proofs=proofs) if proofs else None

    # For the templates

    def rounds(self, scene: RenderContext) -> list[list[Event]]:
        """The events by round. There are always a last and a last but one."""
        rounds: list[list[Event]] = [[], []]
        for event in scene.events:
            if isinstance(event, e.RoundStarted):
                rounds.append([])
            # The crowd's tally for a round's last bag comes after the next round has begun.
            judged = (isinstance(each, e.BagPassed | e.BagOpened) for each in rounds[-1])
            rounds[-2 if isinstance(event, GuessesScored) and not any(judged) else -1].append(event)
        return rounds

    def story(self, scene: RenderContext, events: Sequence[Event]) -> Iterator[tuple[str, str]]:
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

    def asides(self, scene: RenderContext) -> list[str]:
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

    def leaders(self, title: Title) -> list[Seat]:
        return [seat for seat, count in enumerate(title.counts) if count == max(title.counts)]

    def bonuses(self, title: Title) -> list[tuple[int, Seat]]:
        return sorted(((bonus, seat) for seat, bonus in enumerate(title.bonuses) if bonus), reverse=True)

    def standings(self, outcome: Outcome) -> list[tuple[int, Seat]]:
        """Places and seats, the winner first."""
        return sorted((place, seat) for seat, place in enumerate(outcome.places or ()))

    def stakes(self, scene: RenderContext) -> Iterator[tuple[str, str]]:
        """The moves worth weighing, each with what it would gain or cost."""
        alike: dict[str, list[str]] = {}
        for form in scene.moves:
            for label, values in self._worth_weighing(scene, form):
                if form.choice.fits(values) and (stakes := scene.narrator.stakes(form, values)):
                    alike.setdefault(stakes, []).append(label or self.move(scene, form, values))
        yield from ((" / ".join(labels), stakes) for stakes, labels in alike.items())

    def _worth_weighing(self, scene: RenderContext, form: Form) -> list[tuple[str, Values]]:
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

    def peek(self, scene: RenderContext) -> str:
        own, words = scene.screen.view.own, scene.words
        lines = [f"{words('bot-sheriff-hand')}: {phrases.things(words, own.hand)}"]
        for label, cards in (("bag", own.bag), ("contraband", own.contraband)):
            if cards:
                lines.append(f"{words(f'bot-sheriff-{label}')}: {self.cards(cards)}")
        return "\n".join(lines)

    # Buttons

    def pick(self, scene: RenderContext, form: Form, field: str, option: Scalar) -> str:
        name = super().pick(scene, form, field, option)
        if form not in scene.moves or not isinstance(option, str):
            return name
        return f"{ICONS[option]} {name} · {VALUE[option]}🪙"

    def signs(self, field: Pick) -> dict[Scalar, str]:
        if field.name != "bag" or len(set(field.options)) <= buttons.MOST_KINDS_NAMED:
            return {}
        return {good: ICONS[str(good)] for good in field.options}

    def all_of(self, scene: RenderContext, form: Form, field: str, option: Scalar, count: int) -> str:
        """Every kind can be promised, and so many buttons must be short."""
        if field == "bag":
            return buttons.cards((str(option),) * count)
        return super().all_of(scene, form, field, option, count)

    def move(self, scene: RenderContext, form: Form, values: Values) -> str:
        return buttons.label(scene, form, values)

    def submit(self, scene: RenderContext, form: Form, values: Values) -> str:
        return buttons.submit_label(scene, form, values)

    def board_buttons(self, controls: Controls) -> list[Button]:
        return [controls.button(f"🃏 {controls.scene.words('bot-sheriff-my-hand')}", Op.PEEK)]

    def panel_rows(self, controls: Controls) -> Rows:
        return buttons.for_panel(controls)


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
