"""Handles one page's part in the call. The page's messages are:

    {"kind": "call", "since"?, "resumes"?, "mic"?, "camera"?, "aired"?}     joins, or says what has changed
    {"kind": "signal", "to": ID, "attempt", "step", "body"}
    {"kind": "hang_up"}

Joining is answered with {"joined": {"id", "since", "known", "configuration"}}. A page that is coming back
gives the `since` that it had: as `since` to keep its id, or after a reload as `resumes`. If its person has
joined from another page since then, the answer is {"replaced": true}. `known` is false if the server cannot
tell, as after a restart.

A signal arrives as {"signal": {"from": ID, …}}. Who is in the call comes in the region `call-roster`, so that
it is in the very frame in which someone is muted or loses their seat.
"""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from core.engine.errors import Conflict, Forbidden, Unfit
from core.rooms.model.room import Room
from core.rooms.views.screen import Screen
from webapp.calls import panel
from webapp.calls.relay import configuration, reach_of
from webapp.calls.roster import STREAM, Caller, entitled, has_place, roster
from webapp.calls.signalling import SIGNALLING, Signal
from webapp.games import BOARDS
from webapp.http.bodies import decode
from webapp.pages.room.viewer import Component, RegionViewer
from webapp.regions import Section

LONGEST_SIGNAL = 12_000
"""The most characters in a signal. A browser's offer takes about 3,000."""


class JoinRequest(Struct):
    since: Annotated[int, Meta(ge=0)] | None = None
    resumes: Annotated[int, Meta(ge=0)] | None = None
    mic: bool = False
    camera: bool = False
    aired: bool = False


class SignalRequest(Struct):
    to: str
    attempt: Annotated[int, Meta(ge=0, lt=2**31)]
    step: Literal["offer", "answer", "candidate"]
    body: str


class Call(Component):
    kinds = ("call", "signal", "hang_up")
    caller: Caller | None = None

    def __init__(self, viewer: RegionViewer) -> None:
        super().__init__(viewer)
        self._signalling = viewer.request.app[SIGNALLING]
        self._reach = reach_of(viewer.services.settings)
        self._registered = False

    def follows_game(self, screen: Screen) -> bool:
        """The game decides whose camera is shown large."""
        return bool(self._signalling.callers(self.viewer.code))

    def sections(self, screen: Screen) -> tuple[Section, ...]:
        viewer, you = self.viewer, screen.you
        if viewer.person_id and you.seat is None and not you.host:
            return (panel.for_spectators(),)
        if not self._registered:
            self._registered = True
            viewer.cleanup.enter_context(self._signalling.registered(viewer.code, self))
        callers = [*self._roster().values()]
        members = entitled(room) if callers and (room := self._room()) else {}
        featured = BOARDS[screen.game].featured_seat(screen.view) if callers and screen.view else None
        if viewer.person_id is None:
            return (panel.for_the_stream(screen.seats, callers, members, featured),)
        number = you.member.number if you.member else STREAM
        return (panel.for_players(screen.seats, callers, members, featured, number, self._reach),)

    async def receive(self, kind: str, message: bytes | str) -> None:
        viewer = self.viewer
        for _ in range(1 + len(message) // 1000):
            self._signalling.rate.spend((viewer.code, viewer.person_id))
        if kind == "signal":
            await self._signal(decode(message, SignalRequest))
        elif kind == "call":
            await self._join(decode(message, JoinRequest))
        elif self.caller:
            self.caller = None
            await self._signalling.changed(viewer.code)

    async def refresh(self) -> None:
        await self.viewer.refresh()

    async def deliver(self, signal: Signal) -> None:
        if signal.sender in self._reachable():
            sent = {"attempt": signal.attempt, "step": signal.step, "body": signal.body}
            await self.viewer.send({"signal": {"from": signal.sender, **sent}})

    async def _join(self, join: JoinRequest) -> None:
        viewer, room = self.viewer, self._room()
        now = viewer.services.rooms.now()
        member = room.members.get(viewer.person_id) if room and viewer.person_id else None
        latest = self._signalling.latest_join(viewer.code, member.number) if member else None
        claimed = self.caller.since if self.caller else join.since
        earlier = claimed or join.resumes
        if earlier and latest and earlier < latest:
            await viewer.send({"replaced": True})
            return
        # A `since` in the future is not accepted, because it would keep a later page out.
        fresh = max(int(now * 1000), (latest or 0) + 1)
        since = claimed if claimed and claimed < fresh else fresh
        if viewer.person_id is None:
            caller = Caller(STREAM, since, now, stream=viewer.request.match_info["secret"])
        elif member:
            caller = Caller(member.number, since, now, join.mic, join.camera, join.aired)
        else:
            raise Forbidden("call_for_players")
        if not (room and roster(room, [caller])):
            raise Forbidden("call_for_players")
        if not has_place(room, self._roster().values(), caller.member):
            raise Conflict("call_full", most=room.game.seating.most)
        self.caller = caller
        await self._signalling.changed(viewer.code)
        ice = configuration(viewer.services.settings, room.secret(f"relay {caller.member}"), now)
        known = not (member and earlier) or earlier == latest
        await viewer.send({"joined": {"id": caller.id, "since": since, "known": known, "configuration": ice}})

    async def _signal(self, request: SignalRequest) -> None:
        if self.caller is None:
            raise Forbidden("call_not_joined")
        if len(request.body) > LONGEST_SIGNAL:
            raise Unfit("too_large", most=LONGEST_SIGNAL // 1000)
        # A signal to someone who has just left is not an error, so it is dropped silently.
        if request.to in self._reachable():
            code, sender = self.viewer.code, self.caller.id
            await self._signalling.route(
                Signal(code, sender, request.to, request.attempt, request.step, request.body)
            )

    def _room(self) -> Room[Any] | None:
        """Returns the room from memory, where a watched room stays unless it is deleted."""
        live = self.viewer.services.rooms.live.get(self.viewer.code)
        return live.room if live else None

    def _roster(self) -> dict[str, Caller]:
        asking = self._signalling.callers(self.viewer.code)
        return roster(room, asking) if asking and (room := self._room()) else {}

    def _reachable(self) -> list[str]:
        callers = self._roster()
        me = callers.get(self.caller.id) if self.caller else None
        return [other.id for other in callers.values() if me and me.connects_to(other)]
