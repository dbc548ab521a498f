"""Sheriff's renderer: when a chat gets a new message, and the values that the templates need."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from bot.games.sheriff import buttons
from bot.games.sheriff.buttons import ICONS
from bot.render.context import RenderContext
from bot.render.controls import Controls
from bot.render.posts import Button, Rows
from bot.render.renderer import Renderer
from bot.render.taps import Op
from core.engine import Event, Seat, Values, ranking
from core.games.sheriff.model import events as e
from core.games.sheriff.model.goods import GOODS, ORDERS
from core.games.sheriff.model.reports import Verdict
from core.games.sheriff.model.view import Title, View
from core.games.sheriff.wording import phrases
from core.rooms.model.events import GuessesScored
from core.rooms.model.forms import Form

SETTLING = ("inspection", "debt", "black_market", "booty")


class SheriffRenderer(Renderer):
    icon = "🏰"
    labels = buttons.SheriffLabels()
    icons = ICONS
    cards = staticmethod(buttons.cards)
    goods = GOODS
    orders = ORDERS
    phrases = phrases
    ranking = staticmethod(ranking)

    def stage_key(self, context: RenderContext) -> str:
        """The inspection gets a new board, since the group's talk has pushed the last one out of sight."""
        view: View = context.screen.view
        if view.phase in SETTLING:
            return f"{view.round}.gate"
        return f"{view.round}.market"

    def turn_key(self, context: RenderContext) -> str | None:
        view: View = context.screen.view
        if view.seat in view.awaited:
            # A deputy who has voted on every bag is needed again for each that is left to them alone.
            alone = sum(merchant.alone == view.seat for merchant in view.merchants)
            return f"{view.round}.{view.phase}.{alone}"
        if view.phase == "inspection" and view.seat in view.unsettled:
            me = view.merchants[view.seat]
            return None if me.answered else f"{view.round}.{'asked' if me.asks else 'bargain'}"
        return None

    def notice(self, context: RenderContext, fresh: Sequence[Event]) -> str | None:
        """Gives a player the proof of a broken promise, and the group the story of a round that has ended."""
        if context.screen.you.member:
            proofs = [event for event in fresh if isinstance(event, e.PromiseBroken)]
            return self.render(context, "proof.html", proofs=proofs) if proofs else None
        if not any(isinstance(event, e.RoundStarted | e.Scored) for event in fresh):
            return None
        ended = self.rounds(context)[-1 if any(isinstance(event, e.Scored) for event in fresh) else -2]
        verdicts = [event.verdict for event in ended if isinstance(event, e.BagPassed | e.BagOpened)]
        return self.render(context, "round.html", events=ended, round=verdicts[0].round) if verdicts else None

    def late_notice(self, context: RenderContext, untold: Sequence[Event]) -> str | None:
        proofs = [event.proof for event in untold if isinstance(event, e.PromiseBroken)]
        return self.render(context, "late_proof.html", proofs=proofs) if proofs else None

    # For the templates

    def rounds(self, context: RenderContext) -> list[list[Event]]:
        """Groups the events by round. There are always at least two groups, which may be empty."""
        rounds: list[list[Event]] = [[], []]
        for event in context.events:
            if isinstance(event, e.RoundStarted):
                rounds.append([])
            # The spectators' score for a round's last bag comes after the next round has begun.
            judged = (isinstance(each, e.BagPassed | e.BagOpened) for each in rounds[-1])
            rounds[-2 if isinstance(event, GuessesScored) and not any(judged) else -1].append(event)
        return rounds

    def story(self, context: RenderContext, events: Sequence[Event]) -> Iterator[tuple[str, str]]:
        """Yields an icon and a sentence for each thing that happened to the bags."""
        for event in _instalments_added_up(events):
            match event:
                case e.BagPassed(verdict) | e.BagOpened(verdict):
                    yield self.verdict_icon(verdict), context.presenter.event(event)
                case e.DebtPaid() if event.cards or event.forgiven:
                    yield "💸", context.presenter.event(event)
                case e.BootySplit() | e.BootyTaken() | e.BootyDiscarded():
                    yield "💰", context.presenter.event(event)
                case GuessesScored():
                    yield "👀", context.presenter.event(event)
                case e.OrderFilled():
                    yield "📜", context.presenter.event(event)

    def verdict_icon(self, verdict: Verdict) -> str:
        if verdict.opened:
            return "😇" if verdict.honest else "🚨"
        return "✅" if verdict.honest else "🦊"

    def private_notes(self, context: RenderContext) -> list[str]:
        """Returns the player's latest private events: cards drawn, and a move that the timer made."""
        view: View = context.screen.view
        *_, last, current = self.rounds(context)
        told = [event for event in current if isinstance(event, e.Defaulted)]
        if view.phase == "market":
            told = [event for event in last if isinstance(event, e.Defaulted)][-1:] + told
        lines = [f"⌛ {context.presenter.event(event)}" for event in told[-1:]]
        if (
            view.seat is not None
            and view.merchants[view.seat].discarded
            and not view.merchants[view.seat].sealed
        ):
            drawn = [event for event in current if isinstance(event, e.Drew)]
            lines += [f"🆕 {context.presenter.event(event)}" for event in drawn[-1:]]
        return lines

    def bonuses(self, title: Title) -> list[tuple[int, Seat]]:
        return sorted(((bonus, seat) for seat, bonus in enumerate(title.bonuses) if bonus), reverse=True)

    def stakes(self, context: RenderContext) -> Iterator[tuple[str, str]]:
        """Yields the labels of the main moves on offer, each with what it would gain or cost."""
        alike: dict[str, list[str]] = {}
        for form in context.moves:
            for label, values in self._main_moves(context, form):
                if form.choice.fits(values) and (stakes := context.presenter.stakes(form, values)):
                    alike.setdefault(stakes, []).append(label or self.labels.move(context, form, values))
        yield from ((" / ".join(labels), stakes) for stakes, labels in alike.items())

    def _main_moves(self, context: RenderContext, form: Form) -> list[tuple[str, Values]]:
        view: View = context.screen.view
        match form.choice.verb:
            case "pack":
                draft = context.draft.for_form(form).values(form)
                bags = [draft] if draft["cards"] else form.suggestions
                return [(f"💼 {self.cards(form.choice.fill(bag).values['cards'])}", bag) for bag in bags]
            case "offer_pass" if view.seat is not None and (plea := view.plea(view.seat)):
                terms: Values = {"coins": plea.coins, "stall": plea.stall, "bag": plea.promised}
                return [(f"🤝 {context.words('bot-sheriff-your-offer')}", terms)]
            case "offer_pass":
                return [(f"💼 {context.words('bot-sheriff-no-bribe')}", {})]
            case "inspect":
                return [(f"🔍 {context.presenter.names[int(form.about['bag'])]}", {})]
            case "declare" | "pay" | "take" if not context.screen.you.planned:
                field, fill = form.fields[0].name, form.choice.fill
                return [(ICONS[fill(values).one(field)], values) for values in form.suggestions]
            case "accept" | "meet" | "trade":
                return [("", {})]
        return []

    def peek(self, context: RenderContext) -> str:
        own, words = context.screen.view.own, context.words
        lines = [f"{words('bot-sheriff-hand')}: {phrases.things(words, own.hand)}"]
        for label, cards in (("bag", own.bag), ("contraband", own.contraband)):
            if cards:
                lines.append(f"{words(f'bot-sheriff-{label}')}: {self.cards(cards)}")
        return "\n".join(lines)

    # Buttons

    def board_buttons(self, controls: Controls) -> list[Button]:
        return [controls.button(f"🃏 {controls.context.words('bot-sheriff-my-hand')}", Op.PEEK)]

    def panel_rows(self, controls: Controls) -> Rows:
        return buttons.for_panel(controls)


def _instalments_added_up(events: Sequence[Event]) -> list[Event]:
    """Merges the payments of one fine, which is paid in coins and then card by card, into one event."""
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
