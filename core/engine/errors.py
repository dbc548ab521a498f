from core.text import Words


class Refusal(Exception):
    """Why nothing was done, as a code whose message is `error-CODE` in the catalogue."""

    def __init__(self, code: str, /, **details: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    def message(self, words: Words) -> str:
        return words(f"error-{self.code}", **self.details)


class Unfit(Refusal):
    """The input could never have been right."""


class Conflict(Refusal):
    """The table has moved on, or has no room."""


class Forbidden(Refusal):
    """Not for this person."""


class NotFound(Refusal):
    """No such thing."""


class TooFast(Refusal):
    """Past a limit of rate or number."""


class NotSaved(Refusal):
    """The database did not take the change. Trying again is safe."""
