"""Turns a screen into a message's text and buttons. It has no side effects and sees no game's state."""
