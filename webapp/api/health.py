"""Serves the liveness and readiness checks, and Prometheus metrics on a port of their own."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack

from aiohttp import web

from core.engine.errors import NotSaved
from webapp.config.settings import BadSetting
from webapp.http.connections import CONNECTIONS
from webapp.http.listening import listening, started
from webapp.http.services import SERVICES
from webapp.live.hub import SOCKET_HUB

routes = web.RouteTableDef()


@routes.get("/healthz")
async def alive(_request: web.Request) -> web.Response:
    return web.Response(text="ok")


@routes.get("/readyz")
async def ready(request: web.Request) -> web.Response:
    """Answers 503 while nothing can be stored."""
    if not await request.app[SERVICES].database.can_store():
        raise NotSaved("not_saved")
    return web.Response(text="ok")


async def serve_metrics(app: web.Application) -> AsyncIterator[None]:
    import prometheus_client as prometheus
    from prometheus_client.aiohttp import make_aiohttp_handler

    services = app[SERVICES]
    settings, rooms = services.settings, services.rooms
    registry = prometheus.CollectorRegistry()
    prometheus.ProcessCollector(registry=registry)
    for name, meaning, measure in (
        ("rooms_in_memory", "Rooms held in memory", lambda: len(rooms.live)),
        (
            "rooms_failing",
            "Rooms whose last write failed",
            lambda: sum(r.failing for r in [*rooms.live.values()]),
        ),
        ("sockets", "Open sockets", app[SOCKET_HUB].count_sockets),
        ("leading", "1 on the server that talks to Telegram", lambda: int(services.peers.leading)),
    ):
        prometheus.Gauge(f"nottingham_{name}", meaning, registry=registry).set_function(measure)
    delays = prometheus.Histogram(
        "nottingham_change_seconds",
        "From working a change out to having stored it",
        ["game"],
        registry=registry,
    )
    assert settings.metrics_port is not None
    metrics, connections = web.Application(), app[CONNECTIONS]
    metrics.router.add_get("/{any_path:.*}", make_aiohttp_handler(registry))
    async with started(metrics, connections) as server, AsyncExitStack() as port:
        try:
            await port.enter_async_context(
                listening(server, connections, settings.metrics_host, settings.metrics_port)
            )
        except OSError as error:
            raise BadSetting(
                f"METRICS_PORT: cannot listen there ({error.strerror}). Choose another."
            ) from None
        with rooms.watching(
            None, lambda change: delays.labels(change.room.game_name).observe(rooms.now() - change.now)
        ):
            yield
