"""Turns a screen into a message's text and buttons. Nothing here sends, stores or sees a game's state."""
