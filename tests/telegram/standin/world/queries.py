"""A tap on a button, which the bot must answer once and soon."""

from dataclasses import dataclass

from ..errors import Refusal, Violation
from ..waiting import PATIENCE, Signal

ANSWER_WITHIN = 15  # seconds, at any speed, so that a loaded machine fails no test
TOO_OLD = "query is too old and response timeout expired or query ID is invalid"


@dataclass(frozen=True)
class Answer:
    """What a press brings: a toast, an alert, an address to open, or nothing."""

    text: str = ""
    alert: bool = False
    url: str | None = None


class Tap:
    def __init__(self, person, button):
        self.telegram, self.what = person.telegram, f"{person.name}'s tap on {button.label!r}"
        self.id = str(next(self.telegram.ids))
        self.answer = None
        self._asked_at = self.telegram.now()
        self._changed = Signal()
        self.telegram.queries[self.id] = self
        message, chat = button.message, button.message.chat
        gone = {"chat": chat.wire(), "message_id": message.id, "date": 0}
        query = {
            "id": self.id,
            "from": person.wire(),
            "chat_instance": str(chat.id),
            "data": button.data,
            "message": gone if message.deleted else message.wire(),
        }
        self.update = self.telegram.updates.push("callback_query", query)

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
