import logging

from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer

from webapp.http.server_log import RequestFaults


async def test_a_fault_in_a_handler_is_logged_once_with_its_place_and_without_its_message(caplog):
    async def faulty(request):
        raise KeyError(request.query["typed"])

    app = web.Application()
    app.router.add_get("/", faulty)
    logger = logging.getLogger(__name__)
    logger.addFilter(RequestFaults())
    server = TestServer(app)
    await server.start_server(logger=logger)
    async with TestClient(server) as http:
        for _ in range(3):
            assert (await http.get("/?typed=my-token")).status == 500
    assert len(caplog.records) == 1
    assert "in faulty" in caplog.text
    assert "KeyError" in caplog.text
    assert "my-token" not in caplog.text


def test_a_fault_in_a_background_task_is_logged_whole():
    error = ConnectionError("The database is away")
    record = logging.makeLogRecord({"name": "asyncio", "exc_info": (ConnectionError, error, None)})
    assert RequestFaults().filter(record)
    assert record.exc_info[1] is error
