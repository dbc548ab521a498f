"""Telegram's refusals, sorted by who is to blame."""


class Refusal(Exception):
    """Something a correct bot can meet, such as a deleted message."""

    def __init__(self, description, status=400, **parameters):
        prefix = {400: "Bad Request: ", 403: "Forbidden: ", 409: "Conflict: "}.get(status, "")
        super().__init__(prefix + description)
        self.status = status
        self.parameters = parameters

    def wire(self):
        body = {"ok": False, "error_code": self.status, "description": str(self)}
        return body | ({"parameters": self.parameters} if self.parameters else {})


class Violation(Refusal):
    """A request that no correct bot makes, such as one with broken HTML."""


def flood(seconds):
    return Refusal(f"Too Many Requests: retry after {seconds}", 429, retry_after=seconds)
