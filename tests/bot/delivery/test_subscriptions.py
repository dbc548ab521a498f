"""The stored form of a subscription."""

import json

import pytest

from bot.delivery.subscriptions import Subscriptions
from core.storage.telegram.subscriptions import StoredSubscription, SubscriptionStore

FORMAT_1 = {
    "heard": 5,
    "message": 7,
    "digest": "abc",
    "final": True,
    "cue": "1.market",
    "cued_at": 100.0,
    "reminded": True,
    "owed": "bot-group-lost",
    "recap": "secret",
    "recap_owed": True,
    "draft": {"page": "menu"},
}
FORMAT_2 = FORMAT_1 | {"unanswered": ["notice.6"], "abandoned": "def", "seat_lost_in": 1}


@pytest.mark.parametrize("sent", [FORMAT_1, FORMAT_2], ids=["format 1", "format 2"])
async def test_what_was_sent_opens_whole_and_is_stored_under_the_same_names(rooms, database, sent):
    room = await rooms.create(None, "sheriff", {})
    store, subscriptions = SubscriptionStore(database), Subscriptions(database)
    columns = {"topic": None, "person": None, "live": True, "settled": False, "touched_at": 0}
    await store.add(StoredSubscription(chat=-1, room=room.code, sent=json.dumps(sent).encode(), **columns))

    state = await subscriptions.find(-1, room.code)
    assert (state.sent.told_up_to, state.sent.repost_key, state.draft.page) == (5, "1.market", "menu")
    subscriptions.update(state.key, lambda state: state.with_sent(message=8))
    await subscriptions.save(state.key)
    [stored] = await store.of_room(room.code)
    assert json.loads(stored.sent).items() >= (sent | {"message": 8}).items()
