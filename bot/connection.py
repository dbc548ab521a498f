from bot.api.connection import Connection

__all__ = ["Connection"]
