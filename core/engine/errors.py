"""The reasons for which a request is refused. Each becomes a message in the player's language."""

from core.text import Words


class Refusal(Exception):
    """A request was refused and changed nothing. Its message is `error-CODE` in the catalogue."""

    def __init__(self, code: str, /, **details: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    def message(self, words: Words) -> str:
        return words(f"error-{self.code}", **self.details)


class Unfit(Refusal):
    """The input is invalid, whatever the state of the room."""


class Conflict(Refusal):
    """The request does not fit the room's present state, as when a move is stale or the seats are taken."""


class Forbidden(Refusal):
    """This person is not allowed to do this."""


class NotFound(Refusal):
    """The request names something that does not exist."""


class TooFast(Refusal):
    """The request exceeds a limit on rate or number."""


class NotSaved(Refusal):
    """The database did not take the change. Trying again is safe."""
