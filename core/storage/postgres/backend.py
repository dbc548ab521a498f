"""Connections to PostgreSQL, with timeouts that keep a silent or frozen server from hanging a move."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from sqlalchemy import Connection, create_engine, event, inspect, make_url
from sqlalchemy.engine.interfaces import DBAPIConnection

from core.storage.readiness import TRIAL_LOCK_WAIT_MS
from core.storage.tables import SCHEMA

NETWORK_TIMEOUTS = {"connect_timeout": 5, "tcp_user_timeout": 10_000, "keepalives_idle": 5}
STALLED_TRANSACTION_MS = 7000
"""PostgreSQL ends a transaction that is idle for this long, so that a frozen server releases its locks."""
LOCK_WAIT_MS = 10_000
"""This is longer than a stalled transaction lasts, so only another program's lock makes a move fail."""


class PostgresBackend:
    def __init__(self, url: str, stalled_transaction_ms: int) -> None:
        self._stalled_transaction_ms = stalled_transaction_ms
        # Parameters hold hands and tokens, so they are kept out of errors.
        self.engine = create_engine(
            make_url(url).set(drivername="postgresql+psycopg"),
            hide_parameters=True,
            pool_pre_ping=True,
            connect_args=NETWORK_TIMEOUTS,
        )
        event.listen(self.engine, "connect", self._set_timeouts)

    @contextmanager
    def migrating(self) -> Iterator[Connection]:
        """Opens the transaction for a migration, waiting for any other server's to end."""
        with self.engine.begin() as connection:
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.exec_driver_sql("SELECT pg_advisory_xact_lock(0)")
            yield connection

    def reading(self) -> Connection:
        return self.engine.connect()

    def writing(self) -> AbstractContextManager[Connection]:
        return self.engine.begin()

    def try_a_write(self, connection: Connection) -> None:
        """Takes the locks that a move takes, and writes a value back unchanged."""
        run = connection.exec_driver_sql
        run(f"SET LOCAL lock_timeout = {TRIAL_LOCK_WAIT_MS}")
        if tables := sorted(SCHEMA.tables.keys() & inspect(connection).get_table_names()):
            names = ", ".join(map(connection.dialect.identifier_preparer.quote, tables))
            run(f"LOCK TABLE {names} IN ROW EXCLUSIVE MODE")
            run("UPDATE alembic_version SET version_num = version_num")

    def close(self) -> None:
        self.engine.dispose()

    def _set_timeouts(self, connection: DBAPIConnection, _record: object) -> None:
        connection.cursor().execute(
            f"SET idle_in_transaction_session_timeout = {self._stalled_transaction_ms};"
            f"SET lock_timeout = {LOCK_WAIT_MS}"
        )
        connection.commit()


def try_to_grow(connection: Connection) -> None:
    """Tests for free space, which PostgreSQL does not report. It leaves dead rows, so do not repeat it."""
    connection.exec_driver_sql(
        "CREATE TABLE nottingham_trial AS SELECT generate_series(1, 10000); DROP TABLE nottingham_trial"
    )
