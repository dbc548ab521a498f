"""Removes a person's name, words and records. The games they played in stay whole for the others.

Whatever shows that something is theirs is erased after the thing itself, and the person last of all. So if
the work is cut short, asking again finishes it.
"""

from collections.abc import Collection
from functools import partial

import msgspec

from core.accounts.room_erasure import RoomErasure
from core.accounts.story_erasure import GAMES_WITH_TEXTS, erase_from_own_stories, erase_from_stories
from core.engine.redaction import Redaction
from core.games import GAMES
from core.rooms.model.room import PersonId
from core.rooms.runtime.service import Rooms
from core.storage.erasure import ROWS_A_WRITE, ErasureStore, Visit
from core.storage.purging import purge
from core.storage.telegram.groups import GroupStore

FORGOTTEN = "forgotten"
"""The topic on which every server hears the id of someone who is forgotten, and drops what it has cached."""


async def forget(rooms: Rooms, person: PersonId, rows_a_write: int = ROWS_A_WRITE) -> None:
    database = rooms.database
    store, groups = ErasureStore(database, rows_a_write), GroupStore(database)
    await erase_from_own_stories(database, person)
    await store.anonymize_results(person)
    erased: set[Visit] = set()
    visits = await store.visits_of(person)
    # They may join another room meanwhile, so this goes on until no visit is left.
    while True:
        await _erase_visits(rooms, store, groups, person, visits)
        erased.update(visits)
        if not (visits := await store.delete_person(person, erased, rooms.now())):
            break
    await rooms.peers.publish(FORGOTTEN, str(person))
    await purge(database, rooms.now())


async def _erase_visits(
    rooms: Rooms, store: ErasureStore, groups: GroupStore, person: PersonId, visits: list[Visit]
) -> None:
    erasures = {visit.room: RoomErasure(rooms, store, person, visit.room) for visit in visits}
    for visit in visits:
        erasures[visit.room].names.add(visit.name)
    for erasure in erasures.values():
        await erasure.leave()
    for erasure in erasures.values():
        await erasure.read_history()

    # A group carries typed texts on to its later rooms, which the person may never have entered.
    carried = await _carried_texts(groups, person, erasures.values())
    for scope, texts in carried.items():
        for code in await groups.rooms_in_scope(scope, GAMES_WITH_TEXTS):
            if code not in erasures:
                erasures[code] = RoomErasure(rooms, store, person, code)
                await erasures[code].read_history()
            erasures[code].texts |= texts

    for erasure in erasures.values():
        await erasure.erase_from_snapshot()
        await erase_from_stories(rooms.database, erasure.texts, room=erasure.code)
    for scope, texts in carried.items():
        await erase_from_stories(rooms.database, texts, scope)
        for group in await groups.in_scope(scope):
            await groups.change_defaults(group, partial(_redacted_defaults, texts=texts))
        await rooms.peers.publish(FORGOTTEN, str(person))
    # The person's own rooms come last, since their histories tell a retry which texts to look for.
    for erasure in reversed(erasures.values()):
        await erasure.erase_from_history()


async def _carried_texts(
    groups: GroupStore, person: PersonId, erasures: Collection[RoomErasure]
) -> dict[str, set[str]]:
    """Returns, by scope, the person's texts that a group may have carried on.

    Format 1 recorded no authors, so a text of theirs also counts if the group has no author for it.
    """
    scopes = {erasure.scope for erasure in erasures if erasure.scope and erasure.texts}
    carried = {}
    for scope in scopes.union(await groups.scopes_quoting(person)):
        authors = await groups.authors_in_scope(scope)
        typed = {text for erasure in erasures if erasure.scope == scope for text in erasure.texts}
        unattributed = typed - {text for text, _ in authors}
        carried[scope] = unattributed | {text for text, author in authors if author == person}
    return carried


def _redacted_defaults(stored: bytes, texts: Collection[str]) -> bytes:
    defaults = msgspec.json.decode(stored)
    for game in defaults.keys() & GAMES.keys():
        defaults[game] = Redaction(texts, GAMES[game].typed).applied_to(defaults[game])
    return msgspec.json.encode(defaults)
