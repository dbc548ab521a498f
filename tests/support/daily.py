"""Plays a daily deal."""

from msgspec.structs import replace

from core.rooms.rules import match, moves


def move_for(room, person, rng):
    """A key and values for one of the player's ready-made moves."""
    forms = [form for form in moves.forms_of(room, person) if form.game]
    form = rng.choice([form for form in forms if form.suggestions or not form.fields])
    return form.key, rng.choice(form.suggestions) if form.suggestions else {}


async def finish(rooms, room, coins=None):
    """Ends the game in one change, with every move left to its default. `coins` is the player's purse."""

    def play(change):
        # Whatever the computers have played meanwhile is dropped, so that equal purses give equal scores.
        seats, state = change.room.seats, room.state
        change.set(state=state)
        if coins is not None:
            merchants = [
                each if holder.computer else replace(each, coins=coins)
                for each, holder in zip(state.merchants, seats, strict=True)
            ]
            change.set(state=replace(state, merchants=tuple(merchants)))
        while change.room.running:
            change.set(seats=seats)  # Nobody is to be replaced for missing turns.
            match.time_out(change)

    return await rooms.change(room.code, play)
