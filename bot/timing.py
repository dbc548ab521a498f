"""The clocks and delays that the bot runs on. Tests pass shorter ones."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from aiogram.utils.backoff import BackoffConfig

_RETRIES = BackoffConfig(min_delay=0.5, max_delay=30, factor=2, jitter=0.05)
_QUICK_RETRIES = BackoffConfig(min_delay=0.5, max_delay=4, factor=2, jitter=0.05)


@dataclass(frozen=True, kw_only=True)
class Timing:
    budget_clock: Callable[[], float] = time.monotonic
    """The clock on which flood limits are counted."""
    budget_second: float = 1
    """How many seconds of that clock one second of Telegram's flood limits lasts."""
    board_gap: float = 4
    """How many of those seconds pass between the calls for a busy board."""
    request_seconds: int = 15
    probe_seconds: int = 5
    """The timeout of a call that only tests whether Telegram answers."""
    arrival_seconds: float = 1
    """If Telegram holds updates and none arrives within this time of a probe, they are stuck."""
    slow_call_seconds: float = 3
    """A call to a player's chat that takes longer counts as an outage for that player."""
    retries: BackoffConfig = _RETRIES
    quick_retries: BackoffConfig = _QUICK_RETRIES
    """For probes and polls, where every second of waiting keeps all tables waiting."""
    replaced_board_seconds: float = 60
    """How long a replaced board stays. In privacy mode the bot would not get a reply to a deleted one."""
    untimed_reminder_seconds: float = 120
    """How long the table waits before it reminds a player whose turn has no timer."""
    active_player_seconds: float = 15
    """How long after a tap a player gets no reminder, which would replace the buttons that they are using."""
    haggle_seconds: float = 10
    """How long after a notification, or after a move of their own, a player is not notified of a haggle."""
    after_page_seconds: float = 60
    """How long after a move on the page the panel is not edited. A new turn's message often comes first."""
    minor_news_seconds: float = 20
    """For how long a message of minor news, such as a pass, takes in more of it."""
    lull_seconds: float = 10
    """How long nobody must move before a board is edited only to show who is still awaited."""
    picture_seconds: float = 3
    """How long news waits for its picture to be drawn before it is sent as text."""
    picture_view_seconds: float = 3
    """How long a picture stays last in a private chat, before the panel is posted below it."""
    shutdown_seconds: float = 2
    """How long work that is under way may take to finish when the bot stops."""
    tap_clock: Callable[[], float] = time.monotonic
    """The clock that times the gap between two taps."""
    relay_seconds: float = 5
    """How long a server waits for the one that runs the bot to take a webhook's update."""
    profile_seconds: float = 30
    """How often the bot asks whether BotFather has set a Main Mini App. Telegram sends no update for that."""


DEFAULT_TIMING = Timing()
