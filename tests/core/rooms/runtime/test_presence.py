import asyncio

from core.rooms.runtime.presence import Presence
from core.storage.peers import Peers
from tests.support.waiting import until


async def test_a_page_open_on_one_server_counts_on_another_until_it_is_closed():
    here, there, peers, gone = Presence(beat_seconds=0.01), Presence(beat_seconds=0.01), Peers(), []
    there.on_look_away.append(lambda *look: gone.append(look))
    sharing = asyncio.gather(here.share(peers), there.share(peers))
    with here.looking("K7QMXP", 5):
        await until(lambda: there.is_looking("K7QMXP", 5))
        assert not there.is_looking("K7QMXP", 6)
    await until(lambda: gone == [("K7QMXP", 5)])
    assert not there.is_looking("K7QMXP", 5)
    sharing.cancel()


async def test_what_a_server_that_has_died_reported_expires():
    here, there, peers, gone = Presence(beat_seconds=0.01), Presence(beat_seconds=0.01), Peers(), []
    there.on_look_away.append(lambda *look: gone.append(look))
    dying, living = (asyncio.create_task(each.share(peers)) for each in (here, there))
    with here.looking("K7QMXP", 5):
        await until(lambda: there.is_looking("K7QMXP", 5))
        dying.cancel()
        await until(lambda: ("K7QMXP", 5) in gone)
        assert not there.is_looking("K7QMXP", 5)
    living.cancel()
