"""The text of a player's panel: what to do, what is private, and what the decision needs of the table."""

from collections.abc import Iterator

from markupsafe import Markup

from bot.games.sheriff import panel, panel_gate, round_log, stakes, tenures
from bot.games.sheriff.buttons import ICONS, SheriffLabels, cards
from bot.render.context import RenderContext
from bot.render.fitting import Line, Priority, fit, lines_in
from bot.render.results import achievement_lists, own_guesses
from core.engine import Pick, Seat, ranking
from core.games.sheriff.model import events as e
from core.games.sheriff.model.goods import CONTRABAND, FACE_DOWN, ORDERS
from core.games.sheriff.model.view import View
from core.games.sheriff.wording import phrases
from core.rooms.model.forms import Form

ROUNDS_WITH_HINTS = 2


def lines(context: RenderContext, news: Markup, notes: Markup, chat: Markup) -> list[Line]:
    """Returns the first page. `news`, `notes` and `chat` are the output of the shared macros."""
    screen = context.screen
    view: View = screen.view
    idle = _is_idle(context)
    head = (
        [*_idle_prompt(context), *lines_in(notes, Priority.REQUIRED)]
        if idle
        else lines_in(news, Priority.REQUIRED)
    )
    playing = bool(context.moves) and not context.stood_in and not context.draft.page
    if playing and not context.reminding and not screen.nudged:
        head = [*panel_gate.latest_offer(context), *head]
    if _has_just_begun(context):
        head = [Line(f"🏰 {context.words('bot-sheriff-begun')}", Priority.REQUIRED), *head]
    talk = [] if idle else lines_in(chat, Priority.LOW)
    talk = [*talk[:-1], *(Line(line.text) for line in talk[-1:])]
    guessed = own_guesses(screen.you.guessed if screen.you.seat is None else None, context.words)
    score = [Line(f"👀 {guessed}", Priority.REQUIRED)] if guessed else []
    if view.scores:
        return _last_lines(context, [head, list(_scores(context)), score], [talk, [_footer(context)]])
    return fit(
        head,
        _own(context),
        _decision(context) if playing else (),
        _table(context),
        score,
        talk,
        [*(_hints(context) if playing else ()), _footer(context)],
    )


def editor_lines(context: RenderContext, form: Form, deadline: Markup) -> list[Line]:
    """Returns the text above the editor of one of the game's forms."""
    view: View = context.screen.view
    words, presenter, values = context.words, context.presenter, context.draft.values(form)
    head = [Line(f"✏️ {presenter.title(form)}", Priority.REQUIRED), *lines_in(deadline, Priority.REQUIRED)]
    draft = []
    if any(values.values()) and form.choice.fits(values):
        draft += [Line(f"📝 {presenter.move(form, values)}", Priority.HIGH)]
        draft += [Line(stakes.of_move(context, form.choice.fill(values)), Priority.HIGH)]
    situation = list(_own(context))
    if "bag" in form.about:
        bag = int(form.about["bag"])
        situation.append(Line(panel_gate.declaration(context, bag), Priority.HIGH))
        if form.verb == "ask":
            situation = [situation[-1], Line(f"└ {_wealth(view, bag)}", Priority.HIGH)]
            if bids := view.bids(bag):
                situation.append(Line(f"└ {phrases.bidding_line(bids[-2:], presenter.reader)}"))
    hints = []
    if view.phase == "inspection" and form.fields:
        field = form.fields[context.draft.field_index(form)]
        due = view.favour_round(view.seat) if view.seat is not None else None
        key = "sheriff-field-favour-note" if field.name == "favour" else f"bot-sheriff-about-{form.verb}"
        hints.append(Line(words(key, term=field.name, round=due or 0), Priority.HIGH, italic=True))
        if isinstance(field, Pick) and (icons := SheriffLabels().option_icons(field)):
            legend = (f"{icon} {presenter.pick(form, field.name, good)}" for good, icon in icons.items())
            hints.append(Line(", ".join(legend), Priority.HIGH))
    return fit(head, situation, draft, [*hints, _footer(context)])


def _last_lines(context: RenderContext, above: list[list[Line]], below: list[list[Line]]) -> list[Line]:
    """Puts as many achievements as fit between these sections, starting with the viewer's own."""
    member = context.screen.you.member
    ordered = sorted(
        context.screen.achievements,
        key=lambda each: (not each.private, member is None or member.name not in each.names),
    )
    for listed in achievement_lists(context.words, ordered):
        wanted = lines_in(Markup(listed), Priority.HIGH)
        shown = fit(*above, wanted, *below)
        if all(line in shown for line in wanted):
            return shown
    return fit(*above, *below)


def _is_idle(context: RenderContext) -> bool:
    """Whether the player has nothing due and follows the game in its group.

    Their panel then leaves out what others are doing, so that it is not edited for every move at the table.
    """
    screen = context.screen
    running = screen.status == "playing" and not (screen.nudged or context.stood_in or context.slow)
    seated = screen.you.seat is not None and not screen.form("approve")
    return running and seated and context.follows_group and panel.turn_key(context) is None


def _idle_prompt(context: RenderContext) -> Iterator[Line]:
    screen, words = context.screen, context.words
    view: View = screen.view
    early = next((form.choice.verb for form in context.moves if form.ahead and not screen.you.planned), "")
    haggling = view.phase == "inspection" and view.seat in view.unsettled
    yield Line(f"⏳ {words('bot-sheriff-idle', task='haggle' if haggling else early)}", Priority.REQUIRED)
    if screen.you.planned:
        yield Line(f"⏭ {words('bot-planned', move=context.presenter.planned())}", Priority.REQUIRED)
    if view.own and view.own.exchange:
        yield Line(f"⏭ {words('bot-sheriff-exchange', cards=cards(view.own.exchange))}", Priority.REQUIRED)


def _has_just_begun(context: RenderContext) -> bool:
    """Whether the start of the game is the latest news for this viewer, who has no move to make yet."""
    screen = context.screen
    view: View = screen.view
    if (view.round, view.phase) != (1, "market"):
        return False
    unplayed = not any(each.chosen for each in view.merchants) and view.turn in (view.sheriff, None)
    acted = view.seat is not None and (view.seat == view.sheriff or view.merchants[view.seat].chosen)
    # An idle panel keeps the line until its owner moves, since dropping it would cost an edit.
    opening = unplayed or (_is_idle(context) and not acted)
    other_news = screen.nudged or context.stood_in or screen.form("approve")
    return opening and screen.status == "playing" and view.seat not in view.awaited and not other_news


def _footer(context: RenderContext) -> Line:
    view: View = context.screen.view
    which = context.words("bot-sheriff-round", round=view.round, rounds=view.rounds)
    label = context.table_label if view.scores else f"{which} · {context.table_label}"
    return Line(label, Priority.REQUIRED, italic=True)


def _scores(context: RenderContext) -> Iterator[Line]:
    screen, words = context.screen, context.words
    assert screen.outcome
    assert screen.outcome.places
    yield Line(words("bot-sheriff-final"), Priority.REQUIRED)
    for place, seat in ranking(screen.outcome.places):
        points = words("bot-sheriff-points", points=screen.view.scores[seat].total)
        yield Line(f"{place}. {_name(context, seat)} — {points}", Priority.REQUIRED)
    ending = phrases.ending_lines(screen.view.tiebreak, screen.view.ended_early, words)
    yield from (Line(line, Priority.HIGH) for line in ending)


def _own(context: RenderContext) -> Iterator[Line]:
    view: View = context.screen.view
    if view.own is None or view.seat is None:
        return
    words, me = context.words, view.merchants[view.seat]
    choosing_cards = view.seat in view.traders and not me.sealed
    yield from _private_news(context, choosing_cards and bool(me.discarded))
    if view.own.bag:
        bag = f"{words('bot-sheriff-bag')}: {cards(view.own.bag)}"
        if good := me.declared.good if me.declared else view.own.claim:
            said = phrases.counted(good, len(view.own.bag), words)
            bag = f"{bag} · {words('bot-sheriff-you-said', cards=said)}"
        yield Line(bag, Priority.REQUIRED)
    if view.own.hand:
        priority = Priority.REQUIRED if choosing_cards else Priority.LOW
        yield Line(f"{words('bot-sheriff-hand')}: {cards(view.own.hand)}", priority)
    yield Line(f"{words('bot-sheriff-your-stall')}: {_wealth(view, view.seat)}")
    if view.own.contraband:
        yield Line(f"{words('bot-sheriff-contraband')}: {cards(view.own.contraband)}")
    for favour in view.favours:
        if view.seat in (favour.seat, favour.to):
            yield Line(f"🎟 {phrases.favour_line(favour, context.presenter.reader)}", Priority.LOW)


def _private_news(context: RenderContext, drew: bool) -> Iterator[Line]:
    """Yields the latest move that the timer made for the viewer, and the cards just drawn."""
    *_, last, current = round_log.rounds(context)
    recent = last + current if context.screen.view.phase == "market" else current
    for defaulted in [event for event in recent if isinstance(event, e.Defaulted)][-1:]:
        yield Line(f"⌛ {context.presenter.event(defaulted)}", Priority.HIGH)
    for drawn in [event for event in current if drew and isinstance(event, e.Drew)][-1:]:
        yield Line(f"🆕 {context.presenter.event(drawn)}")


def _decision(context: RenderContext) -> Iterator[Line]:
    view: View = context.screen.view
    if view.phase == "inspection" and view.seat in view.officers:
        yield from panel_gate.for_judge(context)
    elif view.phase == "inspection" and view.seat is not None and view.seat in view.unsettled:
        yield from panel_gate.for_merchant(context, view.seat)
    if context.moves[0].choice.verb == "pack":
        yield Line(_officers(context))
    yield from (Line(line, Priority.HIGH) for line in stakes.of_choices(context))


def _officers(context: RenderContext) -> str:
    """Says who is at the gate, and how many bags they have opened."""
    view: View = context.screen.view
    since = {seat: tenures.held_since(context, seat) for seat in view.officers}
    judged = [
        bag for bag in view.history if any(seat in bag.judges and bag.round >= since[seat] for seat in since)
    ]
    who = phrases.names(view.officers, context.presenter.reader)
    line = context.words("bot-sheriff-at-the-gate", names=who, count=len(view.officers))
    if not judged:
        return f"⭐ {line}"
    opened = sum(bag.opened for bag in judged)
    return f"⭐ {line} {context.words('bot-sheriff-has-opened', opened=opened, bags=len(judged))}"


def _table(context: RenderContext) -> Iterator[Line]:
    """Yields the public facts that bear on this phase. A group's board shows most of them instead."""
    view: View = context.screen.view
    words = context.words
    if view.phase == "inspection":
        if view.seat not in view.officers or not context.moves or context.stood_in:
            yield from panel_gate.other_bags(context)
        return
    if context.follows_group:
        return
    if (view.round, view.phase) == (1, "market"):
        # Every stall is still empty, and a newcomer has seen no board that explains the game.
        if context.screen.daily:
            yield Line(f"📅 {words('daily-blurb')}", Priority.HIGH)
        yield Line(words("bot-sheriff-rules-aim"), italic=True)
        return
    if view.phase == "declaring":
        declared = (seat for seat in view.traders if view.merchants[seat].declared and seat != view.seat)
        yield Line("\n".join(panel_gate.declaration(context, seat) for seat in declared))
        return
    others = (seat for seat in range(len(view.merchants)) if seat != view.seat)
    stalls = (
        f"{'⭐' if seat in view.officers else '▫️'} {_name(context, seat)}: {_wealth(view, seat)}"
        for seat in others
    )
    yield Line("\n".join(stalls), Priority.LOW)
    if view.orders:
        orders = (f"3{ICONS[ORDERS[card].good]} → {ORDERS[card].value}" for card in view.orders)
        yield Line(f"📜 {words('option-black_market')}: {' · '.join(orders)}", Priority.LOW)


def _hints(context: RenderContext) -> Iterator[Line]:
    """Yields what the buttons do, where their labels do not say."""
    screen, first = context.screen, context.moves[0]
    view: View = screen.view
    assert view.own
    keys = []
    if (
        first.choice.verb in ("exchange", "pack")
        and view.round <= ROUNDS_WITH_HINTS
        and not screen.you.planned
    ):
        keys.append("tick")
        if CONTRABAND.intersection(view.own.hand):
            keys.append("contraband")
    if view.seat is not None and screen.form("offer_pass") and view.merchants[view.seat].coins:
        keys.append("sums")
    yield from (Line(context.words(f"bot-sheriff-hint-{key}"), Priority.HIGH, italic=True) for key in keys)


def _name(context: RenderContext, seat: Seat) -> str:
    name = context.presenter.names[seat]
    return f"{name} 🤖" if context.screen.seats[seat].computer else name


def _wealth(view: View, seat: Seat) -> str:
    """Writes a seat's coins and stall. The viewer's own contraband is left to a line of its own."""
    merchant = view.merchants[seat]
    hidden = () if seat == view.seat else (FACE_DOWN,) * merchant.contraband
    return f"{merchant.coins}🪙 {cards(merchant.stall.cards + hidden + merchant.orders)}".strip()
