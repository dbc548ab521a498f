"""The HTTP side: one request becomes one Call."""

import traceback
from dataclasses import dataclass, field

from aiohttp import web

from . import arguments
from .errors import Refusal, Violation
from .faults import Disconnect
from .methods import HANDLERS


@dataclass
class Call:
    method: str
    at: float
    args: dict = field(default_factory=dict)
    status: int | None = None  # None while it runs, 0 if the connection dropped
    error: str = ""

    @property
    def chat_id(self):
        return self.args.get("chat_id")


def application(telegram):
    async def handle(request):
        call = Call(request.match_info["method"], telegram.now())
        telegram.log.append(call)
        try:
            body = {"ok": True, "result": await _perform(telegram, request, call)}
            call.status = 200
        except Refusal as refusal:
            body, call.status, call.error = refusal.wire(), refusal.status, str(refusal)
            if isinstance(refusal, Violation):
                telegram.blame(f"{call.method}: {refusal} in {call.args}")
            if call.status == 429 and call.chat_id in telegram.chats:
                telegram.chats[call.chat_id].counts.floods += 1
        except Disconnect:
            call.status, call.error = 0, "connection dropped"
            request.transport.abort()
            return web.Response()
        except Exception:
            # A bot would retry a 500 and hide the crash.
            telegram.blame(f"the stand-in crashed:\n{traceback.format_exc()}")
            raise
        return web.json_response(body, status=call.status)

    app = web.Application(client_max_size=50 * 2**20)
    app.router.add_route("*", "/bot{token}/{method}", handle)
    return app


async def _perform(telegram, request, call):
    if request.match_info["token"] != telegram.token:
        raise Refusal("Unauthorized", 401)
    name = call.method.lower()
    if name not in HANDLERS:
        raise Violation("Not Found", 404)
    call.args = await _form(request)
    call.args = arguments.read(arguments.MODELS[name], call.args)
    await telegram.faults.before(call)
    result = await telegram.faults.perform(call, lambda: HANDLERS[name](telegram, call.args))
    telegram.faults.after(call)
    return result


async def _form(request):
    if request.content_type == "application/json":
        return await request.json()
    form = dict(request.query)
    for key, value in (await request.post()).items():
        form[key] = value.file.read() if isinstance(value, web.FileField) else value
    return form
