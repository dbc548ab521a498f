"""Opens a group's game of Sheriff, and ends one at once with a chosen result."""

from msgspec.structs import replace

from core.games.sheriff.model.state import Bag
from core.rooms.rules import match


async def in_group(table, names=("Ann", "Bo", "Cy"), host_plays=True):
    table.code = (await table.rooms.create(None, "sheriff", {"laps": 1}, scope="friends")).code
    await table.join(names[0], play=host_plays)
    for name in names[1:]:
        await table.join(name)
    await table.do(names[0], "start")


def _set_merchant(change, seat, **fields):
    merchants = list(change.room.state.merchants)
    merchants[seat] = replace(merchants[seat], **fields)
    change.set(state=replace(change.room.state, merchants=tuple(merchants)))


async def end(table, coins=(), smuggler=None, smuggled=("crossbows",) * 5):
    """Ends the game in one change, with these purses. The `smuggler` gets the `smuggled` cards through."""

    def play(change):
        seats, waiting = change.room.seats, smuggler is not None
        for seat, purse in enumerate(coins):
            _set_merchant(change, seat, coins=purse)
        while change.room.running:
            state = change.room.state
            if waiting and state.phase == "inspection" and smuggler in state.traders:
                _set_merchant(change, smuggler, bag=Bag(smuggled, len(smuggled), "apples"))
                waiting = False
            change.set(seats=seats)  # Nobody is to be replaced for missing turns.
            match.time_out(change)

    table.clock.skip(1)
    await table.rooms.change(table.code, play)
