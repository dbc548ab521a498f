"""The message that a group is owed once its host has published a recap."""

from bot.display import records
from bot.display.scene import Scene
from bot.outgoing.budgets import Urgency
from bot.outgoing.errands import Errand
from bot.outgoing.feeds import Feed
from core.rooms.recaps import read_recap, secret_in
from core.storage.database import Database


async def recap_errand(feed: Feed, scene: Scene, database: Database) -> Errand | None:
    """The debt is noted, so that a rematch right after publishing does not cancel it."""
    sent = feed.sent
    if (secret := secret_in(scene.screen.outcome)) and secret != sent.recap:
        sent.recap, sent.recap_owed = secret, True
    if not sent.recap_owed:
        return None

    def delivered(_message: int | None) -> None:
        sent.recap_owed = False

    recap = await read_recap(database, sent.recap, scene.words)
    post = records.published(scene.words, scene.links, sent.recap, recap)
    return Errand(post, Urgency.BOARD, delivered, feed.topic, feed=feed, name="recap")
