from tests.webapp.pages.conftest import client, table  # noqa: F401
