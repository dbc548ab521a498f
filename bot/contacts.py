from bot.chats.contacts import Contacts

__all__ = ["Contacts"]
