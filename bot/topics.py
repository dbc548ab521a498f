from bot.api.topics import outside_lost_topics

__all__ = ["outside_lost_topics"]
