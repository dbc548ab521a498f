from bot.api.client import REQUEST_SECONDS, make_client, persistently

__all__ = ["REQUEST_SECONDS", "make_client", "persistently"]
