"""Moves a game on inside one change, which is far quicker than storing and announcing each move."""

from core.rooms.rules import computers, match, moves


def play_first_suggestion(change):
    """The first person awaited passes or plays a suggestion. With none, a computer moves or time is up."""
    room = change.room
    for seat in room.game.timer(room.state).awaited:
        if not (holder := room.seats[seat]).computer:
            forms = [form for form in moves.forms_of(room, holder.person) if form.game]
            form = next((form for form in forms if form.verb == "pass"), forms[0])
            moves.play(change, holder.person, form.key, next(iter(form.suggestions), {}), forms)
            return
    if not computers.take_turn(change):
        match.time_out(change)
