"""Questions that the bot must answer once and soon: button taps and inline queries."""

from dataclasses import dataclass

from .errors import Refusal, Violation
from .waiting import PATIENCE, Signal

ANSWER_WITHIN = 15  # seconds, at any speed, so that a loaded machine fails no test
TOO_OLD = "query is too old and response timeout expired or query ID is invalid"


@dataclass(frozen=True)
class Answer:
    """What a press brings: a toast, an alert, an address to open, or nothing."""

    text: str = ""
    alert: bool = False
    url: str | None = None


class Query:
    def __init__(self, person, kind, what, fields):
        self.telegram, self.what = person.telegram, what
        self.id = str(next(self.telegram.ids))
        self.answer = None
        self._asked_at = self.telegram.now()
        self._changed = Signal()
        self.telegram.queries[self.id] = self
        self.update = self.telegram.updates.push(kind, {"id": self.id, "from": person.wire()} | fields)

    def settle(self, answer):
        if self.answer is not None:
            excused = self.update.deliveries > 1 or self.telegram.faults.lost_any_reply
            raise (Refusal if excused else Violation)(TOO_OLD)
        if self.telegram.now() - self._asked_at > ANSWER_WITHIN:
            raise Refusal(TOO_OLD)
        self.answer = answer
        self._changed.fire()

    async def answered(self, within=PATIENCE):
        __tracebackhide__ = True

        def explain():
            troubles = self.telegram.troubles()
            return f"an answer to {self.what}, delivered {self.update.deliveries} times.\n{troubles}"

        await self._changed.until(lambda: self.answer is not None, explain, within)
        return self.answer


class Tap(Query):
    def __init__(self, person, button):
        message, chat = button.message, button.message.chat
        gone = {"chat": chat.wire(), "message_id": message.id, "date": 0}
        fields = {
            "chat_instance": str(chat.id),
            "data": button.data,
            "message": gone if message.deleted else message.wire(),
        }
        super().__init__(person, "callback_query", f"{person.name}'s tap on {button.label!r}", fields)


class InlineQuery(Query):
    def __init__(self, person, query):
        super().__init__(
            person, "inline_query", f"{person.name}'s query {query!r}", {"query": query, "offset": ""}
        )
