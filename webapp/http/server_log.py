"""Filters what aiohttp logs. By default it quotes each malformed request, including any token in it."""

import logging
import traceback

from aiohttp.http import HttpProcessingError
from aiohttp.web import RequestHandler, RequestPayloadError
from cachetools import TTLCache

SECONDS_BETWEEN_REPEATS = 60
_THE_CLIENTS_FAULTS = HttpProcessingError | RequestPayloadError | ConnectionError


def keep_strangers_out_of_the_log() -> None:
    # What aiohttp fails to catch, such as a host name that it cannot decode, is logged by asyncio.
    for name in ("aiohttp.server", "asyncio"):
        logging.getLogger(name).addFilter(RequestFaults())
    # Its one warning quotes the subprotocols that a client asked for.
    logging.getLogger("aiohttp.websocket").setLevel(logging.ERROR)


class RequestFaults(logging.Filter):
    """Passes each fault once a minute, without its message, which may quote the request."""

    def __init__(self) -> None:
        super().__init__()
        self._logged: TTLCache[str, bool] = TTLCache(1000, SECONDS_BETWEEN_REPEATS)

    def filter(self, record: logging.LogRecord) -> bool:
        if not record.exc_info or (error := record.exc_info[1]) is None:
            return True
        if record.name == "asyncio" and not _arose_in_a_request(error):
            return True
        if isinstance(error, _THE_CLIENTS_FAULTS):
            # aiohttp keeps a parser's error in a frame of its traceback, a cycle that holds what was read.
            error.__traceback__ = None
            return False
        fault = f"{''.join(traceback.format_tb(error.__traceback__))}{type(error).__name__}"
        if fault in self._logged:
            return False
        self._logged[fault] = True
        record.msg, record.args, record.exc_info = "A request failed:\n%s", (fault,), None
        return True


def _arose_in_a_request(error: BaseException) -> bool:
    frames = traceback.walk_tb(error.__traceback__)
    return any(frame.f_globals.get("__name__") == RequestHandler.__module__ for frame, _ in frames)
