from bot.render.drafts import Draft
from bot.render.taps import Op, mark_of
from core.engine import Number, Pick


def test_an_update_returns_a_new_draft_and_leaves_the_old_one_as_it_was():
    cards, coins = Pick("cards", ("silk", "silk", "mead"), 0, 3), Number("coins", 0, 9)
    first = Draft().with_ticks(cards, Op.TICK, mark_of("silk"), 0b01).with_entry(coins, 4)
    second = first.with_ticks(cards, Op.TICK, mark_of("silk"), 0b10).with_entry(coins, 7)

    assert (first.value(cards), first.value(coins)) == (("silk",), 4)
    assert (second.value(cards), second.value(coins)) == (("silk", "silk"), 7)
