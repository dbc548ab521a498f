"""Sends boards, panels and one-off messages, so that every chat shows the rooms that it follows.

`wanted` says what a chat should show, `plan` compares that with what was sent and picks the next Bot API
call, `sender` makes the call, and `outcomes` turns its result into the subscription's next state.
"""
