"""What holds for all the routers together."""

import re

import pytest

from bot.handlers.routers import board_taps, common, group, membership, panel_taps, private, terms


@pytest.mark.parametrize("module", [board_taps, common, group, membership, panel_taps, private, terms])
def test_no_handler_or_filter_is_synchronous_since_aiogram_would_run_it_in_a_thread(module):
    handlers = [
        handler for observer in module.make_router().observers.values() for handler in observer.handlers
    ]
    assert handlers
    assert [each for handler in handlers for each in (handler, *handler.filters) if not each.awaitable] == []


async def test_help_lists_the_commands_of_each_kind_of_chat_in_order(evening):
    ann, _ = await evening.gather(2)
    await evening.send(ann, "/HELP")
    await evening.send(ann, "/start", evening.group)

    in_private, in_group = (
        " ".join(re.findall(r"(?m)^/(\w+)", chat.last.text)) for chat in (ann.dm, evening.group)
    )
    assert in_private == "new gnomes daily hand board join bribe stats games me rules language forget help"
    assert (
        in_group == "new gnomes daily join go board leave stop notify bribe stats games rules language help"
    )
