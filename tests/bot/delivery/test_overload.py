"""What happens when there is more to send than Telegram's limits allow."""

from bot.delivery.budgets import Budgets, Urgency
from bot.timing import Timing
from tests.support.waiting import until


def test_spectators_give_way_first_then_boards_then_narration_and_a_turn_last():
    budgets, refused = Budgets(Timing(budget_clock=lambda: 1000)), []
    for chat in range(1, 31):
        with budgets.spending(chat, Urgency.PROMPT):
            pass
        kinds = (Urgency.PROMPT, Urgency.NARRATION, Urgency.BOARD, Urgency.AUDIENCE)
        refused += [kind for kind in kinds if budgets.wait(-1, kind) and kind not in refused]
    assert refused == [Urgency.AUDIENCE, Urgency.BOARD, Urgency.NARRATION, Urgency.PROMPT]


async def test_time_is_given_back_while_the_budgets_hold_a_turns_message(evening):
    # The budgets' clock stands still, and so a DM is allowed its first burst of calls and no more.
    frozen = []
    evening.set_timing(
        slow_call_seconds=3, budget_clock=lambda: frozen[0] if frozen else evening.telegram.now()
    )
    await evening.game(3)
    sheriff, _ = await evening.cast()
    delivery, deadline = evening.bot.services.delivery, (await evening.room()).deadline
    frozen.append(evening.telegram.now() - 1)
    sheriff.command("hand")
    await until(lambda: delivery.sender.stalled_since(sheriff.id, patience=0) is not None)

    evening.clock.skip(20)
    await until(lambda: delivery.sender.stalled_since(sheriff.id, patience=19) is not None)
    frozen.clear()
    await until(lambda: evening.rooms.live[evening.code].room.deadline > deadline + 15)
