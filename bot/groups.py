from bot.chats.groups import GroupDefaults, Groups

__all__ = ["GroupDefaults", "Groups"]
