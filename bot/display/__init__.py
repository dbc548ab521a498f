"""Screens as Telegram messages. Pure: nothing here sends, stores or sees a game's state."""
